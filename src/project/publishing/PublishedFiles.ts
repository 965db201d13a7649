import { parseJson } from '../../formats/json';
import { without } from '../../math/records';
import { mustRead, type Host } from '../Host';
import { normalised } from '../listing';

/** The game's folder of a site, as it is filled. Nothing is copied into it: each file is made from what play reads. */
export class PublishedFiles {
  /** By path from that folder. */
  readonly files = new Map<string, Uint8Array>();
  /** For the maker. Each starts with a file's name. */
  readonly warnings: string[] = [];

  constructor(readonly source: Host) {}

  /** One of the maker's JSON files, with no defaults filled in. */
  async written(path: string): Promise<Record<string, unknown>> {
    return parseJson(path, await mustRead(this.source, path)) as Record<string, unknown>;
  }

  put(path: string, bytes: Uint8Array): void {
    this.files.set(normalised(path), bytes);
  }

  /** A schema's address may be a path on the maker's own disk. */
  putJson(path: string, value: object): void {
    this.put(path, new TextEncoder().encode(JSON.stringify(without(value, ['$schema']))));
  }
}
