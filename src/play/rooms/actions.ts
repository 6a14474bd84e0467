/** What a player's action comes to in a room: a command for the server, or a change on their device. */

import type { Hint } from '../../engine/advice.js';
import { MAX_INPUT_UNITS, RULES } from '../../engine/rules.js';
import { lowerCase } from '../../languages/letters.js';
import { explainHint } from '../../messages/computer.js';
import { GAME_TEXT, PLAY_TEXT } from '../../messages/games.js';
import { ROOM_TEXT } from '../../messages/rooms.js';
import { wholeNumbers } from '../../present/numbers.js';
import type { Action } from '../sitting.js';
import type { RoomState } from './client.js';
import type { Command, Seat } from './protocol.js';

/** What a player has begun on their own device. It lasts for one round. */
export interface Draft {
  readonly round: number;
  readonly letter?: string | undefined;
  readonly solving?: boolean | undefined;
  readonly clueShown?: boolean | undefined;
  /** The device's own reply, which stands until the server has news. */
  readonly reply?: { readonly text: string; readonly news: number; readonly hint?: Hint | null };
}

export const NO_DRAFT: Draft = { round: 0 };

export const draftFor = ({ round }: Seat, draft: Draft): Draft =>
  draft.round === round ? draft : { round };

export const mayGuess = ({ phase, view, rules, you, turn }: Seat): boolean =>
  phase === 'playing' &&
  you !== null &&
  view?.status === 'playing' &&
  (rules.mode === 'race' || turn === you);

export const isSetting = ({ phase, setter, you }: Seat): boolean =>
  phase === 'setting' && you !== null && setter === you;

export const mayHint = (seat: Seat): boolean => seat.rules.hints && mayGuess(seat);

/** A front end turns a `hint` into `hinted` first, if `mayHint`. */
export function roomAction(
  { news }: RoomState,
  seat: Seat,
  earlier: Draft,
  action: Action,
): { draft: Draft; command?: Command } {
  const { round, clueShown, letter, solving } = draftFor(seat, earlier);
  const say = (text: string, changes: Partial<Draft> = {}) => ({
    draft: { round, clueShown, reply: { text, news }, ...changes },
  });
  // One unit over the limit is kept, so that the engine refuses the text and nothing is cut.
  const send = (move: Extract<Command, { text: string }>) => ({
    ...say(''),
    command: { ...move, text: move.text.slice(0, MAX_INPUT_UNITS + 1) },
  });
  const game = seat.view?.game ?? 'duel';

  if (isSetting(seat) && action.kind === 'answer')
    return send({ kind: 'secret', round, text: action.text });
  if (action.kind === 'help') return say(GAME_TEXT[game].instructions);
  if (action.kind === 'clue') return say(seat.clue ? '' : PLAY_TEXT.noClue, { clueShown: true });
  if (!mayGuess(seat)) return say(ROOM_TEXT.notNow);
  switch (action.kind) {
    case 'hint':
      return say(ROOM_TEXT.noHints);
    case 'hinted':
      return say('', {
        reply: { text: explainHint(action.hint, seat.rules.lang), news, hint: action.hint },
      });
    case 'solve':
      return action.text === undefined
        ? say('', { solving: true })
        : send({ kind: 'solve', round, text: action.text });
    case 'answer':
    case 'key':
      break;
    default:
      return say(PLAY_TEXT.cancelled);
  }

  const { text } = action;
  if (solving)
    return text.trim() === '' ? say(PLAY_TEXT.cancelled) : send({ kind: 'solve', round, text });
  if (!RULES[game].positional) return send({ kind: 'guess', round, text, spaces: [] });
  if (action.kind === 'key' || letter === undefined)
    return say('', { letter: lowerCase(text, seat.rules.lang) });
  // JSON has no NaN, and -1 is refused in the same words.
  const spaces = wholeNumbers(text).map((space) => (Number.isSafeInteger(space) ? space : -1));
  return send({ kind: 'guess', round, text: letter, spaces });
}
