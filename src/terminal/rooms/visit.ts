/** One player's stay in a room, for line mode and the full screen alike. */
import { randomBytes } from 'node:crypto';
import { cleanText } from '../../engine/text.js';
import { type Draft, mayHint, NO_DRAFT, roomAction } from '../../play/rooms/actions.js';
import {
  enterRoom,
  faultOf,
  NOT_CONNECTED,
  type RoomClient,
  type RoomState,
} from '../../play/rooms/client.js';
import { roomScene } from '../../play/rooms/scene.js';
import type { Scene } from '../../play/scene.js';
import type { Action } from '../../play/sitting.js';
import { loadComputer } from '../cli/computer.js';

const FIRST_CONNECTION_MS = 8000;

export interface Address {
  readonly base: string;
  readonly code: string;
  readonly token: string;
}

/** The server may be anyone's, so none of its text reaches the terminal as it is. */
const cleaned = (state: RoomState): RoomState =>
  JSON.parse(JSON.stringify(state), (_key, value) =>
    typeof value === 'string' ? value.replace(/[^ ]+/g, cleanText) : value,
  );

export class Visit {
  state = NOT_CONNECTED;
  /** Called after any change, whether from the server or from the player. */
  onChange = (): void => {};
  readonly address: Address;
  private draft: Draft = NO_DRAFT;
  private client: RoomClient | undefined;
  private wake = (): void => {};

  constructor(address: Address) {
    this.address = address;
  }

  get fault(): string | undefined {
    return faultOf(this.state);
  }

  get scene(): Scene | null {
    return this.state.seat && roomScene(this.state, this.state.seat, this.draft);
  }

  /** Also returns once there is a fault. Only the latest call is woken. */
  until(isReady: () => unknown): Promise<undefined> {
    return new Promise((resolve) => {
      this.wake = () => (isReady() || this.fault) && resolve(undefined);
      this.wake();
    });
  }

  /** With no name it only returns to a seat. */
  async sitDown(name: string | undefined): Promise<void> {
    this.state = NOT_CONNECTED;
    const giveUp = setTimeout(
      () => this.update({ ...this.state, link: 'offline' }),
      FIRST_CONNECTION_MS,
    );
    this.client = enterRoom(
      { ...this.address, name },
      () => randomBytes(8).toString('hex'),
      (state) => this.update(cleaned(state)),
    );
    await this.until(() => this.state.seat);
    clearTimeout(giveUp);
  }

  /** Returns once the server has answered, if the action is one for it. */
  async act(request: Action): Promise<void> {
    const { seat } = this.state;
    if (!seat) return;
    const action: Action =
      request.kind === 'hint' && seat.view && mayHint(seat)
        ? { kind: 'hinted', hint: await (await loadComputer({})).hint(seat.view) }
        : request;
    const { draft, command } = roomAction(this.state, seat, this.draft, action);
    this.draft = draft;
    if (command) await this.client?.send(command);
    else this.onChange();
  }

  close(): void {
    this.client?.close();
  }

  private update(state: RoomState): void {
    this.state = state;
    this.onChange();
    this.wake();
  }
}
