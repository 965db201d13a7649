import { InputError, messageOf } from '../../formats/InputError';
import { readJson } from '../../formats/json';
import { downloads } from '../../platform/downloads';
import { onGameChange } from '../../platform/gameChanges';
import { fetchFromSite } from '../../platform/offline/siteFiles';
import { mustRead, type Host } from '../../project/Host';
import { GAME_FOLDER, listing, LISTING_FILE, type Listing } from '../../project/listing';
import { urlOf } from '../../project/release';
import type { Disk } from '../document/Workspace';
import { phrase } from '../text';

/** A folder that is being written to changes many times in a moment. */
const QUIET_MILLISECONDS = 200;

const listingOf = async (host: Host): Promise<Listing> =>
  readJson(LISTING_FILE, await mustRead(host, LISTING_FILE), listing);

/** The game's folder, as a page reaches it. Only `lowwater serve` lets it be written to. */
export class PageDisk implements Disk {
  /** Of this game at this address. */
  readonly id: string;

  private constructor(
    private readonly host: Host,
    private listed: Listing,
  ) {
    this.id = `${new URL('.', location.href).pathname} ${listed.id}`;
  }

  static async open(host: Host): Promise<PageDisk> {
    return new PageDisk(host, await listingOf(host));
  }

  get isWritable(): boolean {
    return this.listed.writable;
  }

  /** The page's own files. */
  get page(): string[] {
    return this.listed.page;
  }

  async list(): Promise<string[]> {
    const listed = await listingOf(this.host);
    // Or this game's work would be saved into that one.
    if (listed.id !== this.listed.id) throw new Error(phrase('file.otherGame'));
    this.listed = listed;
    return [...listed.files];
  }

  read(path: string): Promise<Uint8Array | undefined> {
    return this.host.read(path);
  }

  async readPage(path: string): Promise<Uint8Array> {
    const bytes = await fetchFromSite(downloads, path);
    if (!bytes) throw new InputError(path, phrase('file.pageChanged'));
    return bytes;
  }

  async write(path: string, bytes: Uint8Array): Promise<void> {
    const refusal = await fetch(urlOf(GAME_FOLDER + path), { method: 'PUT', body: bytes.slice() }).then(
      async (response) =>
        response.ok ? undefined : (await response.text()) || `the server answered ${response.status}`,
      messageOf,
    );
    if (refusal !== undefined) throw new InputError(path, `it could not be saved (${refusal})`);
  }

  /** Calls back with the files that have changed, until the signal. */
  watch(look: (paths: string[]) => void, signal: AbortSignal): void {
    if (!this.isWritable) return;
    let timer: number | undefined;
    const paths: string[] = [];
    onGameChange((path) => {
      paths.push(path);
      clearTimeout(timer);
      timer = window.setTimeout(() => look(paths.splice(0)), QUIET_MILLISECONDS);
    }, signal);
    signal.addEventListener('abort', () => clearTimeout(timer));
  }
}
