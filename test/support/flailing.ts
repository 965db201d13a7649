import { IDLE } from '../../src/actors/Command';
import { random, randomStream } from '../../src/math/random';

/** Random commands without end. Each is held for a while, as a person would hold it, so that things get done. */
export function* flailing(seed, items) {
  const chance = randomStream(seed);
  const oneOf = (list) => list[Math.floor(random(chance) * list.length)];
  for (;;) {
    const held = {
      ...IDLE,
      forward: oneOf([1, 1, 0, -1]),
      turn: oneOf([0, 0, 1, -1]),
      run: random(chance) < 0.5,
      aim: random(chance) < 0.3,
    };
    for (let count = 0; count < 20; count++) yield { ...held, action: random(chance) < 0.15 };
    const item = oneOf(items);
    const choices = [{ use: item }, { use: item }, { drop: item }, { store: item }, { fetch: item }, { code: '1961' }];
    const presses = [{ combine: [item, oneOf(items)] }, { reload: true }, { flashlight: true }, { skip: true }];
    if (random(chance) < 0.4) yield { ...IDLE, ...oneOf([...choices, ...presses]) };
  }
}
