import { press, run, worldOf } from './world';

export const is = (values) => Object.entries(values).map(([part, value]) => ({ part, is: value }));

export const mechanism = (fields) => ({ type: 'mechanism', id: 'it', position: [0, 0, 0.8], facing: 180, ...fields });

/** A world in which the player has just taken hold of it. */
export function atMechanism(fields, plan = {}) {
  const world = worldOf({ objects: [mechanism(fields)], ...plan });
  press(world);
  return world;
}

/** Each move is a part, and the values that it goes through. Returns the events. */
export const work = (world, ...moves) =>
  moves.flatMap(([part, ...values]) => values.flatMap((to) => run(world, 1, { work: [part, to] })));
