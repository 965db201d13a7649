// The bot at a mechanism. It finds its moves by the checker's search, and makes them with a player's commands.
import { triesOf, valuesOf } from '../../src/actors/mechanism';
import type { World } from '../../src/actors/World';
import { explore, wayTo } from '../../src/check/mechanisms/explore';
import { heldMechanism, type HeldMechanism } from '../../src/systems/MechanismSystem';
import { use, type Job, type Steps } from './jobs';

/** Between moves, so that a replay can be followed. */
const PAUSE_TICKS = 8;

function* work(world: World, part: string, to: number): Steps {
  const events = yield { work: [part, to] };
  if (!events.some(({ type }) => type === 'partMoved')) throw new Error(`"${part}" would not go to ${to}`);
  for (let left = PAUSE_TICKS; left > 0 || heldMechanism(world)?.workings.busy; left--) yield {};
}

const at = (id: string, handle: (world: World, mechanism: HeldMechanism) => Steps): Job =>
  function* (world, fighter) {
    yield* use(id)(world, fighter);
    const mechanism = heldMechanism(world);
    if (!mechanism) throw new Error(`"${id}" is not a mechanism`);
    yield* handle(world, mechanism);
    while (heldMechanism(world)) yield { leave: true };
  };

export const solve = (id: string): Job =>
  at(id, function* (world, mechanism) {
    for (const { states } of explore(mechanism, mechanism.workings)) {
      const answer = states?.find(({ isRight }) => isRight);
      if (!answer) throw new Error(`"${id}" cannot be solved`);
      for (const { part, to } of wayTo(answer)) yield* work(world, part, to);
    }
    const tries = triesOf(mechanism);
    if (tries) yield* work(world, tries.id, 0);
    if (!mechanism.workings.isSolved) throw new Error(`"${id}" is not solved`);
  });

/** Moves each part in turn to a value: one that turns or slides, a stop at a time. */
export const arrange = (id: string, ...settings: [part: string, value: number][]): Job =>
  at(id, function* (world, mechanism) {
    for (const [part, value] of settings) {
      const isStepped = mechanism.parts.some((each) => 'stops' in each && each.id === part);
      const now = (): number => valuesOf(mechanism, mechanism.workings).get(part) ?? 0;
      while (now() !== value) yield* work(world, part, isStepped ? now() + Math.sign(value - now()) : value);
    }
  });
