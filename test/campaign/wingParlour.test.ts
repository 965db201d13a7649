import { expect } from 'chai';
import { Playthrough } from '../../src/world/Playthrough';
import { play } from '../../tools/bot/play';
import { parlour } from '../../tools/bot/wing/parlour';
import { campaign } from '../support/campaign';

describe("the wing's parlour", () => {
  it('gives the bot a medicine for the truth, whether it hears the lines or skips them', async function () {
    this.timeout(60_000);
    const load = (id) => campaign.level(id);
    const level = await load('wing');
    const logs = [];
    for (const skipsCutscenes of [false, true]) {
      const playthrough = new Playthrough(campaign.game, level, { level: 'wing', spawn: 'parlour', seed: 1 });
      const events = [];
      await play({ playthrough, load, skipsCutscenes, afterTick: (world) => events.push(...world.events) }, parlour);
      expect(events.filter(({ type }) => type === 'itemTaken').map(({ item }) => item)).to.deep.equal(['medicine']);
      const forecasts = events.filter(({ recording }) => recording === 'forecast');
      expect(forecasts.map(({ seconds }) => seconds.toFixed(1))).to.deep.equal(['3.4', '3.4']);
      logs.push(playthrough.world.said.map(([text]) => text));
    }
    expect(logs[0]).to.include.members(['parlour.fine.1', 'parlour.rain.1']).and.deep.equal(logs[1]);
  });
});
