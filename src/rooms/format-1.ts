/** Stored format 1 and protocol 1 both call the settings `rules`, and the cards `entries`. */
import type { Card } from '../match/actions.js';
import type { RoomSettings } from './protocol.js';
import type { Opening } from './room.js';

export type Rules1 = Omit<RoomSettings, 'format' | 'game'> & {
  readonly mode: 'race' | 'together' | 'duel';
  /** A duel ignores it. */
  readonly game: 'solo' | 'spaces';
};

export const settingsFrom1 = ({ mode, game, ...rest }: Rules1): RoomSettings => ({
  ...rest,
  format: mode,
  game: mode === 'duel' ? 'duel' : game,
});

/** Its later lines need no change. */
export const openingFrom1 = (stored: {
  rules: Rules1;
  entries: Card[];
  hostKey: string;
}): Opening => ({
  settings: settingsFrom1(stored.rules),
  isFormat1: true,
  cards: stored.entries,
  hostKey: stored.hostKey,
});
