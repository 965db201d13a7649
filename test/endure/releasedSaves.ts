import { expect } from 'chai';
import { Playthrough } from '../../src/world/Playthrough';
import { readSave, startOf } from '../../src/world/save';
import { ARENA_TOUR } from '../../tools/bot/arena';
import { routeFrom } from '../../tools/bot/campaign';
import { levelsOf, playVisits } from '../../tools/bot/playCampaign';
import { campaign } from '../support/campaign';
import { nameOf } from '../support/released';

export const load = levelsOf(campaign);

export async function open({ save }) {
  const start = startOf(readSave('save.json', Buffer.from(JSON.stringify(save)), campaign.game));
  return new Playthrough(campaign.game, await load(start.level), start);
}

export function describeFinishing(records) {
  describe('the bot finishes the game from a released save', () => {
    for (const record of records) {
      it(nameOf(record), async () => {
        const { progress } = record;
        const route = progress ? routeFrom(progress) : [ARENA_TOUR];
        const { world } = (await playVisits({ playthrough: await open(record), load }, route)).playthrough;
        if (progress) expect(world.ending).to.equal(progress.ending);
        else expect(world.ending).to.be.a('string');
      }).timeout(600_000);
    }
  });
}
