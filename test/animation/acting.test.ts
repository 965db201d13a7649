import { expect } from 'chai';
import { columnOf, MATRIX } from '../../src/animation/affine';
import { Performer } from '../../src/animation/Performer';
import { boundsOf } from '../../src/math/bounds';
import { distance, subtract } from '../../src/math/vector';
import { hurtEnemy, hurtPlayer } from '../../src/systems/DamageSystem';
import { notice } from '../../src/systems/SenseSystem';
import { hashWorld } from '../../src/world/packedState';
import { box, floor, stairs, wall } from '../support/shapes';
import { enemy, HALL, run, startingAt, worldOf } from '../support/world';
import { puppetOf, walkOf } from './puppet';
import { frameOf, lowestGap, shareGrounded, stageOf, worstJolt, worstSlide } from './stage';

const MOST_SLIDE = 0.03;
const [WALK, RUN, BACK, AIM] = [{ forward: 1 }, { forward: 1, run: true }, { forward: -1 }, { aim: true }];
const LANDING = 16 * 0.18;
const FLIGHT = [floor(-15, -15, 15, 15), ...stairs(-2, 2, 1.5, 16), box(-2, 0, 1.5 + 16 * 0.28, 2, LANDING, 14)];

const clipsOf = ({ film }) => film.map(({ clip }) => clip).filter((clip, at, all) => clip !== all[at - 1]);
const pathOf = ({ film }, bone) => film.map(({ bones }) => bones[bone]);
const axisOf = ({ performer }, bone, axis) => columnOf(performer.animator.skeleton.matrices, bone * MATRIX, axis);
const barrelOf = ({ performer: { animator, character } }) => columnOf(animator.skeleton.locate(character.grip), 0, 2);

async function played(script, { plan = {}, parts = HALL, health = 100, everyone = undefined } = {}) {
  const world = worldOf(plan, parts);
  world.player.health = health;
  const stage = await stageOf(world, everyone);
  for (const [ticks, command] of script) stage.play(ticks, command);
  return { world, ...stage };
}

describe('a planted foot slides less than 3 cm', () => {
  const CASES = {
    walking: [[[200, WALK]]],
    running: [[[150, RUN]]],
    'backing away': [[[200, BACK]]],
    'half way to a limp': [[[200, WALK]], { health: 55 }],
    limping: [[[200, WALK]], { health: 10 }],
    'starting, stopping and changing pace': [[[20], [50, WALK], [60], [67, WALK], [30, RUN], [60], [25, BACK], [40]]],
    'turning on the spot': [[[20], [60, { turn: 1 }], [40], [10, { turn: -1 }], [40]]],
    'raising the weapon and turning with it': [[[20], [40, AIM], [40, { ...AIM, turn: 1 }], [60]]],
  };
  for (const [name, [script, options]] of Object.entries(CASES)) {
    it(name, async () => {
      const { film } = (await played(script, options)).player;
      expect(worstSlide(film)).to.be.below(MOST_SLIDE);
      expect(shareGrounded(film)).to.be.above(name === 'running' ? 0.6 : 0.9);
    });
  }

  it('for the drowned and the hunter', async () => {
    const enemies = [enemy('zombie', [0, 0, 7]), enemy('zombie', [3, 0, 7]), enemy('hunter', [-3, 0, 9])];
    const acted = (await played([[220]], { plan: { enemies } })).enemies;
    expect(acted).to.have.length(3);
    for (const { film } of acted) {
      expect(distance(film[0].origin, film.at(-1).origin)).to.be.above(2);
      expect(worstSlide(film)).to.be.below(MOST_SLIDE);
      expect(shareGrounded(film)).to.be.above(0.5);
    }
  });

  it('for an imported walk of another speed that treads on the spot, forwards or back', async () => {
    const everyone = await puppetOf(walkOf('walk', { metres: 0.9, travels: false }));
    for (const command of [WALK, BACK]) {
      const { film } = (await played([[200, command]], { everyone })).player;
      expect(worstSlide(film)).to.be.below(MOST_SLIDE);
      expect(shareGrounded(film)).to.be.above(0.9);
    }
  });

  it('by pace alone, with no legs to hold it', async () => {
    const everyone = await puppetOf(walkOf('walk', { metres: 0.9 }));
    const foot = everyone.legs[0].limb[2];
    everyone.legs = [];
    const path = pathOf((await played([[200, WALK]], { everyone })).player, foot).slice(30);
    const stillTicks = path.slice(1).filter((point, at) => distance(point, path[at]) < 0.001);
    expect(stillTicks.length / path.length).to.be.above(0.5);
  });
});

