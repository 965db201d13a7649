import { parse } from 'jsonc-parser';
import { strictText } from '../../formats/text';
import { renameKey, setIn } from '../document/editJson';
import { isList, valueAt, type Path } from '../document/json';

const FIRST_BYTE_OF_MARK = 0xef;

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

  /** It throws for a file that is not UTF-8, which could not be written back whole. */
  json(path: string): JsonFile {
    const file = this.texts.get(path) ?? new JsonFile(this.textOf(path));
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
      // Older Windows editors need their byte-order mark back, to know the file for UTF-8.
      const mark = former?.[0] === FIRST_BYTE_OF_MARK ? '\ufeff' : '';
      if (!former || this.textOf(path) !== text) files.set(path, new TextEncoder().encode(mark + text));
    }
    return files;
  }

  private textOf(path: string): string {
    return strictText({ name: path, bytes: this.held(path) ?? new Uint8Array() });
  }
}
