import { render } from 'preact';
import { App } from './app.js';
import { fillGaps } from './browsers/fill-gaps.js';
import { deviceLocale } from './services/language.js';
import { followLocale } from './services/messages.js';
import { watchDevice } from './storage/device.js';
import { openStorage } from './storage/open.js';
import { loadPreferences, preferences } from './storage/preferences.js';
import { applyScheme, followScheme } from './ui/scheme.js';

/** Late enough that filling the offline cache doesn't compete with the first round. */
const OFFLINE_DELAY_MS = 1500;

async function show(): Promise<void> {
  await followLocale(preferences().locale ?? deviceLocale());
  render(<App />, document.getElementById('app') ?? document.body);
}

followScheme();
// Not a top-level await: the migration imports this module, and would wait for it for ever.
fillGaps().then(async () => {
  await openStorage();
  applyScheme();
  watchDevice(() => loadPreferences().then(applyScheme));
  addEventListener('languagechange', show);
  await show();
});

// Over plain HTTP, or with storage blocked, there is no service worker and the game plays online.
setTimeout(async () => {
  if (import.meta.env.MODE !== 'production') return;
  try {
    const { active } = await navigator.serviceWorker.register('./offline.js');
    active?.postMessage(import.meta.url);
  } catch {}
}, OFFLINE_DELAY_MS);