describe('on stairs', () => {
  const WAYS = { up: [{}, 240], down: [startingAt([0, LANDING, 7.5], 180), 260] };
  for (const [way, [plan, ticks]] of Object.entries(WAYS)) {
    it(`going ${way}, feet meet the treads and the body does not jolt`, async () => {
      const { player } = await played([[ticks, WALK]], { plan, parts: FLIGHT });
      const { film, performer } = player;
      expect(Math.abs(film.at(-1).origin[1] - film[0].origin[1])).to.be.closeTo(LANDING, 0.05);
      const gaps = film.flatMap(({ feet }) => feet.filter(({ isPlanted }) => isPlanted).map(lowestGap));
      expect(gaps.filter((gap) => Math.abs(gap) < 0.02).length / gaps.length).to.be.above(0.75);
      expect(worstSlide(film, ({ isPlanted }) => isPlanted)).to.be.below(MOST_SLIDE);
      // The simulation's own feet jump by a whole riser, 0.18 m, in a tick.
      expect(worstJolt(pathOf(player, performer.character.head).map(([, y]) => [0, y, 0]))).to.be.below(0.02);
    });
  }

  it('the player stands across them with each foot on its own tread', async () => {
    const { feet } = (await played([[60]], { plan: startingAt([0, 0.72, 2.62], 90), parts: FLIGHT })).player.film.at(
      -1,
    );
    for (const foot of feet) expect(lowestGap(foot)).to.be.closeTo(0, 0.02);
    const [left, right] = feet.map(({ skin }) => Math.min(...skin.map(({ point }) => point[1])));
    expect(right - left).to.be.closeTo(0.18, 0.02);
  });
});

describe('the player', () => {
  const TOUR = [
    [10],
    [40, WALK],
    [40, RUN],
    [30],
    [30, BACK],
    [30],
    [20, { turn: 1 }],
    [10],
    [18, { ...BACK, run: true }],
    [20],
    [30, AIM],
  ];

  it('plays the clip for what the player does, and nothing pops between them', async () => {
    const { player } = await played([
      ...TOUR,
      [1, { ...AIM, action: true }],
      [30, AIM],
      [1, { reload: true }],
      [70, AIM],
      [30],
    ]);
    expect(clipsOf(player).join(' ')).to.equal(
      'idle walk run walk idle back idle turn-left idle quick-turn idle aim-handgun-level idle',
    );
    const { head, spine, arm } = player.performer.character;
    for (const [bone, most] of [
      [head, 0.04],
      [spine, 0.04],
      [arm[2], 0.08],
    ]) {
      const fromHerPlace = player.film.map(({ bones, origin }) => subtract(bones[bone], origin));
      expect(worstJolt(fromHerPlace)).to.be.below(most);
    }
  });

  it('leaves the world as it would have been', async () => {
    const plan = { enemies: [enemy('zombie', [0, 0, 6])] };
    const unwatched = worldOf(plan);
    for (const [ticks, command] of TOUR) run(unwatched, ticks, command);
    expect(hashWorld((await played(TOUR, { plan })).world)).to.equal(hashWorld(unwatched));
  });

  it("limps more as the player's health falls", async () => {
    const blends = [];
    for (const health of [100, 55, 10]) {
      const { current } = (await played([[40, WALK]], { health })).player.performer.animator.body;
      expect(current.partner.name).to.equal('limp');
      blends.push(current.blend);
    }
    expect(blends).to.deep.equal([0, 0.5, 1]);
  });

  it('stands when a wall stops the player', async () => {
    expect(clipsOf((await played([[120, WALK]], { parts: [...HALL, wall(-3, 1.5, 3, 1.5)] })).player)).to.deep.equal([
      'walk',
      'idle',
    ]);
  });

  it('points the weapon where the bullet goes, even with a model that has no clip to aim by', async () => {
    for (const everyone of [undefined, await puppetOf()]) {
      for (const forward of [-1, 0, 1]) {
        const { player } = await played([[40, { ...AIM, forward }]], { everyone, plan: startingAt([0, 0, 0], 90) });
        const pitch = (forward * 25 * Math.PI) / 180;
        expect(distance(barrelOf(player), [Math.cos(pitch), Math.sin(pitch), 0])).to.be.below(0.05);
      }
    }
  });

  it('looks at an item, at an enemy before that, and at nothing behind the player or a wall', async () => {
    const objects = [{ type: 'pickup', id: 'key', item: 'key', position: [1.5, 0, 1.5] }];
    const gaze = async (plan, parts = HALL) => {
      const { player } = await played([[60]], { plan, parts, everyone: await puppetOf() });
      return axisOf(player, player.performer.character.head, 2).map((value) => Math.round(value * 2) + 0);
    };
    expect(await gaze({ objects })).to.deep.equal([1, -1, 1]);
    expect(await gaze({ objects, enemies: [enemy('dummy', [-3, 0, 3])] })).to.deep.equal([-1, 0, 1]);
    expect(await gaze({ enemies: [enemy('dummy', [-1, 0, -3])] })).to.deep.equal([0, 0, 2]);
    expect(await gaze({ objects }, [...HALL, wall(-3, 1, 3, 1)])).to.deep.equal([0, 0, 2]);
  });

  it('stoops for a thing on the floor, and leans on a crate', async () => {
    const item = (y) => ({ objects: [{ type: 'pickup', id: 'key', item: 'key', position: [0, y, 0.8] }] });
    const take = [[5], [1, { action: true }], [5]];
    expect(clipsOf((await played(take, { plan: item(0) })).player)).to.include('take-low');
    expect(
      clipsOf((await played(take, { plan: item(1), parts: [...HALL, box(-1, 0, 0.6, 1, 1, 1)] })).player),
    ).to.include('take');
    const objects = [{ type: 'crate', id: 'crate', position: [0, 0, 1.2], pushable: true }];
    expect(clipsOf((await played([[120, WALK]], { plan: { objects } })).player)).to.deep.equal(['walk', 'push']);
  });
});

