import { render } from 'preact';
import { translationInParts } from '../i18n/translations.js';
import { App } from './app.js';
import { fillGaps } from './browsers/fill-gaps.js';
import { deviceLocale, showIn } from './services/language.js';
import { watchDevice } from './storage/device.js';
import { openStorage } from './storage/open.js';
import { loadPreferences, preferences } from './storage/preferences.js';
import { applyScheme, followScheme } from './ui/scheme.js';

/** Late enough that filling the offline cache doesn't compete with the first round. */
const OFFLINE_DELAY_MS = 1500;

const wantedLocale = (): string => preferences().locale ?? deviceLocale();

async function show(): Promise<void> {
  const code = wantedLocale();
  // If the catalogue can't be fetched, the language stays as it is.
  const translation = await translationInParts(code).catch(() => undefined);
  if (translation && code === wantedLocale()) await showIn(translation);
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
