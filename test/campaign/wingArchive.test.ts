import { expect } from 'chai';
import { Playthrough, playReplay } from '../../src/world/Playthrough';
import { hashWorld } from '../../src/world/packedState';
import { play } from '../../tools/bot/play';
import { archive } from '../../tools/bot/wing/archive';
import { campaign } from '../support/campaign';

describe("the wing's archive", () => {
  it('is solved by the bot, after one wrong try, and replays', async function () {
    this.timeout(60_000);
    const load = (id) => campaign.level(id);
    const playthrough = new Playthrough(campaign.game, await load('wing'), {
      level: 'wing',
      spawn: 'archive',
      seed: 1,
    });
    const events = [];
    await play({ playthrough, load, afterTick: (world) => events.push(...world.events) }, archive);
    const { world } = playthrough;
    const carried = world.player.inventory.map(({ item }) => item);
    expect(events.filter(({ type }) => type === 'itemRefused').map(({ text }) => text)).to.deep.equal([
      'archive.cabinet.key',
    ]);
    expect(world.flags).to.include.members(['archive-tin-read', 'archive-tin-open', 'archive-opened']);
    expect(carried).to.include('archive-card').and.not.include('penny');
    expect(hashWorld(await playReplay(campaign.game, playthrough.replay(), load))).to.equal(hashWorld(world));
  });
});
