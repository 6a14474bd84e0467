/** One connection's way into a room, and what it does there. */
import type { Socket } from 'socket.io';
import { MAX_SECRET_LENGTH } from '../../engine/rules.js';
import { graphemes, identityOf } from '../../engine/text.js';
import { boardOf } from '../../match/match.js';
import { isPupilCode, kindOfCode, readCode } from '../../rooms/codes.js';
import {
  type Arrival,
  type Command,
  fail,
  MAX_TEXT_UNITS,
  type Refused,
  type Sent,
} from '../../rooms/protocol.js';
import { guestWith, isRemoved, type Room, seatIn } from '../../rooms/room.js';
import { roomFrom } from '../../rooms/stored.js';
import type { Member } from './audience.js';
import { hasSome, MAX_TURNS, take, WRONG_CODE_POINTS } from './limits.js';
import { isOffensive } from './manners.js';
import { keyOf } from './opening.js';
import { GRACE_MS } from './presence.js';
import type { Protocol } from './protocols.js';
import type { Held } from './registry.js';
import type { Answer, Services } from './services.js';
import type { Wire } from './wire.js';

/** A text costs far more to play than to receive. */
const LETTERS_IN_A_POINT = 10;

const isRefused = ({ allowedTexts }: Room, text: string): boolean =>
  !allowedTexts.includes(identityOf(text.trim())) && isOffensive(text);

const isTooLong = (text: string): boolean =>
  text.length > MAX_TEXT_UNITS ||
  (text.length > MAX_SECRET_LENGTH && graphemes(text).length > MAX_SECRET_LENGTH);

/** These are checked here, and not in `decide`, so that a stored room never depends on them. */
function refusalOf(room: Room, seat: number | null, command: Command): Refused | undefined {
  const { match, you } = seatIn(room, seat);
  const { current, roundId } = match;
  if (command.kind === 'guess')
    return current && boardOf(current, you).turns.length >= MAX_TURNS
      ? fail('too-many-guesses')
      : undefined;
  if (!('text' in command)) return undefined;
  if (isTooLong(command.text))
    return { ok: false, refusal: { code: 'secret-too-long', max: MAX_SECRET_LENGTH } };
  const isChecked = command.kind === 'secret' && room.trustedRound !== roundId;
  return isChecked && isRefused(room, command.text) ? fail('rude-secret') : undefined;
}

export class Visitor {
  member: (Member & { readonly held: Held }) | undefined;
  private readonly socket: Socket;
  private readonly wire: Wire;
  private readonly protocol: Protocol;
  private readonly services: Services;

  constructor(socket: Socket, wire: Wire, protocol: Protocol, services: Services) {
    this.socket = socket;
    this.wire = wire;
    this.protocol = protocol;
    this.services = services;
  }

  get room(): Room | undefined {
    const room = this.member?.held.live.room;
    return typeof room === 'object' ? room : undefined;
  }

  async peek(code: string): Promise<Answer> {
    if (!(await this.mayTryCode())) return fail('wrong-codes');
    const [line] = await this.services.store.read(readCode(code), 0, 1);
    const room = line === undefined ? 'no-room' : roomFrom(line);
    if (typeof room === 'string') return this.countWrongCode(fail(room));
    const { format, title } = room.match.settings;
    return { ok: true, about: { format, title, locked: room.locked } };
  }

  async enter({ code: typed, token, name }: Arrival): Promise<Answer> {
    this.leave();
    if (!(await this.mayTryCode())) return fail('wrong-codes');
    const code = readCode(typed);
    const isHomework = kindOfCode(code) === 'homework';
    if (isHomework && !this.protocol.hasHomework) return this.countWrongCode(fail('no-room'));
    const held = await this.services.registry.hold(code);
    try {
      return await this.sit(held, isHomework && isPupilCode(token) ? token : keyOf(token), name);
    } finally {
      if (!this.member) this.services.registry.release(held);
    }
  }

  async send({ id, command }: Sent): Promise<Answer> {
    const { member, room } = this;
    if (!member) return fail('not-entered');
    const { held, key, seat } = member;
    if ('text' in command && command.text.length >= LETTERS_IN_A_POINT)
      this.wire.charge(
        Math.floor(Math.min(command.text.length, MAX_SECRET_LENGTH) / LETTERS_IN_A_POINT),
      );
    const refused = room && refusalOf(room, seat, command);
    if (refused) return refused;
    const verdict = await held.audience.whileSending(this.socket, id, () =>
      held.live.submit({ kind: 'command', key, id, command }),
    );
    if (!verdict.ok) return verdict;
    const change = verdict.value;
    return isRemoved(change.room, key) ? fail('removed') : { ok: true, change };
  }

  async lastResults(): Promise<Answer> {
    const { member, room } = this;
    if (!member || !room) return fail('not-entered');
    return member.seat === null ? { ok: true, results: room.lastResults } : fail('host-only');
  }

  async deleteHomework(): Promise<Answer> {
    const { member, room } = this;
    if (!member || !room?.homework) return fail('not-entered');
    if (member.seat !== null) return fail('host-only');
    await this.services.store.remove(member.held.code);
    // After the reply, because this sends everyone away.
    setImmediate(() => member.held.live.refresh().catch(this.services.onFailure));
    return { ok: true };
  }

  leave(): void {
    if (!this.member) return;
    const { held, key } = this.member;
    const { registry, onFailure } = this.services;
    this.member = undefined;
    held.audience.remove(this.socket);
    setTimeout(async () => {
      await held.presence.leave(key).catch(onFailure);
      registry.release(held);
    }, GRACE_MS).unref();
  }

  private async sit(held: Held, key: string, name: string | undefined): Promise<Answer> {
    const { room } = held.live;
    if (typeof room === 'string') return this.countWrongCode(fail(room));
    const { newSeats, arrivals } = this.services.limits;
    const hasSeat = key === room.hostKey || guestWith(room, key);
    if (!(await (hasSeat ? take(arrivals, held.code + key) : hasSome(newSeats, this.wire.id))))
      return fail('too-fast');
    // A name in a homework is seen by the teacher alone.
    if (!hasSeat && name && !room.homework && isRefused(room, name)) return fail('rude-name');

    const verdict = await held.presence.arrive(key, hasSeat ? undefined : name);
    if (!verdict.ok)
      return verdict.refusal.code === 'no-pupil' ? this.countWrongCode(verdict) : verdict;
    if (!hasSeat) await take(newSeats, this.wire.id);
    if (room.homework) await this.services.store.touch(held.code);
    const seat = guestWith(verdict.value.room, key)?.seat ?? null;
    this.member = { held, key, seat, protocol: this.protocol };
    const now = this.room ?? verdict.value.room;
    held.audience.add(this.socket, this.member, now);
    return { ok: true, code: held.code, change: { room: now, events: [] } };
  }

  /** Only its own wrong codes can stop a connection, so nobody can lock their class out. */
  private mayTryCode(): Promise<boolean> {
    return hasSome(this.services.limits.wrongCodes, this.wire.id);
  }

  private async countWrongCode(refused: Refused): Promise<Refused> {
    const { wrongCodes, byAddress } = this.services.limits;
    const isModest = await take(byAddress.wrongCodes, this.wire.address);
    await take(wrongCodes, this.wire.id, isModest ? 1 : WRONG_CODE_POINTS);
    return refused;
  }
}
