// Offline play. The server has the first word on every address but those of hashed files, so a reload shows a new
// version at once, and another app that takes this one's port is left alone.

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: { url: string; revision: string | null }[] };

/** The build writes the list of its files here. */
const FILES = self.__WB_MANIFEST;
const HOME = self.registration.scope;
/** The page names the hashes of all the rest, so its own tells versions apart. */
const CACHE = `deduce-${FILES.find(({ url }) => url === 'index.html')?.revision}-${HOME}`;
/** Only our page has this tag, and only this script quotes it. */
const SIGNATURE = '<meta name="application-name" content="Deduce"';
/** Milliseconds to wait on a weak connection. A server on this machine is up or refuses at once, so it is waited for. */
const PATIENCE = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname) ? Infinity : 2000;
/** Forbidden, timed out and too many requests: what a host says when it turns a visitor away for a while. */
const REFUSALS = new Set([403, 408, 429]);

/** Where a file is kept. Some hosts redirect `index.html` to its folder, so that is the page's one address. */
function addressOf(url: string): string {
  const { origin, pathname } = new URL(url, HOME);
  return origin + pathname.replace(/\/index\.html$/, '/');
}

const ADDRESSES = new Set(FILES.map(({ url }) => addressOf(url)));

/** The caches of every version, oldest first. */
async function ownCaches(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith('deduce-') && name.endsWith(`-${HOME}`));
}

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll([...ADDRESSES].map((address) => new Request(address, { cache: 'no-cache' })));
  await self.skipWaiting();
}

/** The version before this one stays, for the tabs that are still open on it and have yet to load some of its code. */
async function activate(): Promise<void> {
  const others = (await ownCaches()).filter((name) => name !== CACHE);
  const previous = await latestWhole(others);
  await Promise.all(others.filter((name) => name !== previous).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** An installation that failed leaves an empty cache. */
async function latestWhole(names: string[]): Promise<string | undefined> {
  for (const name of names.toReversed()) if ((await (await caches.open(name)).keys()).length > 0) return name;
  return undefined;
}

async function hashedFile(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/** The server's answer; the kept copy if it is out of reach, slow, broken or turning visitors away. */
async function servedOrKept(served: Promise<Response>, address: string): Promise<Response> {
  const late = new Promise<undefined>((resolve) => PATIENCE < Infinity && setTimeout(resolve, PATIENCE));
  const response = await Promise.race([served.catch(() => undefined), late]);
  if (response !== undefined && response.status < 500 && !REFUSALS.has(response.status)) return response;
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? served;
}

/** The proof that another app has the address: the host serves a page that is not ours, and no longer has this script. */
async function isForeign(page: Response): Promise<boolean> {
  if (!page.ok || page.redirected || (await page.text()).includes(SIGNATURE)) return false;
  const script = await fetch(location.href, { cache: 'no-store', redirect: 'manual' });
  return script.ok ? !(await script.text()).includes(SIGNATURE) : [404, 410].includes(script.status);
}

/** Gives up the address if another app answers there. Saved games stay, and the next visit to Deduce installs again. */
async function leaveIfForeign(page: Response): Promise<void> {
  if (!(await isForeign(page))) return;
  await self.registration.unregister();
  await Promise.all((await ownCaches()).map((name) => caches.delete(name)));
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const address = addressOf(request.url);
  if (request.method !== 'GET') return;
  if (address.startsWith(`${HOME}assets/`)) event.respondWith(hashedFile(request));
  else if (ADDRESSES.has(address)) {
    const served = fetch(request);
    const mayBeForeign = request.mode === 'navigate' && request.url.split(/[?#]/)[0] === HOME;
    if (mayBeForeign) event.waitUntil(served.then((page) => leaveIfForeign(page.clone())).catch(() => undefined));
    event.respondWith(servedOrKept(served, address));
  }
});

export {};
