import { visit } from 'jsonc-parser';
import * as z from 'zod/mini';
import { quoted } from './importing/faults';
import type { SourceFile } from './importing/ImportJob';
import { strictText } from './text';

export interface RepeatedKey {
  /** As in `objects[2].key`. */
  path: string;
  cause: string;
}

const MOST_REPORTED = 20;

/** JSON lets an object have one key twice, and every reader then drops the first value, however long a list it is. */
export function repeatedKeys(file: SourceFile): RepeatedKey[] {
  const repeats: RepeatedKey[] = [];
  /** For each object that is open, the line of each of its keys. */
  const open: Map<string, number>[] = [];
  visit(strictText(file), {
    onObjectBegin: () => void open.push(new Map()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty(key, _offset, _length, linesBefore, _column, pathToObject) {
      const lines = open[open.length - 1];
      const [earlier, line] = [lines.get(key), linesBefore + 1];
      lines.set(key, line);
      if (earlier === undefined || repeats.length === MOST_REPORTED) return;
      repeats.push({
        path: z.core.toDotPath([...pathToObject(), key]),
        cause: `line ${line} repeats the key ${quoted(key)}, so its value on line ${earlier} is ignored; join the two`,
      });
    },
  });
  return repeats;
}
