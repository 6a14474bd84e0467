/** What only a room says: its faults, its connection and its clocks. */
import { faultText } from '../i18n/text/fault.js';
import { roomText } from '../i18n/text/room.js';
import type { Connection } from '../rooms/client.js';
import type { RoomRefusal } from '../rooms/protocol.js';
import { type Explain, type Explainable, explainRefusal } from './refusals.js';
import type { Screen } from './screen.js';
import { nameOf } from './standings.js';

/** A room has its own words for a few of a match's refusals too. */
const hasOwnWords = (refusal: RoomRefusal): refusal is Exclude<RoomRefusal, Explainable> =>
  refusal.code in faultText;

export const explainInRoom: Explain<RoomRefusal> = (refusal, rules) =>
  hasOwnWords(refusal) ? faultText[refusal.code]() : explainRefusal(refusal, rules);

/** For a refusal that comes before there is a game, which none of those depend on. */
export const explainFault = (fault: RoomRefusal): string =>
  explainInRoom(fault, { game: 'duel', lang: 'en' });

/** What to say while the server can't be reached or can't store. */
export function troubleOf({ link, waiting, hasSeat }: Connection): string {
  if (link === 'retrying') return faultText['store-down']();
  if (link === 'slow') return roomText.sending();
  if (link === 'connected' || link === 'ended') return '';
  if (hasSeat || waiting > 0) return roomText.connecting({ waiting });
  return link === 'unreachable' ? roomText.unreachable() : roomText.entering();
}

/** Why a duel is waiting for its setter, or has gone on to another. */
export function setterNote({ view, standings }: Screen): string {
  const { phase, passedOver, setter, turnTimeLeft, you } = view;
  if (phase === 'setting' && turnTimeLeft !== null) return roomText.setterAway();
  if (!passedOver || passedOver.seat === setter) return '';
  const isYou = passedOver.seat === you;
  if (phase !== 'setting' && !(isYou && phase === 'playing')) return '';
  return roomText.passedOver({
    by: passedOver.by,
    isYou,
    name: nameOf(standings, passedOver.seat),
  });
}

export function clock(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Only the end of a turn is counted down, so that a child who is thinking isn't hurried. */
export const TURN_WARNING_MS = 20_000;

export const turnWarning = (ms: number | null): string =>
  ms !== null && ms <= TURN_WARNING_MS ? roomText.turnEnds({ seconds: Math.ceil(ms / 1000) }) : '';
