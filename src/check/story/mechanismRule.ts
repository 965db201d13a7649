// What a mechanism means to the search for dead ends. Only what the rest of the game can tell of it becomes a variable.
import { hasAnswer } from '../../actors/mechanism';
import type { FieldsOf } from '../../actors/objectTypes';
import { rewardOf } from '../../systems/MechanismSystem';
import { explore, solvableIn, type Exploration } from '../mechanisms/explore';
import { flagsIn } from '../mechanisms/groups';
import { describeMove, isFelt, MOST_WAYS } from '../mechanisms/mechanismFaults';
import { positionsOf } from '../mechanisms/positions';
import type { ScriptAnalyser } from './ScriptAnalyser';
import { atLeast, none, put, type Move, type Step, type Supply, type Test } from './Story';

type Use = Pick<Move, 'label' | 'if' | 'first' | 'script'>;
type Plan = FieldsOf<'mechanism'>;

export const supplyOfMechanism = (plan: Plan): Supply => ({
  sets: flagsIn(plan).map(({ flag }) => flag),
  takes: (plan.pieces ?? []).flatMap(({ item }) => item ?? []),
});

export function usesOfMechanism(plan: Plan, analyser: ScriptAnalyser): Use[] {
  const { id } = plan;
  const workings = analyser.workings.get(id);
  if (workings?.isSolved) return [];
  const solved = analyser.variables.variable('solved', analyser.level, id);
  const path = `objects[${analyser.plan.objects.findIndex((object) => object.id === id)}]`;
  const reward = [put(solved, 1), ...analyser.script(rewardOf(plan), { label: '', path, position: plan.position })];
  const groups = explore(plan, workings).map((found, index) => logicOf(found, `${index}`, plan, analyser, reward));
  const ready = groups.map(({ isReady }) => isReady);
  const solving =
    hasAnswer(plan) && ready.every((tests) => tests !== undefined)
      ? [{ label: `solve "${id}"`, if: ready.flat(), first: [], script: reward }]
      : [];
  // To look at it is enough to turn its key.
  const looking = { label: `use "${id}"`, if: [], first: [], script: [] };
  const uses = [looking, ...groups.flatMap((group) => group.uses), ...solving];
  return uses.map((use) => ({ ...use, if: [none(solved), ...use.if] }));
}

/** `isReady` tests that the group can be put right unnoticed. With none, it never can. */
function logicOf(
  { group, states, solvesAtOnce }: Exploration,
  name: string,
  { id }: Plan,
  { variables, level }: ScriptAnalyser,
  reward: Step[],
): { uses: Use[]; isReady: Test[] | undefined } {
  if (states && !isFelt(group, states)) return { uses: [], isReady: solvableIn(states)[0] ? [] : undefined };
  const flags = flagsIn(group).map(({ flag }) => variables.flag(flag));
  const positions = states && positionsOf(states);
  // That it is not proved is a fault of its own, so nothing more is blamed on it.
  if (!positions || positions.flatMap(({ ways }) => ways).length > MOST_WAYS) {
    const steps = flags.flatMap((flag) => [put(flag, 0), put(flag, 1)]);
    return { uses: steps.map((step) => ({ label: `work "${id}"`, if: [], first: [step], script: [] })), isReady: [] };
  }
  const [position, ready] = ['position', 'ready'].map((what) => variables.variable(what, level, id, name));
  ready.initial = Number(positions[0].canBeRight);
  const uses = positions.flatMap((from, index) =>
    from.ways.map((way): Use => {
      const { next, item } = way;
      const to = positions[next];
      return {
        label: `${describeMove(group, way)} in "${id}"`,
        if: [{ variable: position, least: index, most: index }, ...(item ? [atLeast(variables.item(item))] : [])],
        first: [
          put(position, next),
          put(ready, Number(to.canBeRight)),
          ...flags.flatMap((flag, at) => (to.flags[at] === from.flags[at] ? [] : put(flag, Number(to.flags[at])))),
          ...(item ? variables.take({ item, count: 1 }) : []),
        ],
        script: solvesAtOnce && to.canBeRight ? reward : [],
      };
    }),
  );
  return { uses, isReady: [atLeast(ready)] };
}
