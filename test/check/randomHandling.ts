// Small seeded games in which locks want items, and items have backs and catches.
import { random, randomStream } from '../../src/math/random';
import { END, keyNamed, STORY_GAME } from './stories';

export function randomHandlingGame(seed) {
  const stream = randomStream(seed);
  const oneOf = (...choices) => choices[Math.floor(random(stream) * choices.length)];
  const perhaps = (chance, keys) => (random(stream) < chance ? keys : {});
  const flag = () => oneOf('seen', 'opened', 'x');
  const lock = () => ({
    wants: { item: oneOf('red', 'blue', 'blue', 'green'), consumed: random(stream) < 0.7 },
    ...perhaps(0.2, { key: 'red' }),
    ...perhaps(0.3, { if: oneOf({ set: [flag()] }, { clear: [flag()] }, { has: ['blue'] }) }),
  });
  const red = {
    ...keyNamed('red'),
    back: { text: 'back', sets: 'seen' },
    catch: {
      gives: { item: 'blue', count: oneOf(1, 2) },
      ...perhaps(0.5, { when: flag() }),
      ...perhaps(0.6, { sets: 'opened' }),
      ...perhaps(0.4, { becomes: 'green' }),
    },
  };
  const objects = [
    { type: 'pickup', item: 'red', count: oneOf(1, 1, 2) },
    { type: 'spot', once: oneOf(true, false), sets: 'x', ...lock() },
    { type: 'lever', sets: 'x', ...lock() },
    { type: 'spot', actions: [{ ...END, ...perhaps(0.3, { if: { set: ['x'] } }) }], ...lock() },
  ].map((each, index) => ({ ...each, id: `o${index}`, position: [2.2 * index, 0, 0] }));
  const spawns = { default: { position: [0, 0, -1.2] } };
  return {
    game: { ...STORY_GAME, items: { ...STORY_GAME.items, red } },
    written: { a: { spawns, objects }, b: { spawns } },
  };
}
