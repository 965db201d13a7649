// What each of a script's actions means to the checker. A new action needs a row here, and nothing else in the checker.
import { behaviourOf } from '../../actors/objectTypes';
import { PLAYER } from '../../actors/Player';
import { HIGHEST_COUNT } from '../../schema/comparisons';
import type { LevelPlan } from '../../schema/level';
import { everyAction, type Action, type ActionOf, type Verb } from '../../schema/script';
import { tideFlag } from '../../systems/tides';
import { isInZone } from '../../systems/zones';
import { stepsOfFollow, stepsOfWalk } from './actingRules';
import { stepsOfBecome, stepsOfRevert } from './guiseRules';
import type { LevelVariables } from './LevelVariables';
import { atLeast, put, type Step, type Supply } from './Story';

interface ActionRule<V extends Verb> {
  /** Without the action's own `if`. */
  steps(action: ActionOf<V>, level: LevelVariables): Step[];
  supply?(action: ActionOf<V>): Supply;
}

/** No lock, condition or way depends on it. */
const NO_BEARING = { steps: (): Step[] => [] };

const ACTION_RULES: { [V in Verb]: ActionRule<V> } = {
  set: { steps: ({ flag }, { variables }) => [put(variables.flag(flag), 1)], supply: ({ flag }) => ({ sets: [flag] }) },
  clear: { steps: ({ flag }, { variables }) => [put(variables.flag(flag), 0)] },
  count: {
    steps: ({ counter, to }, { variables }) => [put(variables.counter(counter), to)],
    supply: ({ counter }) => ({ counts: [counter] }),
  },
  add: { steps: add, supply: ({ counter }) => ({ counts: [counter] }) },
  startTimer: { steps: ({ timer }, level) => setTimer(timer, 1, level), supply: ({ timer }) => ({ starts: [timer] }) },
  stopTimer: { steps: ({ timer }, level) => setTimer(timer, 0, level) },
  // `ScriptAnalyser` lays out its lists.
  branch: NO_BEARING,
  give: { steps: (stack, { variables }) => variables.give(stack), supply: (stack) => ({ gives: [stack] }) },
  take: { steps: (stack, { variables }) => variables.take(stack), supply: ({ item }) => ({ takes: [item] }) },
  tide: { steps: ({ to }, { variables }) => variables.tide(to), supply: ({ to }) => ({ sets: [tideFlag(to)] }) },
  spawn: { steps: ({ id }, level) => [put(level.fact('shown', id), 1)] },
  remove: { steps: remove },
  open: { steps: ({ id }, level) => [put(level.fact('unlocked', id), 1), ...swing(id, 1, level)] },
  close: { steps: ({ id }, level) => swing(id, 0, level) },
  hurt: { steps: hurt },
  move: {
    steps: ({ id, to }, level) =>
      level.placingsOf(id).map(({ zone, variable }) => put(variable, Number(isInZone(zone, to)))),
  },
  teleport: { steps: (action) => [{ goes: action, if: [] }] },
  ending: { steps: () => [{ ends: true, if: [] }] },
  walk: { steps: stepsOfWalk },
  follow: { steps: stepsOfFollow },
  become: {
    steps: (action, { variables }) => stepsOfBecome(action, variables),
    supply: ({ items }) => ({ gives: items, takesAll: true }),
  },
  revert: { steps: (_, { variables }) => stepsOfRevert(variables) },
  swing: NO_BEARING,
  turn: NO_BEARING,
  look: NO_BEARING,
  hold: NO_BEARING,
  express: NO_BEARING,
  play: NO_BEARING,
  send: NO_BEARING,
  caption: NO_BEARING,
  // Each topic is a move, which `ScriptAnalyser` makes.
  talk: { steps: () => [], supply: ({ topics }) => ({ sets: topics.flatMap(({ once }) => once ?? []) }) },
  lead: NO_BEARING,
  objective: NO_BEARING,
  complete: NO_BEARING,
  wait: NO_BEARING,
  sound: NO_BEARING,
  music: NO_BEARING,
  shake: NO_BEARING,
  lights: NO_BEARING,
  scene: NO_BEARING,
  resume: NO_BEARING,
  camera: NO_BEARING,
};

const ruleOf = <V extends Verb>(action: { do: V }): ActionRule<V> => ACTION_RULES[action.do];

export const stepsOfAction = (action: Action, level: LevelVariables): Step[] => ruleOf(action).steps(action, level);

export const supplyOfAction = (action: Action): Supply => ruleOf(action).supply?.(action) ?? {};

export const actionsIn = ({ objects, triggers }: LevelPlan): Action[] =>
  everyAction([
    ...[...objects, ...triggers].flatMap(({ actions = [] }) => actions),
    ...triggers.flatMap((trigger) => trigger.else ?? []),
  ]);

function add({ counter, by, wrap }: ActionOf<'add'>, { variables }: LevelVariables): Step[] {
  const range = wrap === undefined ? { most: HIGHEST_COUNT } : { most: wrap - 1, wraps: true as const };
  return [{ variable: variables.counter(counter), by, ...range, if: [] }];
}

function setTimer(name: string, isRunning: 0 | 1, { variables }: LevelVariables): Step[] {
  const { running, expired } = variables.timer(name);
  return [put(running, isRunning), put(expired, 0)];
}

function remove({ id }: ActionOf<'remove'>, level: LevelVariables): Step[] {
  const isEnemy = level.plan.enemies.some((enemy) => enemy.id === id);
  return [put(level.fact('removed', id), 1), ...(isEnemy ? [put(level.fact('dead', id), 1)] : [])];
}

/** A lift is taken to be at both of its stops, so only a door changes. */
function swing(id: string, isOpen: 0 | 1, level: LevelVariables): Step[] {
  const isDoor = level.plan.objects.some((object) => object.id === id && behaviourOf(object) === 'door');
  return isDoor ? [put(level.fact('spent', id), isOpen)] : [];
}

function hurt({ id, damage }: ActionOf<'hurt'>, level: LevelVariables): Step[] {
  if (id === undefined) return damage >= PLAYER.health ? [{ dies: true, if: [] }] : [];
  const enemy = level.plan.enemies.find((each) => each.id === id);
  if (!enemy) return [];
  const { most, perDamage } = level.woundsOf(enemy);
  const [wounds, dead] = [level.fact('wounds', enemy.id), level.fact('dead', enemy.id)];
  const by = Math.ceil(damage * perDamage);
  return [{ variable: wounds, by, most, if: level.isThere(enemy) }, put(dead, 1, [atLeast(wounds, most)])];
}