describe('enemies', () => {
  it('land their blow in the tick that the rules do', async () => {
    const { enemies, player, play } = await played([], { plan: { enemies: [enemy('zombie', [0, 0, 2])] } });
    const ticks = {};
    for (let tick = 0; tick < 170; tick++) {
      if (play(1).some(({ type }) => type === 'playerHurt')) ticks.hurt = tick;
      if (enemies[0].performer.events.includes('strike')) ticks.strike = tick;
    }
    expect(ticks.strike).to.be.closeTo(ticks.hurt, 1);
    expect(clipsOf(enemies[0]).slice(-3)).to.deep.equal(['shamble', 'lunge', 'recover']);
    expect(clipsOf(player)).to.include('hurt');
  });

  it('never move in unison, though they set off together', async () => {
    const enemies = [-6, -4, -2, 0, 2, 4, 6].map((x) => enemy('zombie', [x, 0, 12]));
    const stage = await played([], { plan: { enemies } });
    const beats = () => stage.enemies.map(({ performer }) => performer.animator.body.current.phase);
    const standing = beats();
    for (const each of stage.world.here.enemies) notice(stage.world, each, [each.position[0], 0, 0]);
    const walking = Array.from({ length: 20 }, () => (stage.play(15), beats()));
    const apart = (phases, a, b) => Math.abs(((phases[a] - phases[b] + 1.5) % 1) - 0.5);
    for (let a = 0; a < enemies.length; a++) {
      for (let b = 0; b < a; b++) {
        expect(apart(standing, a, b)).to.be.above(0.05);
        expect(walking.filter((phases) => apart(phases, a, b) < 0.03).length, `${a} and ${b}`).to.be.below(7);
      }
    }
  });
});

describe('the dead', () => {
  async function corpseIn(parts, position, everyone = undefined) {
    const stage = await played([[10]], { plan: { enemies: [enemy('dummy', position)] }, parts, everyone });
    const [[body], [{ film, performer }]] = [stage.world.here.enemies, stage.enemies];
    hurtEnemy(stage.world, body, 1000);
    stage.play(200);
    const again = frameOf(new Performer(performer.character, body, stage.world.place.map, 0), stage.world);
    return { film, fallen: film.at(-1).skin, again: again.skin, head: performer.character.head };
  }

  it('lie as they fell when the room is entered again, with a clip to die by or without', async () => {
    for (const everyone of [undefined, await puppetOf()]) {
      const { film, fallen, again, head } = await corpseIn(HALL, [0, 0, 4], everyone);
      expect(boundsOf(fallen).high[1]).to.be.below(0.6);
      expect(worstJolt(pathOf({ film }, head))).to.be.below(0.12);
      expect(Math.max(...fallen.map((point, at) => distance(point, again[at])))).to.be.below(0.002);
    }
  });

  it('do not fall through a wall', async () => {
    const { fallen } = await corpseIn([...HALL, wall(-5, 4.4, 5, 4.4), wall(-5, 2, 5, 2)], [0, 0, 4]);
    expect(boundsOf(fallen).high[2]).to.be.below(4.45);
  });

  it('lie along a flight of stairs', async () => {
    const { fallen } = await corpseIn(FLIGHT, [0, 1.26, 3.3]);
    for (const [, y, z] of fallen) expect(y - ((z - 1.5) / 0.28) * 0.18).to.be.within(-0.2, 0.8);
  });

  it('include the player', async () => {
    const { world, player, play } = await played([[30, RUN]]);
    hurtPlayer(world, 100);
    play(200);
    expect(boundsOf(player.film.at(-1).skin).high[1]).to.be.below(0.6);
  });
});
