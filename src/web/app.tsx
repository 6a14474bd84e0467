/** Chooses the screen from the address. Routes start with `#/`; any other fragment is a link. */
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { fragmentOf } from '../sharing/addresses.js';
import { GameRoute } from './features/game/route.js';
import { WAYS } from './features/game/ways.js';
import { Home } from './features/home/home.js';
import { withMessages } from './services/messages.js';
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

function Route({ fragment }: { fragment: string }): ComponentChildren {
  const [link = '', ...path] = fragment.split('/');
  const [name = '', named] = path;
  const way = WAYS.get(name);
  if (!link && way) return <GameRoute way={() => way(named)} />;
  if (!link && !name) return <Home />;
  const load = () =>
    withMessages(import('./features.js').then(({ featureAt }) => featureAt(link, name)));
  return (
    <Loaded load={load}>{({ Feature }) => <Feature path={link ? [fragment] : path} />}</Loaded>
  );
}
