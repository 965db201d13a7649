// Version 1 held every enemy, object and bullet whole. What this does not read is checked by the present schema.
import * as z from 'zod/mini';
import { hashText } from '../../math/hash';
import { changesFrom, only, withKeysSorted, without, withoutEmptyLists } from '../../math/records';
import { distance, type Vec3 } from '../../math/vector';
import { place } from '../../schema/actors';
import type { PackedMemory } from '../../schema/save';
import { troddenOf } from '../../systems/MapSystem';
import { UNVISITED } from '../memory';
import { leftBehind } from './leftBehind';
import { isLoose } from './packedObjects';

const objectOf1 = z.looseObject({
  id: z.string(),
  type: z.string(),
  position: place,
  origin: place,
  active: z.boolean(),
  awaited: z.boolean(),
  solid: z.boolean(),
  fallSpeed: z.number(),
});
type ObjectOf1 = z.output<typeof objectOf1>;

const enemiesOf1 = z.array(z.looseObject({ position: place, heading: z.number() }));
const memoryOf1 = z.looseObject({
  enemies: enemiesOf1,
  waiting: enemiesOf1,
  objects: z.array(objectOf1),
  trodden: z.array(z.string().check(z.regex(/^-?\d{1,10},-?\d{1,10},-?\d{1,10}$/))),
});

export const stateOfVersion1 = z.looseObject({
  bullets: z.array(z.looseObject({ active: z.boolean() })),
  here: memoryOf1,
  elsewhere: z.array(z.looseObject({ memory: memoryOf1 })),
});

/** How version 1 began every enemy and object, whatever its row. An unbreakable crate has no health. */
const FIRST_ENEMY = {
  ...{ strideX: 0, strideZ: 0, pushX: 0, pushZ: 0, fallSpeed: 0, timer: 0, shoveX: 0, shoveZ: 0, seesPlayer: false },
  ...{ patience: 0, side: 1, blocked: 0, detours: 0, stagger: 0, legDamage: 0, burning: 0, burntBy: null },
  ...{ headless: false, faceDown: false, hasRisen: false },
};
const FIRST_OBJECT = {
  ...{ dropped: false, fallSpeed: 0, travel: 0, goal: 0, health: 0 },
  ...{ keyTurned: false, codeGiven: false, noticed: false },
};
const NEVER_SOLID = ['pickup', 'spot', 'savePoint'];
/** A save does not say which of these have a box. */
const SOMETIMES_SOLID = ['prop', 'teleporter'];
/** Metres a second. Only a fall out of the level ended at such a speed. */
const PLUMMETING = 19.5;

export function fromVersion1({ bullets, here, elsewhere, ...rest }: z.output<typeof stateOfVersion1>): object {
  return {
    ...rest,
    bullets: bullets.flatMap(({ active, ...bullet }, slot) => (active ? { ...bullet, slot } : [])),
    here: memoryFrom(here, NEVER_SOLID),
    elsewhere: elsewhere.map((visit) => ({
      ...visit,
      memory: leftBehind(memoryFrom(visit.memory, [...NEVER_SOLID, ...SOMETIMES_SOLID]) as PackedMemory),
    })),
  };
}

function memoryFrom(memory: z.output<typeof memoryOf1>, boxless: string[]): object {
  const { enemies, waiting, objects, trodden, ...state } = memory;
  const planned = objects.filter((object) => !isLoose(object));
  return withoutEmptyLists({
    ...changesFrom<object>(UNVISITED, state),
    enemies: enemies.map((enemy) => changesFrom<object>(FIRST_ENEMY, enemy)),
    // Nothing can have happened to one that has not appeared.
    waiting: waiting.map((enemy) => only(enemy, ['id', 'kind', 'health'])),
    objects: objects.filter((object) => !isGone(object)).flatMap((object) => changesIn(object, boxless)),
    // Which of them were ever hidden is not known.
    appeared: planned.flatMap((object) => (object.awaited || isGone(object) ? [] : object.id)),
    gone: planned.filter(isGone).map(({ id }) => id),
    trodden: troddenOf(trodden.map((cell) => cell.split(',').map(Number) as Vec3)),
    musicIsUnknown: true,
  });
}

const isLost = ({ active, fallSpeed }: ObjectOf1): boolean => !active && fallSpeed > PLUMMETING;
const isGone = (object: ObjectOf1): boolean => !object.active && !object.awaited && !isLost(object);

function changesIn(object: ObjectOf1, boxless: string[]): object[] {
  const { id, type, position, origin, active, awaited, solid, ...rest } = object;
  if (isLoose(object)) return active ? [{ id, type, position, ...changesFrom<object>(FIRST_OBJECT, rest) }] : [];
  const lost = isLost(object);
  const changes = {
    // A crate that has not appeared has all of its health.
    ...changesFrom<object>(FIRST_OBJECT, awaited ? without(rest, ['health']) : rest),
    ...((lost || distance(position, origin) > 0) && { position, origin }),
    ...(lost && { lost }),
    ...((type === 'crate' ? solid : active && !solid && !boxless.includes(type)) && { solid }),
  };
  return Object.keys(changes).length > 0 ? [{ id, type, ...changes }] : [];
}

export const hashOfVersion1 = (state: unknown): string => hashText(JSON.stringify(state, withKeysSorted));
