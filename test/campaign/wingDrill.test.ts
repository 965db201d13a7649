import { expect } from 'chai';
import { objectivesListed } from '../../src/systems/objectives';
import { hashWorld } from '../../src/world/packedState';
import { Playthrough, playReplay } from '../../src/world/Playthrough';
import { until, use } from '../../tools/bot/jobs';
import { play } from '../../tools/bot/play';
import { drill } from '../../tools/bot/wing/drill';
import { campaign } from '../support/campaign';

describe("the wing's drill", function () {
  this.timeout(60_000);
  const load = (id) => campaign.level(id);

  async function played(jobs) {
    const playthrough = new Playthrough(campaign.game, await load('wing'), { level: 'wing', spawn: 'drill', seed: 1 });
    const said = [];
    const afterTick = ({ events }) =>
      said.push(...events.flatMap(({ type, text }) => (type === 'caption' ? text : [])));
    await play({ playthrough, load, afterTick }, jobs);
    return { playthrough, world: playthrough.world, said };
  }

  it('is passed by the bot, after two mistakes and a hint, and replays', async () => {
    const { playthrough, world, said } = await played(drill);
    expect(said).to.include.members(['drill.early', 'drill.airlock', 'drill.pumps.1', 'drill.passed', 'drill.helped']);
    expect([world.tally.hints, world.timers, objectivesListed(world)]).to.deep.equal([1, [], []]);
    expect(hashWorld(await playReplay(campaign.game, playthrough.replay(), load))).to.equal(hashWorld(world));
  });

  it('can be failed from the gymnasium, and is then ready to be tried again', async () => {
    const isOver = ({ timers, scripts }) => timers[0].ticksLeft === 0 && scripts.length === 0;
    const { world, said } = await played([
      ...[use('drill-bell'), use('to-arena'), until(isOver)],
      ...[use('to-wing'), use('drill-bell')],
    ]);
    expect(said).to.include.members(['drill.drowned', 'drill.offer']);
    expect(world.timers[0].ticksLeft).to.be.above(0);
  });
});
