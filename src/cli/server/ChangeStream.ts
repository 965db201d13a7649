import type { Stats } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { basename, relative, sep } from 'node:path';
import { watch, type FSWatcher } from 'chokidar';
import { messageOf } from '../../formats/InputError';
import type { Home } from '../hosts';
import { leadsOut } from '../links';
import { isExportedSite, isIgnoredName } from '../listFiles';
import { warningLine } from '../wording';

/** A file is told of once its size has stood still, so that the last of several quick writes is never missed. */
const SETTLING_MILLISECONDS = { stabilityThreshold: 80, pollInterval: 40 };

/** Server-sent events, each the path of a game's file that has changed. The folder is watched only while a page listens. */
export class ChangeStream {
  private readonly listeners = new Set<ServerResponse>();
  private watching: { watcher: FSWatcher; ready: Promise<void> } | undefined;

  constructor(private readonly home: Home) {}

  async add(response: ServerResponse): Promise<void> {
    this.listeners.add(response);
    response.on('close', () => this.remove(response));
    await (this.watching ??= this.watch()).ready;
    response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' }).flushHeaders();
  }

  private remove(response: ServerResponse): void {
    this.listeners.delete(response);
    if (this.listeners.size > 0) return;
    void this.watching?.watcher.close();
    this.watching = undefined;
  }

  private watch(): { watcher: FSWatcher; ready: Promise<void> } {
    const { folder, depth } = this.home;
    const watcher = watch(folder, {
      depth,
      ignoreInitial: true,
      ignorePermissionErrors: true,
      awaitWriteFinish: SETTLING_MILLISECONDS,
      ignored: (file, found) => file !== folder && this.isIgnored(file, found),
    });
    for (const event of ['add', 'change', 'unlink'] as const) watcher.on(event, (file) => this.tell(file));
    watcher.on('error', (error) => console.error(warningLine(`edits may be missed (${messageOf(error)})`)));
    return { watcher, ready: new Promise((resolve) => watcher.once('ready', resolve)) };
  }

  private isIgnored(file: string, found: Stats | undefined): boolean {
    if (isIgnoredName(basename(file)) || leadsOut(this.home.folder, file)) return true;
    return found !== undefined && (found.isDirectory() ? isExportedSite(file) : this.pathOf(file) === undefined);
  }

  private pathOf(file: string): string | undefined {
    return this.home.pathOf(relative(this.home.folder, file).replaceAll(sep, '/'));
  }

  private tell(file: string): void {
    const path = this.pathOf(file)?.replace(/[\r\n]/g, ' ');
    for (const listener of this.listeners) if (path && listener.headersSent) listener.write(`data: ${path}\n\n`);
  }
}
