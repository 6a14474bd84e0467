/** The pages beyond Home and the games, by their addresses. */
import type { ComponentChildren } from 'preact';
import { Home } from './features/home/home.js';

/** Each of these loads when it is first opened. */
const FEATURES: Readonly<
  Record<string, () => Promise<{ Feature(props: { path: string[] }): ComponentChildren }>>
> = {
  teams: () => import('./features/game/whiteboard/index.js'),
  map: () => import('./features/journey/map.js'),
  album: () => import('./features/journey/album.js'),
  packs: () => import('./features/packs/packs.js'),
  calendar: () => import('./features/calendar/calendar.js'),
  players: () => import('./features/profiles/profiles.js'),
  settings: () => import('./features/settings/settings.js'),
  languages: () => import('./features/settings/languages.js'),
  stats: () => import('./features/statistics/statistics.js'),
  room: () => import('./features/rooms/index.js'),
  host: () => import('./features/rooms/index.js'),
  challenge: () => import('./features/challenge/challenge.js'),
  homework: () => import('./features/homework/index.js'),
  book: () => import('./features/book/index.js'),
  backup: () => import('./features/data/backup.js'),
  privacy: () => import('./features/data/privacy.js'),
  lists: () => import('./features/lists/index.js'),
};

/** An address that is nobody's leads Home. */
export async function featureAt(link: string, name: string) {
  if (/^r\d/.test(link)) return import('./features/book/index.js');
  if (link) return import('./features/game/link.js');
  return (Object.hasOwn(FEATURES, name) && FEATURES[name]?.()) || { Feature: Home };
}
