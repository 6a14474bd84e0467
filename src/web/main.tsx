import { render } from 'preact';
import { App } from './app.js';
import { followScheme } from './scheme.js';

/** Late enough that filling the offline cache doesn't compete with the first round. */
const OFFLINE_DELAY_MS = 1500;

followScheme();
render(<App />, document.getElementById('app') ?? document.body);

// Over plain HTTP, or with storage blocked, there is no service worker and the game plays online.
setTimeout(async () => {
  try {
    await navigator.serviceWorker.register('./offline.js');
  } catch {}
}, OFFLINE_DELAY_MS);
