/** Chooses the screen from the address. Routes start with `#/`; any other fragment is a link. */
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { fragmentOf } from '../sharing/addresses.js';
import { GameRoute } from './features/game/route.js';
import { WAYS } from './features/game/ways.js';
import { Home } from './features/home/home.js';
import { Loaded } from './ui/loaded.js';
import { TroubleBanner } from './ui/trouble-banner.js';

export function App() {
  const [fragment, setFragment] = useState(() => fragmentOf(location.href));
  useLayoutEffect(
    () => addEventListener('hashchange', () => setFragment(fragmentOf(location.href))),
    [],
  );
  return (
    <div class="app">
      <TroubleBanner />
      <Route key={fragment} fragment={fragment} />
    </div>
  );
}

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

function featureAt(link: string, name: string) {
  if (/^r\d/.test(link)) return FEATURES.book;
  if (link) return () => import('./features/game/link.js');
  return Object.hasOwn(FEATURES, name) && FEATURES[name];
}

function Route({ fragment }: { fragment: string }): ComponentChildren {
  const [link = '', ...path] = fragment.split('/');
  const [name = '', named] = path;
  const way = WAYS.get(name);
  if (!link && way) return <GameRoute way={() => way(named)} />;
  const load = featureAt(link, name);
  if (!load) return <Home />;
  return (
    <Loaded load={load}>{({ Feature }) => <Feature path={link ? [fragment] : path} />}</Loaded>
  );
}
