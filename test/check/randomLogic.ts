// Small seeded games of two levels, dense with counters, branches, timers, long waits and triggers of the game's own.
import { validate } from '../../src/formats/json';
import { random, randomStream } from '../../src/math/random';
import { game as gameSchema } from '../../src/schema/game';
import { END, STORY_GAME } from './stories';

const { stock, ...PLAN } = STORY_GAME;
/** No play that an oracle tries takes as long. */
const LONG = { do: 'wait', seconds: 600 };

/** Its levels are each a `GALLERY`. */
export function randomLogicGame(seed) {
  const stream = randomStream(seed);
  const oneOf = (...choices) => choices[Math.floor(random(stream) * choices.length)];
  const perhaps = (chance, keys) => (random(stream) < chance ? keys : {});
  const counter = () => oneOf('m', 'm', 'n');
  const is = () => oneOf('=', '!=', '<', '<=', '>', '>=');
  const plain = () =>
    oneOf(
      { set: ['x'] },
      { clear: ['x'] },
      ...[1, 2].map(() => ({ counters: [{ counter: counter(), is: is(), value: oneOf(0, 1, 2) }] })),
      { counters: [{ counter: 'm', is: is(), other: 'n', value: oneOf(-1, 0, 1) }] },
      { [oneOf('running', 'expired')]: ['fuse'] },
      ...(seed % 4 === 0 ? [{ stats: [{ stat: 'saves', is: oneOf('<', '>='), value: 1 }] }] : []),
    );
  const tested = () => oneOf(plain(), plain(), { not: plain() }, { any: [plain(), { ...plain(), not: plain() }] });
  const effect = (ids) => ({
    ...oneOf(
      { do: oneOf('set', 'clear'), flag: 'x' },
      { do: 'count', counter: counter(), to: oneOf(0, 1, 2) },
      { do: 'add', counter: 'm', by: oneOf(1, 2, -1), wrap: oneOf(2, 3) },
      { do: 'add', counter: counter(), by: -1 },
      { do: oneOf('startTimer', 'startTimer', 'stopTimer'), timer: 'fuse' },
      ...ids.map((id) => ({ do: 'remove', id })),
    ),
    ...perhaps(0.2, { if: tested() }),
  });
  let waitsLeft = 1;
  const list = (ids) => {
    const waits = random(stream) < 0.3 && waitsLeft-- > 0;
    const last = oneOf(effect(ids), effect(ids), effect(ids), { do: 'hurt', damage: 100, if: tested() });
    return [effect(ids), ...(waits ? [{ ...LONG, ...perhaps(0.3, { if: tested() }) }, last] : [])];
  };
  const script = (ids = []) =>
    random(stream) < 0.3
      ? [{ do: 'branch', if: tested(), actions: list(ids), else: list(ids) }, effect(ids)]
      : list(ids);
  const lock = () => perhaps(0.5, { if: tested() });
  // What repeats changes only `n`, and reads only `x`, so none sets another off for ever.
  const trigger = (ids) =>
    random(stream) < 0.5
      ? { id: 't', if: tested(), actions: [...script(ids), { do: 'add', counter: 'n' }] }
      : {
          ...{ id: 't', if: { set: ['x'] }, repeats: random(stream) < 0.5 },
          actions: [{ do: 'add', counter: 'n', wrap: 3 }],
          ...perhaps(0.7, { else: [{ do: 'add', counter: 'n', by: -1, wrap: 3 }] }),
        };
  const level = (other, last) => {
    const ids = [oneOf('o0', 'o1', 'o2')];
    const spot = () => ({ type: 'spot', actions: script(ids), ...lock() });
    const objects = [spot(), { type: 'teleporter', kind: 'car', level: other, ...lock() }, last ?? spot()];
    return {
      spawns: { default: { position: [0, 0, -1.2] } },
      objects: objects.map((each, index) => ({ ...each, id: `o${index}`, position: [2.2 * index, 0, 0] })),
      triggers: [trigger(ids)],
    };
  };
  const written = { a: level('b'), b: level('a', { type: 'spot', actions: [END], if: tested() }) };
  const logic = {
    triggers: [trigger([])],
    timers: { fuse: { seconds: 3600, actions: oneOf([], script(), script(), [{ do: 'hurt', damage: 100 }]) } },
  };
  return {
    written: { ...written, logic },
    game: { ...validate('game.json', { ...PLAN, ...logic }, gameSchema), stock },
  };
}
