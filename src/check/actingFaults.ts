// Directions that cannot be followed: given to the wrong kind of thing, to a mark with no floor, or for a missing clip.
import * as z from 'zod/mini';
import type { DepthMap } from '../depth/DepthMap';
import { floorNear, placedClear } from '../depth/floors';
import type { ModelUse } from '../project/models';
import { THE_PLAYER } from '../schema/acting';
import type { LevelPlan } from '../schema/level';
import type { Action, Verb } from '../schema/script';
import { describePoint, type Fault } from './Finding';

const ACTORS = { kinds: [THE_PLAYER, 'enemy', 'person'], what: 'the player, an enemy or a person' };
const TAKERS: Partial<Record<Verb, { kinds: string[]; what: string }>> = {
  ...{ walk: ACTORS, turn: ACTORS, look: ACTORS, hold: ACTORS, express: ACTORS },
  play: { kinds: [...ACTORS.kinds, 'prop'], what: 'an actor or a prop' },
  follow: { kinds: ['person'], what: 'a person' },
  swing: { kinds: ['prop'], what: 'a prop' },
};

interface Direction {
  action: Action;
  who: string;
  path: string;
}

export function actingFaults(plan: LevelPlan, map: DepthMap | undefined): Fault[] {
  const kinds = new Map([
    ...plan.objects.map(({ id, type }): [string, string] => [id, type]),
    ...plan.enemies.map(({ id }): [string, string] => [id, 'enemy']),
    [THE_PLAYER, THE_PLAYER],
  ]);
  return directionsIn(plan).flatMap(({ action, who, path }): Fault[] => {
    const [kind, takers] = [kinds.get(who), TAKERS[action.do]];
    if (kind !== undefined && takers && !takers.kinds.includes(kind))
      return [{ path, cause: `"${action.do}" needs ${takers.what}, and "${who}" is not` }];
    if (action.do === 'turn' && (action.at ?? action.point ?? action.facing) === undefined)
      return [{ path, cause: 'it needs "at", "point" or "facing"' }];
    if (action.do !== 'walk' || !map || floorNear(map, placedClear(map, action.to), map.step)) return [];
    return [{ path: `${path}.to`, cause: `there is no floor at ${describePoint(action.to)}`, position: action.to }];
  });
}

/** Each clip that the level names, with the model that must have it. `modelOf` knows the player and the enemies. */
export function clipsIn(
  plan: LevelPlan,
  modelOf: (who: string) => string | undefined,
): (ModelUse & { clip: string })[] {
  const asked = [
    ...directionsIn(plan).flatMap(({ action, who, path }) =>
      'clip' in action ? { who, path, clip: action.clip } : [],
    ),
    ...plan.objects.flatMap((object, index) => [
      { who: object.id, path: `objects[${index}]`, clip: 'clip' in object ? object.clip : undefined },
      { who: THE_PLAYER, path: `objects[${index}].work`, clip: 'work' in object ? object.work?.clip : undefined },
    ]),
  ];
  return asked.flatMap(({ who, path, clip }) => {
    const model = modelOf(who) ?? plan.objects.find(({ id }) => id === who)?.model;
    return clip === undefined || model === undefined ? [] : { model, clip, path: `${path}.clip` };
  });
}

/** Wherever they are: in a branch, a conversation or a mechanism as well. */
function directionsIn(value: unknown, path: (string | number)[] = []): Direction[] {
  if (typeof value !== 'object' || value === null) return [];
  const action = value as Action;
  if (!('do' in value && action.do in TAKERS))
    return Object.entries(value).flatMap(([key, inner]) =>
      directionsIn(inner, [...path, Array.isArray(value) ? +key : key]),
    );
  const who = ('who' in action ? action.who : 'id' in action ? action.id : undefined) ?? THE_PLAYER;
  return [{ action, who, path: z.core.toDotPath(path) }];
}
