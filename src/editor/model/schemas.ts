// Reads the files' schemas, so that the editor needs no code of its own for any field.
import type * as z from 'zod/mini';
import { NAMES, type NameKind } from '../../schema/names';
import { isList, isRow, valueAt, type Path } from '../document/json';

export type Schema = z.core.$ZodType;
export type SchemaShape = Readonly<Record<string, Schema>>;

export const definitionOf = (schema: Schema): z.core.$ZodTypes['_zod']['def'] => (schema as z.core.$ZodTypes)._zod.def;

/** A field without the wrappers that say how it may be left out. */
export interface Bare {
  schema: Schema;
  isRequired: boolean;
  isNullable: boolean;
  /** What it is taken to be when it is left out. */
  fallback?: unknown;
}

export function bare(schema: Schema): Bare {
  const definition = definitionOf(schema);
  switch (definition.type) {
    case 'optional':
      return { ...bare(definition.innerType), isRequired: false };
    case 'default':
    case 'prefault':
      return { ...bare(definition.innerType), isRequired: false, fallback: definition.defaultValue };
    case 'nullable':
      return { ...bare(definition.innerType), isNullable: true };
    case 'lazy':
      return bare(definition.getter());
    case 'pipe':
      return bare(definition.in);
    default:
      return { schema, isRequired: true, isNullable: false };
  }
}

export const nameKindOf = (schema: Schema): NameKind | undefined =>
  (Object.keys(NAMES) as NameKind[]).find((kind) => NAMES[kind] === schema);

/** A spawn may be left out, but its level need not have the one that is then meant. */
export const isNeeded = (field: Schema): boolean =>
  bare(field).isRequired || nameKindOf(bare(field).schema) === 'spawn';

/** The kinds of row that a union allows, by the value of the key that tells them apart. */
export interface Variants {
  tag: string;
  options: Map<string, Schema>;
}

export function variantsOf(schema: Schema): Variants | undefined {
  const definition = definitionOf(schema);
  if (definition.type !== 'union' || !('discriminator' in definition)) return undefined;
  const tag = String(definition.discriminator);
  const named = definition.options.map((option) => [choicesOf(shapeOf(option)[tag])[0], option] as const);
  return { tag, options: new Map(named) };
}

/** A row's fields. For a union they are those of the kind that `value` is. */
export function shapeOf(schema: Schema, value?: unknown): SchemaShape {
  const definition = definitionOf(schema);
  if (definition.type === 'object') return definition.shape;
  const variants = variantsOf(schema);
  const option = variants?.options.get(String(valueAt(value, [variants.tag])));
  return option ? shapeOf(option) : {};
}

export function choicesOf(schema: Schema): string[] {
  const definition = definitionOf(schema);
  if (definition.type === 'enum') return Object.values(definition.entries).map(String);
  return definition.type === 'literal' ? definition.values.map(String) : [];
}

function memberOf(holder: Schema, value: unknown, key: string | number): Schema | undefined {
  const { schema } = bare(holder);
  const definition = definitionOf(schema);
  if (definition.type === 'array') return definition.element;
  if (definition.type === 'tuple') return definition.items[key as number];
  return definition.type === 'record' ? definition.valueType : shapeOf(schema, value)[key];
}

export function schemaAt(root: Schema, value: unknown, path: Path): Schema {
  return path.reduce((holder, key, depth) => {
    const member = memberOf(holder, valueAt(value, path.slice(0, depth)), key);
    if (!member) throw new Error(`No schema has ${path.join('.')}.`);
    return member;
  }, root);
}

export interface Found {
  schema: Schema;
  value: unknown;
  path: Path;
}

/** A value and all that is in it, each with its bare schema. Nothing inside what `isLeaf` takes is visited. */
export function* walk(
  holder: Schema,
  value: unknown,
  path: Path,
  isLeaf: (schema: Schema) => boolean,
): Generator<Found> {
  const { schema } = bare(holder);
  if (value === undefined) return;
  if (isLeaf(schema)) {
    yield { schema, value, path };
    return;
  }
  const members = isList(value) ? [...value.entries()] : isRow(value) ? Object.entries(value) : [];
  for (const [key, member] of members) {
    const memberSchema = memberOf(schema, value, key);
    if (memberSchema) yield* walk(memberSchema, member, [...path, key], isLeaf);
  }
}
