/** The words that a player has met, each with its most stars. Stars are never taken away. */
import { identityOf } from '../engine/text.js';
import type { RoundRecord } from './record.js';
import { starsFor } from './stars.js';

export interface AlbumWord {
  readonly text: string;
  readonly clue: string | undefined;
  readonly lang: string;
  /** Where it was first met. */
  readonly deck: string | undefined;
  /** 0 until it is won. */
  readonly stars: number;
}

/** By each word's identity, in the order that they were met. */
export type Album = Map<string, AlbumWord>;

/** Returns how many stars it adds. */
export function addToAlbum(album: Album, record: RoundRecord): number {
  const { secret: text, clue, lang, deck } = record;
  if (text === undefined) return 0;
  const word = album.get(identityOf(text)) ?? { text, clue, lang, deck, stars: 0 };
  const stars = Math.max(word.stars, starsFor(record));
  album.set(identityOf(text), { ...word, stars });
  return stars - word.stars;
}

export const starsIn = (album: Album): number =>
  [...album.values()].reduce((sum, { stars }) => sum + stars, 0);
