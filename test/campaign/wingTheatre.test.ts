import { expect } from 'chai';
import { Playthrough, playReplay } from '../../src/world/Playthrough';
import { hashWorld } from '../../src/world/packedState';
import { play } from '../../tools/bot/play';
import { theatre } from '../../tools/bot/wing/theatre';
import { campaign } from '../support/campaign';

describe("the wing's theatre", () => {
  it('is played through by the bot, as two people, and replays', async function () {
    this.timeout(60_000);
    const load = (id) => campaign.level(id);
    const start = { level: 'wing', spawn: 'theatre', seed: 1 };
    const playthrough = new Playthrough(campaign.game, await load('wing'), start);
    const { world } = playthrough;
    const own = structuredClone(world.player.inventory);
    const [models, clips] = [new Set(), new Set()];
    const afterTick = ({ guise, parts = [] }) => {
      models.add(guise?.model);
      for (const { clip, legs } of parts) clips.add(clip?.name ?? legs[0]?.clip);
    };
    await play({ playthrough, load, afterTick }, theatre);
    expect(world.flags).to.include.members(['theatre-wind', 'theatre-lit', 'theatre-done']);
    expect([...models]).to.deep.equal([undefined, 'nurse']);
    expect([...clips]).to.include.members(['kneel', 'startle', 'back-away', 'wade', 'climb', 'enter-car']);
    expect(world.player).to.deep.include({ inventory: own, health: 100 });
    expect(hashWorld(await playReplay(campaign.game, playthrough.replay(), load))).to.equal(hashWorld(world));
  });
});
