import { addressOf, belongsTo, INDEX, pathsOf, releaseIn, type Release } from '../../project/release';

/** One site's files in the browser's cache storage. Each lies under its digest, so versions share what has not changed. */
export class SiteCache {
  /** `root` is the site's address: an origin may hold several. */
  constructor(private readonly root: string) {}

  /** Nothing, too, if storage has failed: the network may still answer. */
  find(address: string, options?: CacheQueryOptions): Promise<Response | undefined> {
    return caches.match(new URL(address, this.root), { ...options, cacheName: this.name }).catch(() => undefined);
  }

  index(version: string): Promise<Response | undefined> {
    return this.find(addressOf({ version, digests: {} }, INDEX));
  }

  /** Throws unless that version is the one that the host has now. */
  async begin(version: string): Promise<Release> {
    const wanted = { version, digests: {} };
    const index = await this.download(wanted, INDEX, ['no-cache']);
    await this.put(addressOf(wanted, INDEX), index);
    const release = await this.releaseOf(version);
    if (!release) throw new Error(`${INDEX} could not be kept`);
    return release;
  }

  /** One file at a time, to leave the link to the game. What an earlier attempt kept is not fetched again. */
  async fill(release: Release): Promise<void> {
    for (const path of pathsOf(release)) {
      const address = addressOf(release, path);
      if (await this.find(address)) continue;
      await this.put(address, await this.download(release, path, ['default', 'reload']));
    }
  }

  async keepOnly(versions: () => Promise<string[]>): Promise<void> {
    const cache = await caches.open(this.name);
    // Listed first, so that whatever is put there meanwhile is safe.
    const held = await cache.keys();
    const releases = await Promise.all((await versions()).map((version) => this.releaseOf(version)));
    const addresses = releases.flatMap((release) =>
      release ? pathsOf(release).map((path) => addressOf(release, path)) : [],
    );
    const wanted = new Set(addresses.map((address) => new URL(address, this.root).href));
    await Promise.all(held.filter(({ url }) => !wanted.has(url)).map((request) => cache.delete(request)));
  }

  private get name(): string {
    return `lowwater ${this.root}`;
  }

  private async releaseOf(version: string): Promise<Release | undefined> {
    const index = await this.index(version);
    return index && releaseIn(new Uint8Array(await index.arrayBuffer()));
  }

  private async put(address: string, response: Response): Promise<void> {
    await (await caches.open(this.name)).put(new URL(address, this.root), response);
  }

  /** The answer is made anew, since one that was redirected or that varies would not serve every request. */
  private async download(release: Release, path: string, modes: RequestCache[]): Promise<Response> {
    for (const cache of modes) {
      const response = await fetch(new URL(addressOf(release, path), this.root), { cache, priority: 'low' });
      const bytes = new Uint8Array(await response.arrayBuffer());
      const type = response.headers.get('Content-Type') ?? 'application/octet-stream';
      if (!belongsTo(release, path, bytes)) continue;
      return new Response(bytes, { headers: { 'Content-Type': type, 'Content-Length': `${bytes.length}` } });
    }
    throw new Error(`the host's ${path} is not of version ${release.version}`);
  }
}
