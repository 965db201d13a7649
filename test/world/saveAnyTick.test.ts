import { expect } from 'chai';
import fc from 'fast-check';
import { folderHost } from '../../src/cli/hosts';
import { withKeysSorted, without } from '../../src/math/records';
import { GameFolder } from '../../src/project/GameFolder';
import { needsLevel, tick } from '../../src/systems/tick';
import { createWorld, enterLevel } from '../../src/world/enterLevel';
import { hashWorld } from '../../src/world/packedState';
import { flailing } from '../support/flailing';
import { reloaded } from '../support/saving';
import { room, table } from '../support/shapes';
import { enemy, levelOf } from '../support/world';

const { game } = await GameFolder.open(folderHost('test/fixtures/version-1'));
const WEAPONS = Object.keys(game.weapons);
const TICKS = 1000;

const wait = (seconds) => ({ do: 'wait', seconds });

/** Small and crowded, so that random commands run into all of it. */
const roomLeadingTo = (level) => ({
  water: { height: 0, tides: [{ when: 'tide-high', height: 0.2 }] },
  pursuer: 'pursuer',
  enemies: [
    enemy('zombie', [2, 0, 2], { health: undefined }),
    enemy('zombie', [-3, 0, 3], { health: undefined, pose: 'feeding' }),
    enemy('spitter', [3, 0, -3], { when: 'pulled' }),
    enemy('hunter', [-3, 0, -3], { id: 'late', hidden: true }),
    enemy('zombie', [0, 0, -3], { id: 'pursuer', hidden: true }),
  ],
  objects: [
    { type: 'pickup', id: 'high', item: 'medicine', position: [0.6, 2, 0.6] },
    { type: 'pickup', id: 'prize', item: 'medicine', position: [-0.6, 0.02, 0], hidden: true },
    { type: 'crate', id: 'crate', position: [0, 0, 1.6], pushable: true, holds: { item: 'medicine' } },
    { type: 'door', id: 'door', position: [-1.2, 0, 0.8] },
    { type: 'lever', id: 'lever', position: [1, 0, -0.6], sets: 'pulled' },
    { type: 'lift', id: 'lift', position: [-1, 0.1, -1.6], rise: 0.3, size: [0.8, 0.1, 0.8] },
    { type: 'raft', id: 'raft', position: [2.6, 0, 0], size: [1, 0.3, 1] },
    { type: 'prop', id: 'gull', position: [0, 2, 0], model: 'key' },
    { type: 'teleporter', id: 'way', kind: 'car', position: [-2.5, 0, 0], level },
  ],
  triggers: [
    {
      id: 'arrival',
      actions: [
        ...[wait(1), { do: 'music', name: 'dread' }, { do: 'open', id: 'lift' }, { do: 'tide', to: 'high' }],
        { do: 'camera', position: [0, 2, -3], target: [0, 1, 0], seconds: 1 },
        ...[{ do: 'move', id: 'gull', to: [3, 2, 3], seconds: 3 }, { do: 'spawn', id: 'late' }, { do: 'resume' }],
        ...[{ do: 'spawn', id: 'prize' }, wait(3), { do: 'spawn', id: 'pursuer' }, { do: 'send', id: 'pursuer' }],
      ],
    },
    { id: 'onward', repeats: true, actions: [wait(6), { do: 'teleport', level }, { do: 'caption', text: 'On' }] },
  ],
});
const PARTS = [...room(-4, -4, 4, 4), ...table(2, -2)];
const LEVELS = { a: levelOf(roomLeadingTo('b'), PARTS, 'a'), b: levelOf(roomLeadingTo('a'), PARTS, 'b') };

/** Read from the running world, since a hash cannot show what packing has left out. */
const asPlayed = (world) =>
  JSON.stringify(
    {
      ...without(world, ['game', 'place', 'flow', 'supported']),
      bullets: world.bullets.map((bullet) => bullet.active && bullet),
      here: { ...world.here, objects: world.here.objects.filter(({ active, awaited }) => active || awaited) },
    },
    withKeysSorted,
  );

describe('a save at any tick', () => {
  it('returns to that very moment: a game that is saved and loaded all along plays as an unbroken one', () => {
    const met = new Set();
    const property = fc.property(fc.nat(), fc.integer({ min: 15, max: 45 }), (seed, every) => {
      const [unbroken, first] = [0, 1].map(() => createWorld(game, LEVELS.a, 'default', seed, 'easy'));
      for (const { player } of [unbroken, first]) player.inventory.push(...WEAPONS.map((item) => ({ item, count: 5 })));
      let relay = first;
      const commands = flailing(seed, [...WEAPONS, 'medicine']);
      for (let count = 1; count <= TICKS; count++) {
        const command = commands.next().value;
        for (const world of [unbroken, relay]) tick(world, command);
        if (count % every === 0 || needsLevel(relay)) {
          expect(asPlayed(relay), `tick ${count}`).to.equal(asPlayed(unbroken));
          relay = reloaded(relay, LEVELS[relay.level]);
          expect(hashWorld(relay), `tick ${count}`).to.equal(hashWorld(unbroken));
          for (const moment of momentsOf(relay)) met.add(moment);
        }
        for (const world of [unbroken, relay].filter(needsLevel))
          enterLevel(world, LEVELS[world.transit.level], 'default');
      }
    });
    fc.assert(property, { seed: 6, numRuns: 4, endOnFailure: true });
    expect([...met]).to.include.members([
      'cutscene',
      'door',
      'grabbed',
      'bullet',
      'pursuit',
      'lift',
      'dropped',
      'corpse',
    ]);
  });
});

function momentsOf({ scene, transit, player, bullets, pursuit, here }) {
  const moments = {
    cutscene: scene,
    door: transit,
    grabbed: player.state === 'grabbed',
    bullet: bullets.some(({ active }) => active),
    pursuit,
    lift: here.objects.some(({ behaviour, travel, goal }) => behaviour === 'lift' && travel !== goal),
    dropped: here.objects.some(({ dropped }) => dropped),
    corpse: here.enemies.some(({ health }) => health === 0),
  };
  return Object.keys(moments).filter((moment) => moments[moment]);
}
