import { expect } from 'chai';
import { IDLE } from '../../src/actors/Command';
import { randomStream } from '../../src/math/random';
import { trailOf } from '../../src/systems/MapSystem';
import { unpackMemory } from '../../src/world/memory';
import { playReplay } from '../../src/world/Playthrough';
import { readReplay } from '../../src/world/readReplay';
import { campaign } from '../support/campaign';
import { nameOf, RELEASED } from '../support/released';
import { bytesOf } from '../support/saving';
import { describeFinishing, load, open } from './releasedSaves';

const { game } = campaign;
const PLAYED_TICKS = 45;

/** What the player did in a level, as version 1 and a running world both say it. Later edits may add to a level. */
function expectRemembered(memory, released, name) {
  const deedsOf = ({ objects, enemies, removed, fired }) => [
    ...objects.flatMap(({ id, active, awaited }) => (active || awaited || id.includes('/') ? [] : `${id} gone`)),
    ...objects.flatMap((each) =>
      each.active
        ? ['keyTurned', 'codeGiven', 'goal', 'noticed', 'dropped']
            .filter((key) => each[key])
            .map((key) => `${each.id} ${key}`)
        : [],
    ),
    ...enemies.map(({ id, health }) => `${id} has ${health}`),
    ...removed.map((id) => `${id} removed`),
    ...fired.map((id) => `${id} fired`),
  ];
  expect(deedsOf(memory), name).to.include.members(deedsOf(released));
  const cells = trailOf(memory.trodden).map((point) => point.map((metres) => Math.round(metres * 10)).join());
  expect(cells, name).to.deep.equal(released.trodden);
}

describe("the release's saves of the campaign", () => {
  it('each load whole, and play on', async () => {
    for (const record of RELEASED.saves) {
      const { state } = record.save;
      const playthrough = await open(record);
      const { world } = playthrough;
      for (const key of ['tick', 'flags', 'trunk', 'lead', 'tally', 'scripts', 'scene', 'transit', 'player'])
        expect(world[key], `${key}, ${nameOf(record)}`).to.deep.equal(state[key]);
      expectRemembered(world.here, state.here, nameOf(record));
      const [left, released] = [world, state].map(({ elsewhere }) => elsewhere.at(-1));
      if (released) {
        const memory = unpackMemory(game, await load(left.level), randomStream(0), left.memory);
        expectRemembered(memory, released.memory, `the level before, ${nameOf(record)}`);
      }
      for (let done = 0; done < PLAYED_TICKS; done++) {
        playthrough.tick(IDLE);
        if (playthrough.awaitedLevel !== undefined) playthrough.enter(await load(playthrough.awaitedLevel));
      }
      expect(world.tick, nameOf(record)).to.be.above(state.tick);
    }
  }).timeout(300_000);

  it("take up their triggers' music, which they did not hold", async () => {
    const record = RELEASED.saves.find(
      ({ moment, progress }) => progress.visit === 'lamp room' && moment === 'in a fight',
    );
    expect((await open(record)).world.here.music).to.equal('pursuit');
  });
});

describeFinishing(
  RELEASED.saves.filter(({ moment, progress }) => progress?.visit === 'lamp room' && moment !== 'at a door'),
);

describe("the release's replays of the campaign", () => {
  it('open with all of their commands', () => {
    for (const { replay } of Object.values(RELEASED.replays))
      expect(readReplay('replay.json', bytesOf(replay), game).commands).to.have.length(replay.commands.length);
  });

  // Where it ends is not asked, since any edit of a level may change that.
  it('play from their saved state', async () => {
    const { replay } = RELEASED.replays['from a save'];
    const world = await playReplay(game, readReplay('replay.json', bytesOf(replay), game), load);
    expect(world.tick).to.be.above(replay.start.saved.tick);
  });
});
