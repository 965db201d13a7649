// Small seeded games of two levels, dense with things that depend on one another.
import { random, randomStream } from '../../src/math/random';
import { room } from '../support/shapes';
import { across, END, STORY_GAME } from './stories';

export const GAME = { ...STORY_GAME, recipes: [{ of: ['red', 'blue'], makes: 'green' }] };
export const GALLERY = room(-1.5, -2, 8, 1);

/** Its levels are each a `GALLERY`; or with `hasRooms` a `CORRIDOR`, with doors, zones, waits, crates and an enemy. */
export function randomGame(seed, hasRooms) {
  const stream = randomStream(seed);
  const oneOf = (...choices) => choices[Math.floor(random(stream) * choices.length)];
  const perhaps = (chance, keys) => (random(stream) < chance ? keys : {});
  const inRooms = (...choices) => (hasRooms ? choices : []);
  const flag = () => oneOf('x', 'y');
  const item = () => oneOf('red', 'red', 'blue');
  const count = () => oneOf(1, 1, 2, 3);
  const tested = () =>
    oneOf(
      { set: [flag()] },
      { set: [flag()] },
      { clear: [flag()] },
      { has: [oneOf(item(), 'green')] },
      { lacks: [item()] },
      { set: ['tide-low'] },
      { set: [flag()], lacks: [item()] },
      ...inRooms({ dead: ['giant'] }),
    );
  const lock = () => ({ ...perhaps(0.3, { key: item() }), ...perhaps(0.3, { if: tested() }) });
  const effect = (isOnce) =>
    oneOf(
      { do: 'set', flag: flag() },
      { do: 'clear', flag: flag() },
      { do: 'take', item: item(), count: count() },
      { do: 'tide', to: 'low' },
      ...['spawn', 'remove', 'open', 'close'].map((verb) => ({
        do: verb,
        id: oneOf('o0', 'o1', 'o2', 'o3', ...inRooms('d2', 'd6', 'd2', 'd6')),
      })),
      ...(isOnce ? [1, 2].map(() => ({ do: 'give', item: item(), count: count() })) : []),
      ...inRooms({ do: 'hurt', id: 'giant', damage: oneOf(35, 45) }),
    );
  const timed = (name) => [
    { do: 'set', flag: name },
    { do: 'wait', seconds: 5 },
    { do: 'clear', flag: name },
  ];
  const script = (isOnce) => [
    ...Array.from({ length: oneOf(1, 2) }, () => ({ ...effect(isOnce), ...perhaps(0.3, { if: tested() }) })),
    ...(hasRooms && random(stream) < 0.15 ? timed(flag()) : []),
  ];
  const thing = (other) => ({
    ...oneOf(
      ...[1, 2, 3].map(() => ({ type: 'pickup', item: item(), count: count(), ...perhaps(0.3, { sets: flag() }) })),
      ...[true, false].map((once) => ({ type: 'spot', once, actions: script(once), ...lock() })),
      { type: 'spot', actions: [...script(false), { do: 'teleport', level: other, if: tested() }] },
      { type: 'lever', sets: flag(), ...lock() },
      { type: 'valve', tides: ['low', 'high'], ...lock() },
    ),
    ...perhaps(0.2, oneOf({ hidden: true }, { when: flag() })),
  });
  const barrier = (z) => ({
    id: `d${z}`,
    position: [0, 0, z],
    ...oneOf(...[1, 2, 3].map(() => ({ type: 'door', ...lock(), ...perhaps(0.2, { sets: flag() }) })), {
      type: 'prop',
      model: 'crate',
      size: [1, 1, 0.2],
      ...oneOf({ hidden: true }, { when: flag() }),
    }),
  });
  const place = (index) => (hasRooms ? [1.1, 0, oneOf(0, 4, 8)] : [2.2 * index, 0, 0]);
  // Two that repeat might set each other off for ever.
  const trigger = (id, repeats) => ({
    id,
    if: tested(),
    repeats,
    actions: [...script(!repeats), ...(random(stream) < 0.1 ? [{ ...END, if: tested() }] : [])],
    ...perhaps(hasRooms ? 0.7 : 0, { zone: oneOf(across(3.5, 4.5), across(4, 5), across(7, 9)) }),
  });

  const level = (other, last) => {
    const onward = {
      type: 'teleporter',
      kind: 'car',
      level: other,
      ...lock(),
      ...perhaps(0.2, { actions: script(false) }),
    };
    const objects = [thing(other), thing(other), onward, last].map((each, index) => ({
      ...each,
      id: `o${index}`,
      position: place(index),
    }));
    return {
      spawns: { default: { position: [0, 0, hasRooms ? 0 : -1.2] } },
      objects: [...objects, ...inRooms(barrier(2), barrier(6))],
      enemies: inRooms({ id: 'giant', kind: 'giant', position: [0, 0, 8] }),
      triggers: [trigger('t0', random(stream) < 0.5), trigger('t1', false)],
    };
  };
  return { a: level('b', thing('b')), b: level('a', { type: 'spot', actions: [END], ...lock() }) };
}
