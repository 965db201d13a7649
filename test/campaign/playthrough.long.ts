import { expect } from 'chai';
import { CLUMSY, SURE } from '../../tools/bot/Fighter';
import { levelsOf, playCampaign } from '../../tools/bot/playCampaign';
import { campaign } from '../support/campaign';

describe('the bot', function () {
  this.timeout(600_000);
  const load = levelsOf(campaign);

  for (const difficulty of ['easy', 'normal', 'hard']) {
    for (const ending of ['low-water', 'high-water']) {
      it(`reaches ${ending} on ${difficulty}`, async () => {
        const { playthrough } = await playCampaign(campaign, { difficulty, seed: 3, ending, skill: SURE }, load);
        expect(playthrough.world.ending).to.equal(ending);
      });
    }
  }

  it('finishes on normal from each of 20 seeds, though clumsy, going on from the last door when it dies', async () => {
    for (let seed = 1; seed <= 20; seed++) {
      const attempt = { difficulty: 'normal', seed, ending: 'low-water', skill: CLUMSY };
      expect((await playCampaign(campaign, attempt, load)).playthrough.world.ending).to.equal('low-water');
    }
  });

  it('finishes without firing a shot', async () => {
    const attempt = { difficulty: 'normal', seed: 3, ending: 'low-water', skill: { ...SURE, shunsGuns: true } };
    const { world } = (await playCampaign(campaign, attempt, load)).playthrough;
    expect([world.ending, world.tally.shots]).to.deep.equal(['low-water', 0]);
  });
});
