// The service worker of an exported site. It is registered as offline.js?v=VERSION, and takes over only when it has the
// whole of that version. Pages ask for files by digest, so it can serve pages of any version at once.
import { ENTRIES, INDEX } from '../../project/release';
import { openVersions } from './openVersions';
import { SiteCache } from './SiteCache';

/** TypeScript's own types for a worker cannot be loaded beside the DOM's. */
interface WorkerEvent {
  waitUntil(work: Promise<unknown>): void;
}
interface FetchEvent extends WorkerEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate' | 'message', listener: (event: WorkerEvent) => void): void;
  addEventListener(type: 'fetch', listener: (event: FetchEvent) => void): void;
};

/** How long a host has to send its index, before the kept one is shown. */
const PATIENCE_MILLISECONDS = 3000;

const versionAt = (address: string): string => new URL(address).searchParams.get('v') ?? '';
const version = versionAt(location.href);
const root = self.registration.scope;
const cache = new SiteCache(root);

async function versionsInUse(): Promise<string[]> {
  const { installing, waiting, active } = self.registration;
  const workers = [installing, waiting, active].flatMap((worker) => (worker ? versionAt(worker.scriptURL) : []));
  return [...workers, ...(await openVersions(root))];
}

async function install(): Promise<void> {
  try {
    const release = await cache.begin(version);
    await cache.keepOnly(async () => [version, ...(await versionsInUse())]);
    await cache.fill(release);
  } catch (error) {
    // Part of a game is worth keeping for the next attempt, but not the last of the player's disk.
    if (error instanceof DOMException && error.name === 'QuotaExceededError') await cache.keepOnly(versionsBesideThis);
    throw error;
  }
  await self.skipWaiting();
}

async function versionsBesideThis(): Promise<string[]> {
  const { active } = self.registration;
  const others = (await versionsInUse()).filter((other) => other !== version);
  return active ? [versionAt(active.scriptURL), ...others] : others;
}

/** The host's if it answers, so that a new version is seen at once. */
async function index(request: Request): Promise<Response> {
  const fresh = fetch(request, { cache: 'no-cache' });
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  const answer = await Promise.race([fresh, late]).catch(() => undefined);
  if (answer && answer.status !== 404 && answer.status < 500) return answer;
  return (await cache.index(version)) ?? fresh;
}

async function file(request: Request, ignoreSearch: boolean): Promise<Response> {
  return (await cache.find(request.url, { ignoreSearch })) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) =>
  event.waitUntil(self.clients.claim().then(() => cache.keepOnly(versionsInUse))),
);
// Any script of the origin can empty its caches, so each visit asks for what is missing.
self.addEventListener('message', (event) =>
  event.waitUntil(
    cache.begin(version).then(
      (release) => cache.fill(release),
      () => undefined,
    ),
  ),
);
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(root)) return;
  const [path] = request.url.slice(root.length).split(/[?#]/);
  const isIndex = path === '' || path === INDEX;
  if (request.mode === 'navigate') {
    if (isIndex) event.respondWith(index(request));
  } else if (versionAt(request.url) !== '') event.respondWith(file(request, false));
  // What is left at the root is named after its contents by the bundler.
  else if (!isIndex && !ENTRIES.includes(path) && /^[^/]+\.\w+$/.test(path)) event.respondWith(file(request, true));
});
