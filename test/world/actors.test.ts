import { expect } from 'chai';
import { random, randomInteger, randomStream } from '../../src/math/random';
import { bulletState, enemyState, playerState } from '../../src/schema/actors';
import { hashWorld } from '../../src/world/packedState';
import { enemy, run } from '../support/world';
import { fight, FIGHTS, TABLES } from '../systems/fight';

const reread = (schema, value) => schema.parse(JSON.parse(JSON.stringify(value)));

describe('actors that are saved and read back', () => {
  it('fight on exactly as they would have, through every state', () => {
    const states = new Set();
    for (const [seed, weapon] of [...Object.keys(FIGHTS.weapons), 'handgun', 'shotgun'].entries()) {
      const enemies = [...Object.keys(TABLES.enemies), 'zombie', 'zombie'].map((kind, index) =>
        enemy(kind, [4 * Math.sin(index), 0, 4 * Math.cos(index)], {
          rises: true,
          pose: { 5: 'feeding', 6: 'lying' }[index],
        }),
      );
      const [unbroken, reloaded] = [0, 1].map(() => fight(weapon, enemies, { seed }).world);
      const stream = randomStream(seed);
      while (unbroken.tick < 2500) {
        const [forward, turn] = [randomInteger(stream, -1, 1), randomInteger(stream, -1, 1)];
        const aim = random(stream) < 0.7;
        for (const world of [unbroken, reloaded]) {
          world.player.health = 100;
          run(world, 16, { forward, turn: aim ? 0 : turn, aim, action: true });
        }
        reloaded.player = reread(playerState, reloaded.player);
        reloaded.bullets = reloaded.bullets.map((bullet) => reread(bulletState, bullet));
        reloaded.here.enemies = reloaded.here.enemies.map((each) => reread(enemyState, each));
        for (const { state } of [reloaded.player, ...reloaded.here.enemies]) states.add(state);
      }
      expect(hashWorld(reloaded), weapon).to.equal(hashWorld(unbroken));
    }
    expect([...states]).to.include.members(['grabbed', 'swinging', 'leap', 'reel', 'fallen', 'rising', 'shamming']);
  });
});
