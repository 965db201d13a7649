// Small seeded games of two levels, each with a conversation that has replies, conditions and ways out of the level.
import { random, randomStream } from '../../src/math/random';
import { END, to } from './stories';

export function randomTalks(seed) {
  const stream = randomStream(seed);
  const oneOf = (...choices) => choices[Math.floor(random(stream) * choices.length)];
  const perhaps = (chance, keys) => (random(stream) < chance ? keys : {});
  const some = (most, make) => Array.from({ length: 1 + Math.floor(random(stream) * most) }, make);
  const flag = () => oneOf('x', 'y', 'z');
  const tested = () => ({ [oneOf('set', 'clear', 'clear')]: [flag()] });
  const effect = () => ({ do: oneOf('set', 'set', 'clear'), flag: flag(), ...perhaps(0.2, { if: tested() }) });
  const topic = (depth, other) => ({
    text: 'Well?',
    ...{ ...perhaps(0.3, { if: tested() }), ...perhaps(0.4, { once: flag() }), ends: random(stream) < 0.5 },
    actions: oneOf([], [effect()], [effect()], depth > 0 ? script(depth - 1, other) : [], [
      { do: 'teleport', level: other, if: tested() },
    ]),
  });
  const script = (depth, other) => [
    { do: 'talk', topics: some(3, () => topic(depth, other)), ...perhaps(0.2, { if: tested() }) },
    ...oneOf([], [effect()]),
  ];
  const level = (other, last) => ({
    spawns: { default: { position: [0, 0, -1.2] } },
    objects: [
      { type: 'spot', once: random(stream) < 0.3, actions: script(1, other) },
      { ...to(other), ...perhaps(0.3, { if: tested() }) },
      ...last,
    ].map((each, index) => ({ ...each, id: `o${index}`, position: [2.2 * index, 0, 0] })),
  });
  return { a: level('b', []), b: level('a', [{ type: 'spot', actions: [END], if: { set: ['x'], clear: ['y'] } }]) };
}
