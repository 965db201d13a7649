import { readdirSync } from 'node:fs';
import { expect } from 'chai';
import { folderHost } from '../../src/cli/hosts';
import { DepthMap } from '../../src/depth/DepthMap';
import { random, randomStream } from '../../src/math/random';
import { createWorld } from '../../src/world/enterLevel';
import { GameFolder } from '../../src/world/GameFolder';
import { Oracle } from './oracle';
import { run } from './world';

export const LEVELS = readdirSync('assets/levels').flatMap((file) => file.match(/^(.*)\.level\.json$/)?.[1] ?? []);
export const campaign = await GameFolder.open(folderHost('assets'));

/** A world draws its doors into the map, so each world needs its own. */
export const freshLevel = (level) => ({ ...level, map: new DepthMap(level.parts, level.plan.step) });

/** Runs about a level at random, and holds the player and every enemy to its exact triangles. */
export async function wander(id, seed, ticks) {
  const level = await campaign.level(id);
  const [world, oracle, stream] = [
    createWorld(campaign.game, level, 'default', seed),
    new Oracle(level.parts),
    randomStream(seed),
  ];
  const actors = [world.player, ...world.here.enemies];
  let before = actors.map(({ position }) => [...position]);
  while (world.tick < ticks) {
    world.player.health = 100;
    const isTurning = random(stream) < 0.5;
    const command = { forward: 1, run: true, turn: isTurning ? 2 * random(stream) - 1 : 0 };
    run(world, 30, command, () => {
      const moved = actors.filter(({ position }, index) =>
        position.some((value, axis) => value !== before[index][axis]),
      );
      for (const actor of moved)
        expect(oracle.fault(before[actors.indexOf(actor)], actor.position, 0.19), actor.id).to.equal(undefined);
      before = actors.map(({ position }) => [...position]);
    });
  }
}
