import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { en } from 'zod/locales';
import * as z from 'zod/mini';
import { checkByteCount, MOST_BYTES_OF } from './fileSizes';
import { InputError } from './InputError';
import { strictText } from './text';

const MAX_FAULTS_SHOWN = 5;
/** Conditions and actions can hold their own kind, and all that reads them is recursive. */
const DEEPEST = 200;
const TOO_DEEP = 'its brackets are nested too deeply';

z.config(en());

/** Reads JSON as people save it (byte-order mark, comments, trailing commas) and holds it to a schema. */
export function readJson<Schema extends z.ZodMiniType>(
  file: string,
  bytes: Uint8Array,
  schema: Schema,
): z.output<Schema> {
  return validate(file, parseJson(file, bytes), schema);
}

/** The value as it is written, held to no schema. */
export function parseJson(file: string, bytes: Uint8Array): unknown {
  checkByteCount(file, bytes.length, MOST_BYTES_OF.json);
  return parseLeniently(file, strictText({ name: file, bytes }));
}

export function validate<Schema extends z.ZodMiniType>(file: string, value: unknown, schema: Schema): z.output<Schema> {
  const result = z.safeParse(schema, value);
  if (result.success) return result.data;
  const faults = result.error.issues
    .slice(0, MAX_FAULTS_SHOWN)
    .map(({ path, message }) => (path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message));
  throw new InputError(file, faults.join('; '));
}

function parseLeniently(file: string, text: string): unknown {
  if (text.trim() === '') throw new InputError(file, 'it is empty');
  const errors: ParseError[] = [];
  let value: unknown;
  try {
    value = parse(text, errors, { allowTrailingComma: true });
  } catch (error) {
    if (error instanceof RangeError) throw new InputError(file, TOO_DEEP);
    throw error;
  }
  if (isDeeperThan(value, DEEPEST)) throw new InputError(file, TOO_DEEP);
  if (errors.length === 0) return value;
  const lines = text.slice(0, errors[0].offset).split(/\r\n|\r|\n/);
  const cause = printParseErrorCode(errors[0].error)
    .replace(/\B(?=[A-Z])/g, ' ')
    .toLowerCase();
  throw new InputError(file, `line ${lines.length}, column ${lines[lines.length - 1].length + 1}: not JSON (${cause})`);
}

const isDeeperThan = (value: unknown, depth: number): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (depth === 0 || Object.values(value).some((each) => isDeeperThan(each, depth - 1)));
