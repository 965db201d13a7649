import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { gzipSync } from 'node:zlib';

/** These are sent gzipped, as most hosts send them. */
const TEXT_TYPES: Record<string, string | undefined> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};
/** GitHub Pages lets a browser keep a file for so long without asking again. */
const CACHE_SECONDS = 600;

/** A static host on this computer, for trying exported sites. */
export class StaticHost {
  /** By path from the host's root. */
  readonly files = new Map<string, Uint8Array>();
  /** Every path that has been asked for, with the bytes of its answer's body. */
  readonly answered: { path: string; bytes: number }[] = [];
  /** Called before each answer is made. */
  onRequest: (path: string) => Promise<void> | void = () => undefined;
  isDown = false;
  private readonly packed = new WeakMap<Uint8Array, Uint8Array>();
  private readonly server: Server = createServer((request, response) => void this.answer(request, response));

  static async start(): Promise<StaticHost> {
    const host = new StaticHost();
    await once(host.server.listen(0, '127.0.0.1'), 'listening');
    return host;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/`;
  }

  /** In place of all that was under `folder`, which is empty or ends in a slash. */
  deploy(folder: string, site: Iterable<[string, Uint8Array]>): void {
    for (const path of this.files.keys()) if (path.startsWith(folder)) this.files.delete(path);
    for (const [path, bytes] of site) {
      this.files.set(folder + path, bytes);
      if (TEXT_TYPES[extname(path)] && !this.packed.has(bytes)) this.packed.set(bytes, gzipSync(bytes));
    }
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }

  private async answer({ url = '/' }: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = decodeURIComponent(url.split('?')[0]).replace(/\/$/, '/index.html').slice(1);
    await this.onRequest(path);
    if (this.isDown) return void response.destroy();
    const file = this.files.get(path);
    const packed = file && this.packed.get(file);
    const body = packed ?? file ?? new Uint8Array();
    this.answered.push({ path, bytes: body.length });
    response.writeHead(file ? 200 : 404, {
      'Content-Type': TEXT_TYPES[extname(path)] ?? 'application/octet-stream',
      'Content-Length': body.length,
      'Cache-Control': `max-age=${CACHE_SECONDS}`,
      ...(packed && { 'Content-Encoding': 'gzip' }),
    });
    response.end(body);
  }
}
