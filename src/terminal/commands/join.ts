/** Plays in a room, line by line. The room moves on by itself, so input is read as a stream. */
import { randomBytes } from 'node:crypto';
import { createInterface } from 'node:readline';
import { cleanText } from '../../engine/text.js';
import { explainHint } from '../../messages/computer.js';
import { PLAY_TEXT } from '../../messages/games.js';
import { ROOM_TEXT } from '../../messages/rooms.js';
import { USAGE_TEXT } from '../../messages/usage.js';
import {
  enterRoom,
  faultOf,
  NOT_CONNECTED,
  type RoomClient,
  type RoomState,
} from '../../play/rooms/client.js';
import { type Draft, mayGuess, roomAction, roomScene } from '../../play/rooms/scene.js';
import { loadComputer } from '../computer.js';
import { isTerminal, STDIN } from '../descriptors.js';
import { Failure, wrongUsage } from '../failure.js';
import { actionFor, openLineInput } from '../line/index.js';
import type { LineInput } from '../line/input.js';
import { isSetting, roomLines } from '../line/room-lines.js';
import type { Options } from '../options.js';
import { print } from '../output.js';
import { seatToken } from '../seat-tokens.js';

const FIRST_CONNECTION_MS = 8000;
const NAME_FAULTS: readonly RoomState['link'][] = [
  'no-seat',
  'bad-name',
  'name-taken',
  'rude-name',
];

function streamedInput(): LineInput {
  const reader = createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY });
  const lines = reader[Symbol.asyncIterator]();
  return { read: async () => (await lines.next()).value, close: () => process.stdin.destroy() };
}

export async function run(options: Options, [link]: readonly string[]): Promise<void> {
  if (!link) throw wrongUsage(USAGE_TEXT.expected('hangman join LINK'));
  const [, base, code] = /^(https?:\/\/[^#\s]+)#\/room\/([a-z]+)$/i.exec(link) ?? [];
  if (!base || !code || !URL.canParse(base)) throw wrongUsage(ROOM_TEXT.notALink(link));
  const token = await seatToken(`${new URL(base).origin} ${code.toUpperCase()}`, options.name);
  const input = isTerminal(STDIN) ? await openLineInput() : streamedInput();

  let state = NOT_CONNECTED;
  let draft: Draft = { round: 0 };
  let shown = '';
  let onChange = (): void => {};
  let client: RoomClient | undefined;
  const ended = (): string | undefined => faultOf(state);
  const until = (isReady: () => unknown): Promise<void> =>
    new Promise((resolve) => {
      onChange = () => (isReady() || ended()) && resolve();
      onChange();
    });

  function show(always = false): void {
    // Cleaned, because the server may be anyone's.
    const lines = roomLines(state, draft, options).map((line) => line.replace(/\S+/g, cleanText));
    if (always || lines.join() !== shown) (input.interrupt ?? print)(lines);
    shown = lines.join();
  }

  async function sitDown(name: string | undefined): Promise<void> {
    state = NOT_CONNECTED;
    const timer = setTimeout(() => update({ ...state, link: 'offline' }), FIRST_CONNECTION_MS);
    client = enterRoom(
      { base: base ?? '', code: code ?? '', token, name },
      () => randomBytes(8).toString('hex'),
      update,
    );
    await until(() => state.seat);
    clearTimeout(timer);
  }

  function update(next: RoomState): void {
    state = next;
    if (state.seat && !ended()) show();
    onChange();
  }

  async function take(line: string): Promise<void> {
    const { seat } = state;
    if (!seat) return;
    if (isSetting(seat)) return client?.send({ kind: 'secret', round: seat.round, text: line });
    const action = actionFor(line, roomScene(state, seat, draft));
    if (action.kind === 'hint' && seat.view) {
      print([
        seat.rules.hints
          ? explainHint(await (await loadComputer(options)).hint(seat.view), seat.rules.lang)
          : ROOM_TEXT.noHints,
      ]);
      return;
    }
    const next = mayGuess(seat) ? roomAction(seat, draft, action) : { draft, command: undefined };
    draft = next.draft;
    const before = shown;
    if (next.command) await client?.send(next.command);
    // Every line gets an answer, even one that changed nothing.
    if (shown === before && !ended()) show(true);
  }

  try {
    await sitDown(options.name);
    while (NAME_FAULTS.includes(state.link) && options.name === undefined) {
      print([ended() ?? '']);
      const name = await input.read();
      if (name === undefined) return;
      await sitDown(name);
    }
    while (!ended()) {
      // A script's lines wait until they can be played.
      if (!isTerminal(STDIN))
        await until(
          () =>
            state.seat &&
            (mayGuess(state.seat) || isSetting(state.seat) || state.seat.phase === 'finished'),
        );
      const line = await Promise.race([
        input.read(() => state.seat !== null && isSetting(state.seat)),
        until(() => false),
      ]);
      if (line === undefined) break;
      if (
        line.trim().toLowerCase() === 'quit' &&
        !draft.solving &&
        !(state.seat && isSetting(state.seat))
      )
        break;
      await take(line);
    }
    if (ended()) throw new Failure(ended() ?? '');
    print([PLAY_TEXT.goodbye]);
  } finally {
    client?.close();
    input.close();
  }
}
