// A first value for any field: one that its schema accepts, and that means something in this game.
import * as z from 'zod/mini';
import { add, subtract, type Vec3 } from '../../math/vector';
import { colour, point, zone } from '../../schema/fields';
import type { NameKind } from '../../schema/names';
import { style } from '../../schema/scenery';
import type { Row } from '../document/json';
import type { IconName } from '../icons';
import { phrase, type EditorTextKey } from '../text';
import type { JsonFile } from './Edit';
import { freeName } from './freeName';
import { kitNamesFor, namesFor, type Scope } from './names';
import { tidy } from './places';
import { bare, choicesOf, definitionOf, isNeeded, nameKindOf, shapeOf, variantsOf, type Schema } from './schemas';

const NUMBERS_TO_TRY = [1, 0, 2, 10, 100];
/** Where 1 would be a poor start. */
const FIRST_VALUES: Row = {
  rise: 3,
  damage: 10,
  health: 40,
  heals: 30,
  toward: [1, 0.8, 0.3],
  code: '1234',
  file: 'pictures/picture.png',
};
const FIRST_COLOUR = '#8a9096';
const SHOT = { eye: [1.2, 1.8, 1.2] as Vec3, target: [0, 1, 0] as Vec3 };
const ZONE_REACH: Vec3 = [1, 1, 1];

/** Where a new value goes. A name that leads nowhere yet may be given a row in `gameFile`. */
export interface BlankContext extends Scope {
  near: Vec3;
  gameFile: JsonFile;
}

/** Adds a row to game.json, and gives its name. */
export interface RowFactory {
  label: EditorTextKey;
  make(gameFile: JsonFile): string;
}

export const accepts = (schema: Schema, value: unknown): boolean => z.safeParse(schema, value).success;

export function blankOf(field: Schema, place: BlankContext): unknown {
  const { schema, fallback } = bare(field);
  const known = [fallback, FIRST_VALUES[place.key]].find((value) => value !== undefined && accepts(schema, value));
  const nameKind = nameKindOf(schema);
  if (nameKind) return firstName(nameKind, place);
  if (known !== undefined) return known;
  if (schema === point) return add(place.near, offsetOf(place)).map(tidy);
  if (schema === zone) return zoneRound(place.near);
  if (schema === colour) return FIRST_COLOUR;
  if (schema === style) return 'brick';
  const definition = definitionOf(schema);
  switch (definition.type) {
    case 'object':
      return blankRow(schema, place);
    case 'union':
      return blankOf(definition.options[0], place);
    case 'tuple':
      return definition.items.map((item) => blankOf(item, place));
    case 'array':
      return accepts(schema, []) ? [] : [blankOf(definition.element, place)];
    case 'record':
      return {};
    case 'number':
      return NUMBERS_TO_TRY.find((number) => accepts(schema, number));
    case 'boolean':
      return true;
    case 'enum':
    case 'literal':
      return choicesOf(schema)[0];
    case 'string':
      return kitNamesFor(place)?.[0] ?? place.key;
    default:
      throw new Error(`"${place.key}" is a ${definition.type}, for which the editor has no first value.`);
  }
}

/** Only what a row must have. Whatever of `given` suits it is kept. */
export function blankRow(schema: Schema, place: BlankContext, given: Row = {}): Row {
  const row: Row = {};
  for (const [key, field] of Object.entries(shapeOf(schema, given))) {
    if (given[key] !== undefined && accepts(field, given[key])) row[key] = given[key];
    else if (isNeeded(field)) row[key] = blankOf(field, { ...place, key, row });
  }
  // A rule may ask for one of several optional fields.
  const completed = (): Row[] =>
    Object.entries(shapeOf(schema, given)).map(([key, field]) => ({
      [key]: blankOf(field, { ...place, key, row }),
      ...row,
    }));
  return accepts(schema, row) ? row : (completed().find((each) => accepts(schema, each)) ?? row);
}

export const blankVariant = (union: Schema, variant: string, place: BlankContext, given: Row = {}): Row =>
  blankRow(union, place, { ...given, [variantsOf(union)?.tag ?? '']: variant });

/** A shot needs its eye apart from its target. */
const offsetOf = ({ key, row }: BlankContext): Vec3 =>
  key === 'target' ? SHOT.target : key === 'position' && (row.do === 'camera' || row.target) ? SHOT.eye : [0, 0, 0];

function firstName(kind: NameKind, place: BlankContext): string {
  if (kind === 'text') return phrase('blank.text');
  if (kind === 'ending') return newEnding(place.gameFile);
  const names = namesFor(kind, place);
  if (kind === 'flag' || (kind === 'counter' && names.length === 0)) return freeName(kind, names);
  if (kind === 'timer' && names.length === 0)
    return addRow(place.gameFile, 'timers', 'timer', { seconds: 60, clock: true });
  if (kind === 'objective' && names.length === 0)
    return addRow(place.gameFile, 'objectives', 'objective', { text: phrase('blank.text') });
  const elsewhere = kind === 'level' ? names.find((name) => name !== place.levelId) : undefined;
  return elsewhere ?? names.at(0) ?? kind;
}

export function newEnding(gameFile: JsonFile): string {
  return addRow(gameFile, 'endings', 'the-end', { title: phrase('blank.ending'), pages: [phrase('blank.endingPage')] });
}

function newKey(gameFile: JsonFile): string {
  return addRow(gameFile, 'items', 'key', { name: phrase('blank.key'), model: 'key', kind: 'key' });
}

function newNote(gameFile: JsonFile): string {
  const note = { name: phrase('blank.note'), model: 'document', kind: 'document', pages: [phrase('blank.text')] };
  return addRow(gameFile, 'items', 'note', note);
}

/** Offered beside a game's own items. No name may start with a dot, so none is taken for one of these. */
export const NEW_ITEMS = new Map<string, RowFactory & { icon: IconName }>([
  ['.key', { label: 'form.newKey', icon: 'pickup', make: newKey }],
  ['.note', { label: 'form.newNote', icon: 'note', make: newNote }],
]);

function addRow(gameFile: JsonFile, table: string, stem: string, row: Row): string {
  const name = freeName(stem, Object.keys(gameFile.get([table]) ?? {}));
  gameFile.set([table, name], row);
  return name;
}

const zoneRound = (middle: Vec3): Row => ({
  from: subtract(middle, ZONE_REACH).map(tidy),
  to: add(middle, ZONE_REACH).map(tidy),
});
