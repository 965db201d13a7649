import { expect } from 'chai';
import fc from 'fast-check';
import { IDLE } from '../../src/actors/Command';
import { readJson } from '../../src/formats/json';
import { replay as replaySchema } from '../../src/schema/replay';
import { enterLevel } from '../../src/world/enterLevel';
import { hashWorld } from '../../src/world/packedState';
import { commandsOf, playReplay, Playthrough } from '../../src/world/Playthrough';
import { TickClock } from '../../src/world/TickClock';
import { floor, room, stairs, table } from '../support/shapes';
import { enemy, GAME, levelOf, run, worldOf } from '../support/world';

const PLAN = {
  enemies: [enemy('zombie', [2, 0, 3], { health: undefined }), enemy('hunter', [-3, 0, -3])],
  objects: [
    { type: 'crate', id: 'crate', position: [-2, 0, 1], pushable: true },
    { type: 'teleporter', id: 'car', kind: 'car', position: [1, 0, 1], radius: 1.5, level: 'other' },
  ],
};
const load = (id) => levelOf(PLAN, [...room(-4, -4, 4, 4), ...table(2, -2), ...stairs(-1, 0, 2, 6)], id);

const axis = fc.constantFrom(-1, 0, 0.5, 1);
const command = fc.record({
  ticks: fc.integer({ min: 1, max: 40 }),
  forward: axis,
  turn: axis,
  run: fc.boolean(),
  aim: fc.boolean(),
  action: fc.boolean(),
});
const replays = fc.record({
  version: fc.constant(1),
  start: fc.record({ level: fc.constant('test'), spawn: fc.constant('default'), seed: fc.nat() }),
  commands: fc.array(command, { minLength: 30, maxLength: 50 }),
});

/** As the page does it: frames come at their own rate, and each runs the ticks that are due. */
function playInFrames(replay, secondsOfFrame) {
  const playthrough = new Playthrough(GAME, load('test'), replay.start);
  const [clock, commands] = [new TickClock(), [...commandsOf(replay)]];
  for (let frame = 0; commands.length > 0; frame++) {
    for (const each of commands.splice(0, clock.ticksFor(secondsOfFrame(frame)))) {
      playthrough.tick(each);
      if (playthrough.awaitedLevel) playthrough.enter(load(playthrough.awaitedLevel));
    }
  }
  return playthrough;
}

describe('a replay', () => {
  it('gives one hash at any frame rate, even with stalls', () => {
    const rates = [30, 60, 144, 240].map((rate) => () => 1 / rate);
    const property = fc.property(replays, (replay) => {
      const hashes = [...rates, (frame) => (frame % 50 === 0 ? 5 : 0.011)].map((rate) =>
        hashWorld(playInFrames(replay, rate).world),
      );
      expect(new Set(hashes).size).to.equal(1);
    });
    fc.assert(property, { seed: 1, numRuns: 6 });
  });

  it('is recorded, saved and read back to the same end', async () => {
    const property = fc.asyncProperty(replays, async (replay) => {
      const saved = JSON.stringify(playInFrames(replay, () => 1 / 60).replay());
      const read = readJson('replay.json', new TextEncoder().encode(saved), replaySchema);
      expect(hashWorld(await playReplay(GAME, read, async (id) => load(id)))).to.equal(read.hash);
    });
    await fc.assert(property, { seed: 2, numRuns: 6 });
  });

  it('keeps an unchanging command as one entry', () => {
    const playthrough = new Playthrough(GAME, levelOf(), { level: 'test', spawn: 'default', seed: 1 });
    for (let tick = 0; tick < 90; tick++) playthrough.tick({ ...IDLE, forward: tick < 60 ? 1 : 0 });
    expect(playthrough.replay().commands).to.deep.equal([{ ticks: 60, forward: 1 }, { ticks: 30 }]);
  });
});

describe("the world's hash", () => {
  it('covers the random stream and the levels that were left', () => {
    expect(hashWorld(worldOf({}, undefined, 1))).to.not.equal(hashWorld(worldOf({}, undefined, 2)));
    const world = worldOf(PLAN);
    run(world, 1);
    enterLevel(world, load('other'), 'default');
    const before = hashWorld(world);
    world.elsewhere[0].memory.enemies[0].health--;
    expect(hashWorld(world)).to.not.equal(before);
  });
});

describe('the clock', () => {
  it('gives 60 ticks a second at any frame rate', () => {
    for (const rate of [30, 60, 75, 144, 240]) {
      const clock = new TickClock();
      expect(
        Array.from({ length: 10 * rate }, () => clock.ticksFor(1 / rate)).reduce((sum, ticks) => sum + ticks),
      ).to.equal(600);
    }
  });

  it('does not race to catch up after a stall', () => expect(new TickClock().ticksFor(5)).to.equal(8));

  it('drops nobody through a floor with no thickness, though every frame stalls for 5 s', () => {
    const world = worldOf({ enemies: [enemy('dummy', [3, 0, 3])] }, [floor(-15, -15, 15, 15)]);
    const [clock, bodies] = [new TickClock(), [world.player, ...world.here.enemies]];
    const heights = () => bodies.map(({ position }) => position[1]);
    for (const { position } of bodies) position[1] = 2.5;
    for (let frame = 0; frame < 10; frame++) {
      run(world, clock.ticksFor(5), { forward: 1, run: true });
      expect(Math.min(...heights())).to.be.at.least(0);
    }
    expect(heights()).to.deep.equal([0, 0]);
  });
});
