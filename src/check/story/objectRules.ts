// What each behaviour of an object means to the checker, as UseSystem and LockSystem have it.
import type { LevelObject } from '../../actors/LevelObject';
import type { Behaving, Behaviour, FieldsOf } from '../../actors/objectTypes';
import type { Lock, ObjectPlan } from '../../schema/objects';
import { nextTide, tideFlag } from '../../systems/tides';
import { supplyOfMechanism, usesOfMechanism } from './mechanismRule';
import { usesOfPerson } from './actingRules';
import type { ScriptAnalyser } from './ScriptAnalyser';
import { atLeast, none, put, type Move, type Step, type Supply, type Test } from './Story';

/** One way of using an object. Its flag and its actions follow, unless it is given a script of its own. */
type Use = Pick<Move, 'label'> & Partial<Move>;

interface ObjectRule<B extends Behaviour> {
  uses(object: FieldsOf<B>, analyser: ScriptAnalyser): Use[];
  /** Beside what its `sets` and its `actions` supply. */
  supply?(object: FieldsOf<B>): Supply;
  /** It is out of the way once it is spent. */
  canBeCleared?(object: FieldsOf<B>): boolean;
  /** It is taken never to be in the way, and to go into any zone. */
  isPushable?(object: FieldsOf<B>): boolean;
}

const justUse = ({ id }: { id: string }): Use[] => [{ label: `use "${id}"` }];
const SCENERY = { uses: (): Use[] => [] };

const OBJECT_RULES: { [B in Behaviour]: ObjectRule<B> } = {
  pickup: {
    uses: (pickup, analyser) => [
      {
        label: `take "${pickup.id}"`,
        spent: analyser.fact('spent', pickup.id),
        first: analyser.variables.give(pickup),
      },
    ],
    supply: (pickup) => ({ gives: [pickup] }),
  },
  door: {
    uses: ({ id }, analyser) => [{ label: `open "${id}"`, spent: analyser.fact('spent', id) }],
    canBeCleared: () => true,
  },
  teleporter: {
    uses: (way) => [{ label: `go through "${way.id}" to ${way.level}`, first: [{ goes: way, if: [] }] }],
  },
  crate: {
    uses: usesOfCrate,
    supply: ({ holds }) => ({ gives: holds && [holds] }),
    canBeCleared: ({ health }) => health > 0,
    isPushable: ({ pushable }) => pushable,
  },
  spot: {
    uses: ({ id, once }, analyser) => [{ label: `use "${id}"`, spent: once ? analyser.fact('spent', id) : undefined }],
  },
  lever: { uses: usesOfLever },
  valve: { uses: usesOfValve, supply: ({ tides }) => ({ sets: tides.map(tideFlag) }) },
  trunk: { uses: (trunk, analyser) => [...justUse(trunk), ...withdrawalsFrom(trunk, analyser)] },
  mechanism: { uses: usesOfMechanism, supply: supplyOfMechanism },
  lift: { uses: justUse },
  savePoint: { uses: justUse },
  person: { uses: usesOfPerson },
  prop: SCENERY,
  raft: SCENERY,
};

const ruleOf = <B extends Behaviour>(object: { behaviour: B }): ObjectRule<B> => OBJECT_RULES[object.behaviour];

export const supplyOfObject = (object: Behaving): Supply => ruleOf(object).supply?.(object) ?? {};
export const supplyOfLock = ({ wants }: ObjectPlan & Lock): Supply => ({ takes: wants?.consumed ? [wants.item] : [] });
export const canBeCleared = (object: Behaving): boolean => ruleOf(object).canBeCleared?.(object) ?? false;
export const isPushable = (object: Behaving): boolean => ruleOf(object).isPushable?.(object) ?? false;

/** `there` tests that the object is in the level. */
export function objectMoves(analyser: ScriptAnalyser, object: LevelObject, path: string, there: Test[]): Move[] {
  const event = { label: '', path, position: object.position };
  const sets = object.sets === undefined ? [] : [put(analyser.variables.flag(object.sets), 1)];
  const script = analyser.script(object.actions, event);
  const uses = ruleOf(object).uses(object, analyser);
  return waysPastLock(analyser, object).flatMap((way) =>
    uses.map((use) => ({
      ...event,
      object,
      script,
      ...use,
      if: [...there, ...way.if, ...(use.if ?? [])],
      first: [...way.first, ...(use.script ? [] : sets), ...(use.first ?? [])],
    })),
  );
}

/** Every code is taken to be known. A key is needed once, which matters only if the lock can outlast the key. */
function waysPastLock(analyser: ScriptAnalyser, lock: LevelObject & Lock): { if: Test[]; first: Step[] }[] {
  const { id, key, wants } = lock;
  const items = [key, wants?.item].filter((item) => item !== undefined);
  const tests = analyser.tests(lock.if);
  const unlocked = analyser.fact('unlocked', id);
  if (items.length === 0 || unlocked.initial > 0) return [{ if: tests, first: [] }];
  const { variables } = analyser;
  const canBeLost = items.some((item) => variables.canBeLost(item));
  const hasAll = items.map((item) => atLeast(variables.item(item)));
  const withKey = wants?.consumed
    ? {
        if: [...tests, ...hasAll, none(unlocked)],
        first: [put(unlocked, 1), ...variables.take({ item: wants.item, count: 1 })],
      }
    : { if: [...tests, ...hasAll], first: canBeLost ? [put(unlocked, 1)] : [] };
  const without = { if: [...tests, atLeast(unlocked)], first: [] };
  return canBeLost || analyser.isTargetOf('open', id) ? [withKey, without] : [withKey];
}

function usesOfCrate({ id, health, holds }: FieldsOf<'crate'>, analyser: ScriptAnalyser): Use[] {
  if (health === 0) return [];
  const { variables } = analyser;
  const broken = analyser.fact('spent', id);
  const breaking = { label: `break "${id}"`, spent: broken, if: [atLeast(variables.armed)] };
  if (!holds) return [breaking];
  const held = { spent: analyser.fact('spent', `${id}/held`), first: variables.give(holds), script: [] };
  return [breaking, { label: `take what "${id}" held`, if: [atLeast(broken)], ...held }];
}

function usesOfLever({ id, sets }: FieldsOf<'lever'>, { variables }: ScriptAnalyser): Use[] {
  const flag = variables.flag(sets);
  return [
    { label: `pull "${id}"`, if: [none(flag)] },
    { label: `pull "${id}" back`, if: [atLeast(flag)], first: [put(flag, 0)], script: [] },
  ];
}

/** One for each tide that it may be found at, and one for none. */
function usesOfValve({ id, tides }: FieldsOf<'valve'>, { variables }: ScriptAnalyser): Use[] {
  const flags = variables.game.tides.map(tideFlag);
  return [...flags.map((flag) => [flag]), []].map((now, index) => {
    const next = nextTide({ flags: now, game: variables.game }, tides);
    const earlier = flags.slice(0, index).map((flag) => none(variables.flag(flag)));
    const tests = [...earlier, ...now.map((flag) => atLeast(variables.flag(flag)))];
    return { label: `turn "${id}" to the tide "${next}"`, if: tests, first: variables.tide(next) };
  });
}

/** Only a save has anything in the trunk, since the search puts nothing there. */
const withdrawalsFrom = ({ id }: FieldsOf<'trunk'>, { variables }: ScriptAnalyser): Use[] =>
  variables.trunk.map((stack, index) => ({
    label: `take "${stack.item}" from "${id}"`,
    spent: variables.variable('withdrawn', String(index)),
    first: variables.give(stack),
  }));
