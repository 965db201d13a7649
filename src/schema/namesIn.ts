import type * as z from 'zod/mini';
import { NAMES, type NameKind } from './names';

/** One use of a name in a file. `owner` is the object that holds it. */
export interface Mention {
  kind: NameKind;
  name: string;
  path: (string | number)[];
  owner: Record<string, unknown>;
}

type Schema = z.core.$ZodType;
type Fields = Record<string, unknown>;

const KINDS = new Map<Schema, NameKind>(Object.entries(NAMES).map(([kind, schema]) => [schema, kind as NameKind]));

/** Every name in a value that has passed its schema. A new field needs no code here, nor in what checks names. */
export function namesIn(schema: Schema, value: unknown): Mention[] {
  const found: Mention[] = [];
  const visit = (part: Schema, held: unknown, path: Mention['path'], owner: Fields): void => {
    if (held === undefined || held === null) return;
    const kind = KINDS.get(part);
    if (kind) found.push({ kind, name: held as string, path, owner });
    const { def } = (part as z.core.$ZodTypes)._zod;
    if ('innerType' in def) return visit(def.innerType, held, path, owner);
    if (def.type === 'union') {
      const option = def.options.find((each) => isOptionFor(each, held));
      return option && visit(option, held, path, owner);
    }
    if (typeof held !== 'object') return;
    for (const [key, child] of Object.entries(held)) {
      const inner = schemaOf(def, key);
      if (!inner) continue;
      if (Array.isArray(held)) visit(inner, child, [...path, Number(key)], owner);
      else visit(inner, child, [...path, key], held as Fields);
    }
  };
  visit(schema, value, [], {});
  return found;
}

/** The key that a name is written under, whether alone or in a list. */
export const fieldOf = ({ path }: Mention): string | undefined => path.findLast((key) => typeof key === 'string');

/** The keys that the object at a path may have. The value need not have passed its schema. */
export function keysAt(schema: Schema | undefined, value: unknown, path: readonly PropertyKey[]): string[] {
  if (!schema || typeof value !== 'object' || value === null) return [];
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if ('innerType' in def) return keysAt(def.innerType, value, path);
  if (def.type === 'union')
    return keysAt(
      def.options.find((each) => isOptionFor(each, value)),
      value,
      path,
    );
  if (path.length === 0) return def.type === 'object' ? Object.keys(def.shape) : [];
  const key = String(path[0]);
  return keysAt(schemaOf(def, key), (value as Fields)[key], path.slice(1));
}

function schemaOf(def: z.core.$ZodTypes['_zod']['def'], key: string): Schema | undefined {
  if (def.type === 'object') return def.shape[key];
  if (def.type === 'array') return def.element;
  if (def.type === 'tuple') return def.items[Number(key)];
  return def.type === 'record' ? def.valueType : undefined;
}

/** By the literal fields that tell a union's options apart. */
const isOptionFor = ({ _zod }: Schema, value: unknown): boolean =>
  Object.entries(_zod.propValues ?? {}).every(([key, allowed]) => allowed.has((value as Fields)[key] as string));
