/** The way through the packs. Stars open each stop, and its friend joins the player. */
import type { Theme } from '../match/themes.js';
import { defaultPackId } from '../words/pack.js';

export interface Stop {
  readonly pack: string;
  /** An emoji, which can then be an avatar. */
  readonly friend: string;
  /** A picture that it opens too. */
  readonly theme: Theme | undefined;
  /** The stars that open it. */
  readonly stars: number;
}

const ROUTE: readonly (readonly [pack: string, friend: string, theme?: Theme])[] = [
  ['animals', '🦁'],
  ['food', '🧁', 'cake'],
  ['home', '🐱'],
  ['sea-life', '🐙', 'sandcastle'],
  ['school', '🦉'],
  ['nature', '🦔'],
  ['fruit-and-veg', '🍓'],
  ['transport', '🚂'],
  ['birds-and-bugs', '🐞'],
  ['body', '🦒'],
  ['clothes', '🐧'],
  ['sports', '🦘'],
  ['actions', '🐬'],
  ['jobs', '🐝'],
  ['places', '🐪'],
  ['music-and-art', '🦜'],
  ['describing', '🦚'],
  ['science', '🤖'],
  ['everyday', '🐢'],
  ['stories', '🦄'],
  ['things-to-do', '🦦'],
  ['world', '🐳'],
  ['sayings', '🐓'],
  ['geography', '🦙'],
  ['idioms', '🐘'],
  ['tricky', '🦖'],
  ['deep-science', '🐉'],
];

/** The second stop takes 12 stars, and each one after it 3 more than the last. */
export const STOPS: readonly Stop[] = ROUTE.map(([pack, friend, theme], place) => ({
  pack,
  friend,
  theme,
  stars: (3 * place * (place + 7)) / 2,
}));

export const FIRST_WORDS = 'first-words';

/** The furthest stop that is open, and the one after it unless that was the last. */
export function placeAt(stars: number): { readonly stop: Stop; readonly next: Stop | undefined } {
  const open = STOPS.filter((stop) => stop.stars <= stars).length;
  return { stop: STOPS[open - 1] as Stop, next: STOPS[open] };
}

/** A language with one pack plays it at every stop. */
export const packAt = ({ pack }: Stop, lang: string): string =>
  lang === 'en' ? pack : defaultPackId('solo', lang);

/** The stars that open a picture or a friend, which is 0 for one that no stop holds. */
export const starsToOpen = (prize: string): number =>
  STOPS.find(({ theme, friend }) => prize === theme || prize === friend)?.stars ?? 0;
