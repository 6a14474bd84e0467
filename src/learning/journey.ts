/** The way through the packs. Stars open each stop, and its friend joins the player. */
import type { Theme } from '../match/themes.js';
import type { Topic } from '../words/pack.js';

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

const TOPIC_ROUTE: readonly Topic[] = [
  'animals',
  'food',
  'home',
  'people',
  'play',
  'nature',
  'numbers',
  'town',
  'clothes',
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

/** Another language has a topic at each of the first stops, and then its whole pack. */
export function packAt(stop: Stop, lang: string): string {
  if (lang === 'en') return stop.pack;
  const topic = TOPIC_ROUTE[STOPS.indexOf(stop)];
  return topic ? `${lang}-${topic}` : lang;
}

/** The stars that open a picture or a friend, which is 0 for one that no stop holds. */
export const starsToOpen = (prize: string): number =>
  STOPS.find(({ theme, friend }) => prize === theme || prize === friend)?.stars ?? 0;
