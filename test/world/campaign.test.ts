import { expect } from 'chai';
import { createWorld } from '../../src/world/enterLevel';
import { describeFinding, survey } from '../../src/world/survey';
import { campaign, LEVELS, wander } from '../support/campaign';
import { fire, press, run } from '../support/world';

for (const id of LEVELS) {
  describe(`the built level ${id}`, () => {
    it('passes its self-test', async () => {
      const { plan, parts, glb } = await campaign.level(id);
      expect(glb).to.not.equal(undefined);
      expect(survey(plan, parts).findings.map(describeFinding)).to.deep.equal([]);
    });

    it('has teleporters that lead to spawns', async () => {
      const teleporters = (await campaign.level(id)).plan.objects.filter(({ type }) => type === 'teleporter');
      expect(teleporters).to.not.have.length(0);
      for (const { level, spawn } of teleporters)
        expect((await campaign.level(level)).plan.spawns).to.have.property(spawn);
    });

    it('lets nobody into a wall in a minute of running about', () => wander(id, 1, 3600));
  });
}

describe("the cafe's default spawn", () => {
  const start = async () => createWorld(campaign.game, await campaign.level('cafe'), 'default', 1);

  it('faces a zombie 6 m off that comes at once, and stays down when killed', async () => {
    const world = await start();
    const [zombie] = world.here.enemies;
    expect(zombie.position[2] - world.player.position[2]).to.be.closeTo(6, 0.01);
    run(world, 20);
    expect(zombie.state).to.equal('chase');
    for (let shot = 0; shot < 5; shot++) fire(world);
    run(world, 3600);
    expect([zombie.state, world.player.health]).to.deep.equal(['dead', 100]);
  });

  it('has the door to the yard within reach behind it', async () => {
    const world = await start();
    run(world, 20, { run: true, forward: -1 });
    press(world);
    expect(world.transit.level).to.equal('yard');
  });
});
