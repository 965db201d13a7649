import { expect } from 'chai';
import { carryOver } from '../../src/project/carryOver';
import { Playthrough } from '../../src/world/Playthrough';
import { startOf } from '../../src/world/save';
import { ARENA_TOUR } from '../../tools/bot/arena';
import { routeFrom } from '../../tools/bot/campaign';
import { levelsOf, playVisits } from '../../tools/bot/playCampaign';
import { campaign } from '../support/campaign';
import { nameOf } from '../support/released';
import { read } from '../support/saving';

export const load = levelsOf(campaign);

/** As the page opens one. An edit of the campaign that would cost the player something needs a row in `renames`. */
export async function open(record) {
  const { save, losses } = await carryOver(read(record.save, campaign.game), campaign);
  expect(losses, nameOf(record)).to.deep.equal([]);
  const start = startOf(save);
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
