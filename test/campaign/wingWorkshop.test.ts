import { expect } from 'chai';
import { mechanismFaults } from '../../src/check/mechanisms/mechanismFaults';
import { hashWorld } from '../../src/world/packedState';
import { Playthrough, playReplay } from '../../src/world/Playthrough';
import { play } from '../../tools/bot/play';
import { workshop } from '../../tools/bot/wing/workshop';
import { campaign } from '../support/campaign';

describe("the wing's workshop", () => {
  it('is proved, is solved by the bot, and replays', async function () {
    this.timeout(60_000);
    const load = (id) => campaign.level(id);
    const level = await load('wing');
    expect(mechanismFaults(level.plan, campaign.game)).to.deep.equal([]);
    const playthrough = new Playthrough(campaign.game, level, { level: 'wing', spawn: 'workshop', seed: 1 });
    await play({ playthrough, load }, workshop);
    const { world } = playthrough;
    const solved = world.here.objects.filter(({ workings }) => workings?.isSolved).map(({ id }) => id);
    expect(solved).to.have.members(['sluices', 'plates', 'clock', 'cash-box', 'music-box', 'repairs']);
    expect(world.flags).to.include('workshop-coast').and.not.include('workshop-pump');
    expect(hashWorld(await playReplay(campaign.game, playthrough.replay(), load))).to.equal(hashWorld(world));
  });
});
