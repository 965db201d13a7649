import { expect } from 'chai';
import { random, randomStream } from '../../../src/math/random';
import { explore } from '../../../src/world/check/story/explore';
import { reduce } from '../../../src/world/check/story/reduce';
import { storyOf } from '../../../src/world/check/story/storyOf';
import { Terrain } from '../../../src/world/Terrain';
import { room } from '../../support/shapes';
import { levelOf } from '../../support/world';
import { bruteForce } from './bruteForce';
import { across, CORRIDOR, END, STORY_GAME, verdictOn } from './stories';

const GAME = { ...STORY_GAME, recipes: [{ of: ['red', 'blue'], makes: 'green' }] };
const GALLERY = room(-1.5, -2, 8, 1);

/** With `hasRooms`, its levels have doors and zones, which the oracle cannot walk. */
function randomGame(seed, hasRooms) {
  const stream = randomStream(seed);
  const oneOf = (...choices) => choices[Math.floor(random(stream) * choices.length)];
  const perhaps = (chance, keys) => (random(stream) < chance ? keys : {});
  const flag = () => oneOf('x', 'y');
  const item = () => oneOf('red', 'red', 'blue');
  const tested = () =>
    oneOf(
      { set: [flag()] },
      { set: [flag()] },
      { clear: [flag()] },
      { has: [oneOf(item(), 'green')] },
      { lacks: [item()] },
      { set: ['tide-low'] },
    );
  const lock = () => ({ ...perhaps(0.3, { key: item() }), ...perhaps(0.3, { if: tested() }) });
  const effect = (isOnce) =>
    oneOf(
      ...[
        { do: 'set', flag: flag() },
        { do: 'clear', flag: flag() },
        { do: 'take', item: item() },
        { do: 'tide', to: 'low' },
      ],
      ...['spawn', 'remove', 'open', 'close'].map((verb) => ({
        do: verb,
        id: oneOf('o0', 'o1', 'o2', 'o3', ...(hasRooms ? ['d2', 'd6'] : [])),
      })),
      ...(isOnce
        ? [
            { do: 'give', item: item() },
            { do: 'give', item: item() },
          ]
        : []),
    );
  const script = (isOnce) =>
    Array.from({ length: oneOf(1, 2) }, () => ({ ...effect(isOnce), ...perhaps(0.3, { if: tested() }) }));
  const thing = () => ({
    ...oneOf(
      ...[1, 2, 3].map(() => ({ type: 'pickup', item: item(), ...perhaps(0.3, { sets: flag() }) })),
      ...[true, false].map((once) => ({ type: 'spot', once, actions: script(once), ...lock() })),
      { type: 'lever', sets: flag(), ...lock() },
      { type: 'valve', tides: ['low', 'high'], ...lock() },
    ),
    ...perhaps(0.2, oneOf({ hidden: true }, { when: flag() })),
  });
  const place = (index) => (hasRooms ? [1.1, 0, oneOf(0, 4, 8)] : [2.2 * index, 0, 0]);

  const level = (other, last) => {
    const onward = {
      type: 'teleporter',
      kind: 'car',
      level: other,
      ...lock(),
      ...perhaps(0.2, { actions: script(false) }),
    };
    const doors = [2, 6].map((z) => ({
      type: 'door',
      id: `d${z}`,
      position: [0, 0, z],
      ...lock(),
      ...perhaps(0.2, { sets: flag() }),
    }));
    const objects = [thing(), thing(), onward, last].map((each, index) => ({
      ...each,
      id: `o${index}`,
      position: place(index),
    }));
    const repeats = random(stream) < 0.4;
    const zone = perhaps(Number(hasRooms), { zone: across(3.5, 4.5) });
    return {
      spawns: { default: { position: [0, 0, hasRooms ? 0 : -1.2] } },
      objects: hasRooms ? [...objects, ...doors] : objects,
      triggers: [{ id: 't', if: tested(), repeats, actions: script(!repeats), ...zone }],
    };
  };
  return { a: level('b', thing()), b: level('a', { type: 'spot', actions: [END], ...lock() }) };
}

/** Each verdict must come up, or the comparison would prove little. */
export function compareSearches(games) {
  function compare(hasRooms, verdictsOn) {
    const ground = ['a', 'b'].map((id) => levelOf({}, hasRooms ? CORRIDOR : GALLERY, id));
    // Nothing in a gallery is in the way, and baking it anew would take most of the time.
    if (!hasRooms) for (const { map } of ground) map.setSolid = () => undefined;
    const seen = new Set();
    for (let seed = 1; seed <= games; seed++) {
      const written = randomGame(seed, hasRooms);
      const levels = ground.map((level) => ({ ...level, plan: levelOf(written[level.id], GALLERY).plan }));
      const terrains = new Map(levels.map(({ id, plan, map }) => [id, new Terrain(plan, map)]));
      const story = storyOf(GAME, terrains, 'default');
      const verdict = verdictOn(explore(reduce(story)).states);
      expect(verdict, `seed ${seed}: ${JSON.stringify(written)}`).to.equal(verdictsOn(story, levels));
      for (const terrain of terrains.values()) terrain.arrange([], null);
      seen.add(verdict);
    }
    expect([...seen]).to.have.members(['sound', 'dead end', 'no ending']);
  }

  it(`agrees with playing the real rules in every order, on ${games} random games`, () =>
    compare(false, (_, [a, b]) => verdictOn(bruteForce(GAME, { a, b }))));

  it(`agrees with itself unreduced, on ${games} random games with doors and zones`, () =>
    compare(true, (story) => verdictOn(explore(story).states)));
}
