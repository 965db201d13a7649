import { parse } from 'jsonc-parser';
import { decodeText } from '../../../formats/text';
import { renameKey, setIn } from '../document/editJson';
import { encodeLike } from '../document/encoding';
import { isList, valueAt, type Path } from '../document/json';

/** One JSON file, part way through an edit. */
export class JsonFile {
  constructor(public text: string) {}

  get(path: Path): unknown {
    return valueAt(parse(this.text, [], { allowTrailingComma: true }), path);
  }

  set(path: Path, value: unknown): void {
    this.text = setIn(this.text, path, value);
  }

  /** To the end of a list. Gives its place. */
  add(list: Path, value: unknown): Path {
    const held = this.get(list);
    const path = [...list, isList(held) ? held.length : 0];
    this.set(path, value);
    return path;
  }

  rename(path: Path, key: string): void {
    this.text = renameKey(this.text, path, key);
  }
}

/** Changes to any number of files, gathered to be made at once. */
export class Edit {
  private readonly texts = new Map<string, JsonFile>();
  private readonly wholes = new Map<string, Uint8Array>();

  constructor(private readonly held: (path: string) => Uint8Array | undefined) {}

  json(path: string): JsonFile {
    const file = this.texts.get(path) ?? new JsonFile(decodeText(this.held(path) ?? new Uint8Array()));
    this.texts.set(path, file);
    return file;
  }

  /** A line for each key, which is how the file will then grow. */
  create(path: string, value: object): void {
    this.json(path).text = `${JSON.stringify(value, undefined, 2)}\n`;
  }

  put(path: string, bytes: Uint8Array): void {
    this.wholes.set(path, bytes);
  }

  finish(): Map<string, Uint8Array> {
    const files = new Map(this.wholes);
    for (const [path, { text }] of this.texts) {
      const former = this.held(path);
      if (!former || decodeText(former) !== text) files.set(path, encodeLike(former, text));
    }
    return files;
  }
}
