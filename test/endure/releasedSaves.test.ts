import { expect } from 'chai';
import { IDLE } from '../../src/world/Command';
import { nameOf, RELEASED } from '../support/released';
import { describeFinishing, load, open } from './releasedSaves';

const PLAYED_TICKS = 45;

describe("the release's saves of the campaign", () => {
  it('each load whole, and play on', async () => {
    for (const record of RELEASED.saves) {
      const { state } = record.save;
      const playthrough = await open(record);
      const { world } = playthrough;
      for (const key of ['tick', 'flags', 'trunk', 'lead', 'tally', 'scripts', 'scene', 'transit', 'player'])
        expect(world[key], `${key}, ${nameOf(record)}`).to.deep.equal(state[key]);
      for (let done = 0; done < PLAYED_TICKS; done++) {
        playthrough.tick(IDLE);
        if (playthrough.awaitedLevel !== undefined) playthrough.enter(await load(playthrough.awaitedLevel));
      }
      expect(world.tick, nameOf(record)).to.be.above(state.tick);
    }
  }).timeout(300_000);
});

describeFinishing(
  RELEASED.saves.filter(({ moment, progress }) => progress?.visit === 'lamp room' && moment !== 'at a door'),
);
