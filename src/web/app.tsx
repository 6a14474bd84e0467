/** Chooses the screen from the address. Routes start with `#/`; any other fragment is a link. */
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { APP_TEXT } from '../messages/web.js';
import { ORIGINS } from './features/game/origins.js';
import { GameRoute } from './features/game/route.js';
import { Home } from './features/home/home.js';
import { Settings } from './features/settings/settings.js';
import { Statistics } from './features/statistics/statistics.js';
import { onSaveFailure } from './storage/storage.js';
import { Loaded } from './ui/loaded.js';

const currentFragment = (): string => location.hash.slice(1);

export function App() {
  const [fragment, setFragment] = useState(currentFragment);
  const [unsaved, setUnsaved] = useState(false);
  useLayoutEffect(() => {
    addEventListener('hashchange', () => setFragment(currentFragment()));
    onSaveFailure(() => setUnsaved(true));
  }, []);

  return (
    <div class="app">
      {unsaved && (
        <aside class="banner">
          <p role="alert">{APP_TEXT.notSaved}</p>
          <button type="button" class="button" onClick={() => setUnsaved(false)}>
            {APP_TEXT.dismiss}
          </button>
        </aside>
      )}
      <Screen key={fragment} fragment={fragment} />
    </div>
  );
}

function Screen({ fragment }: { fragment: string }): ComponentChildren {
  if (fragment !== '' && !fragment.startsWith('/')) {
    return (
      <Loaded load={() => import('./features/game/opened.js')}>
        {({ OpenedLink }) => <OpenedLink fragment={fragment} />}
      </Loaded>
    );
  }
  const [, name = '', id, step] = fragment.split('/');
  const origin = ORIGINS.get(name);
  if (origin) return <GameRoute origin={origin()} />;
  switch (name) {
    case 'settings':
      return <Settings />;
    case 'stats':
      return <Statistics />;
    case 'room':
    case 'host':
      return (
        <Loaded load={() => import('./features/rooms/index.js')}>
          {({ Rooms }) => <Rooms path={fragment.split('/').slice(1)} />}
        </Loaded>
      );
    case 'reverse':
      return (
        <Loaded load={() => import('./features/game/reverse.js')}>
          {({ ReverseScreen }) => <ReverseScreen />}
        </Loaded>
      );
    case 'challenge':
      return (
        <Loaded load={() => import('./features/challenge/challenge.js')}>
          {({ Challenge }) => <Challenge step={id} />}
        </Loaded>
      );
    case 'lists':
      return (
        <Loaded load={() => import('./features/lists/index.js')}>
          {({ Lists }) => <Lists id={id} step={step} />}
        </Loaded>
      );
    default:
      return <Home />;
  }
}
