/** The service worker: it keeps one whole build, so that every screen works offline. */
declare const self: ServiceWorkerGlobalScope;
/** The build fills these in. */
declare const BUILD_FILES: string[];
declare const BUILD_ID: string;

// Several copies of the game may share an origin, as they do on GitHub Pages.
const CACHE_PREFIX = `hangman ${self.registration.scope} `;
const CACHE = CACHE_PREFIX + BUILD_ID;

self.addEventListener('install', (event) => {
  const requests = BUILD_FILES.map((path) => new Request(path, { cache: 'no-cache' }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

// A new build waits until the old one's pages have closed, because they may yet load its files.
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));

async function takeOver(): Promise<void> {
  const old = (await caches.keys()).filter(
    (name) => name.startsWith(CACHE_PREFIX) && name !== CACHE,
  );
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

self.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(respond(event.request));
});

const PAGE_TIMEOUT_MS = 2000;

async function respond(request: Request): Promise<Response> {
  const cache = await caches.open(CACHE);
  const path = request.url.replace(/[?#].*/, '').replace(/\/index\.html$/, '/');
  const kept = await cache.match(path, { ignoreVary: true });
  if (!kept) return fetch(request);
  if (request.mode !== 'navigate') return kept;
  // The page itself comes fresh if it can, so that a reload brings an update.
  const fresh = await fetch(path, {
    cache: 'no-cache',
    signal: AbortSignal.timeout(PAGE_TIMEOUT_MS),
  }).catch(() => null);
  return fresh?.ok && !fresh.redirected ? fresh : kept;
}

export {};
