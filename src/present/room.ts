/** What only a room says: its faults, its connection and its clocks. */
import { faultText } from '../i18n/text/fault.js';
import { roomText } from '../i18n/text/room.js';
import type { Connection } from '../rooms/client.js';
import type { RoomRefusal } from '../rooms/protocol.js';
import { type Explain, type Explainable, explainRefusal } from './refusals.js';

/** A room has its own words for a few of a match's refusals too. */
const hasOwnWords = (refusal: RoomRefusal): refusal is Exclude<RoomRefusal, Explainable> =>
  refusal.code in faultText;

export const explainInRoom: Explain<RoomRefusal> = (refusal, rules) =>
  hasOwnWords(refusal) ? faultText[refusal.code]() : explainRefusal(refusal, rules);

/** For a refusal that comes before there is a game, which none of those depend on. */
export const explainFault = (fault: RoomRefusal): string =>
  explainInRoom(fault, { game: 'duel', lang: 'en' });

/** What to say while the server can't be reached or can't store. */
export function troubleOf({ link, waiting }: Connection): string {
  if (link === 'retrying') return faultText['store-down']();
  return link === 'connecting' ? roomText.connecting({ waiting }) : '';
}

export function clock(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Only the end of a turn is counted down, so that a child who is thinking isn't hurried. */
export const TURN_WARNING_MS = 20_000;

export const turnWarning = (ms: number | null): string =>
  ms !== null && ms <= TURN_WARNING_MS ? roomText.turnEnds({ seconds: Math.ceil(ms / 1000) }) : '';
