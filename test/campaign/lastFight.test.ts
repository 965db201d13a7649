import { expect } from 'chai';
import { Playthrough } from '../../src/world/Playthrough';
import { objectOf, until, use, wait } from '../../tools/bot/jobs';
import { CLUMSY, SURE } from '../../tools/bot/Fighter';
import { lastFight } from '../../tools/bot/lastFight';
import { play } from '../../tools/bot/play';
import { campaign } from '../support/campaign';

const load = async (id) => campaign.level(id);

async function attempt({ items = [], health = 100, seed = 4, difficulty }, skill, jobs) {
  const start = { level: 'lamp-room', spawn: 'from-lighthouse', seed, difficulty };
  const playthrough = new Playthrough(campaign.game, await load('lamp-room'), start);
  const { world } = playthrough;
  Object.assign(world.player, { health, weapon: null, inventory: items.map((item) => ({ item, count: 1 })) });
  return { world, lives: await play({ playthrough, load, skill, skipsCutscenes: true }, jobs) };
}

async function inTheLampRoom(items, skill, jobs) {
  const { world, lives } = await attempt({ items }, skill, jobs);
  expect(lives, 'the player lives').to.equal(true);
  return world;
}

describe('the last fight', function () {
  this.timeout(60_000);

  for (const [player, skill, items, ending] of [
    ['a sure player with the letter', SURE, ['marta-letter'], 'dawn'],
    ['a clumsy player without it', CLUMSY, [], 'below'],
  ]) {
    it(`is won with no weapon by ${player}, and leads to ${ending}`, async () => {
      const jobs = [lastFight, use('transmitter'), until(({ level }) => level !== 'lamp-room')];
      expect((await inTheLampRoom(items, skill, jobs)).level).to.equal(ending);
    });
  }

  it('is won at least one try in three on hard, with an empty inventory and the least health that Continue gives', async () => {
    let wins = 0;
    for (let seed = 1; seed <= 12; seed++)
      wins += Number((await attempt({ difficulty: 'hard', health: 50, seed }, SURE, [lastFight])).lives);
    expect(wins).to.be.at.least(4);
  });

  it('winds a weight that misses back up, and leaves him unhurt', async () => {
    const isDown = (world) => objectOf(world, 'weight-1').position[1] === 0;
    const world = await inTheLampRoom([], SURE, [use('brake-1'), until(isDown), wait(5)]);
    const { position, plan } = objectOf(world, 'weight-1');
    expect(position).to.deep.equal(plan.position);
    expect(world.here.enemies.map(({ health }) => health)).to.deep.equal([campaign.game.enemies.keeper.health[1]]);
    expect(world.flags).to.not.include.members(['weight-1-down']);
  });
});
