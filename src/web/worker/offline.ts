/**
 * The service worker. Each build has a cache of its own, and takes over as soon as that is full.
 * The page comes from the cache too, so it never names a file that is missing offline.
 */
declare const self: ServiceWorkerGlobalScope;
/** The build fills these in. */
declare const BUILD_FILES: string[];
/** Large, and wanted by few, so each is kept only once it has been used. */
declare const RARE_FILES: string[];
declare const BUILD_ID: string;
declare const PAGE_INTEGRITY: string;

// Several copies of the game may share an origin, as they do on GitHub Pages.
const CACHE_PREFIX = `hangman ${self.registration.scope} `;
const CACHE = CACHE_PREFIX + BUILD_ID;

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET') event.respondWith(respond(event.request));
});
// Each page sends the address of its script, which tells its build.
self.addEventListener('message', (event) =>
  event.waitUntil(clearOtherBuilds(event.source as Client, event.data)),
);

async function install(): Promise<void> {
  // A host may still be sending the last build's page. Then this fails, and is tried again later.
  const requests = BUILD_FILES.map(
    (path) =>
      new Request(path, { cache: 'no-cache', integrity: path === './' ? PAGE_INTEGRITY : '' }),
  );
  await (await caches.open(CACHE)).addAll(requests);
  await self.skipWaiting();
}

const otherBuilds = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);

async function respond(request: Request): Promise<Response> {
  const path = request.url.replace(/[?#].*/, '').replace(/\/index\.html$/, '/');
  // A tab that was opened before an update still asks for the files of its own build.
  for (const cacheName of [CACHE, ...(await otherBuilds())]) {
    const kept = await caches.match(path, { cacheName, ignoreVary: true });
    if (kept) return kept;
  }
  const response = await fetch(request);
  if (response.ok && RARE_FILES.some((file) => path === self.registration.scope + file)) {
    const copy = response.clone();
    caches.open(CACHE).then((cache) => cache.put(path, copy));
  }
  return response;
}

/** Once a page of this build is the only one open, nothing needs the others. */
async function clearOtherBuilds(page: Client, script: string): Promise<void> {
  const others = await otherBuilds();
  const isOfThisBuild = await caches.match(script, { cacheName: CACHE, ignoreVary: true });
  const isAlone = (await self.clients.matchAll()).every(({ id }) => id === page.id);
  const isUpdating = self.registration.installing ?? self.registration.waiting;
  if (isOfThisBuild && isAlone && !isUpdating)
    await Promise.all(others.map((name) => caches.delete(name)));
}

export {};
