import { expect } from 'chai';
import { angleBetween, headingTo, radians } from '../../src/math/angle';
import { hurtPlayer } from '../../src/systems/DamageSystem';
import { wall } from '../support/shapes';
import { expectNear } from '../support/walker';
import { enemy, HALL, run, typesOf, worldOf } from '../support/world';
import { fight } from './fight';

const after = (ticks, command, world = worldOf()) => (run(world, ticks, command), world.player);

describe('the player', () => {
  it('walks at 1.6, runs at 3.6 and backs away at 1 m/s', () => {
    expectNear(after(60, { forward: 1 }).position, [0, 0, 1.6], 1e-6);
    expectNear(after(60, { forward: 1, run: true }).position, [0, 0, 3.6], 1e-6);
    expectNear(after(60, { forward: -1 }).position, [0, 0, -1], 1e-6);
  });

  it('turns left, toward +X, at 220 degrees a second', () => {
    expect(after(30, { turn: 1 }).heading).to.be.closeTo(radians(110), 1e-9);
  });

  it('turns right round once for each press of run and back', () => {
    const player = after(90, { run: true, forward: -1 });
    expect(angleBetween(player.heading, Math.PI)).to.be.below(1e-9);
    expect(player.position).to.deep.equal([0, 0, 0]);
  });

  it("plants the player's feet while aiming, and aims high and low", () => {
    expect(after(30, { aim: true, forward: 1 })).to.deep.include({ position: [0, 0, 0], aimHeight: 1 });
    expect(after(30, { aim: true, forward: -1 })).to.deep.include({ position: [0, 0, 0], aimHeight: -1 });
  });

  it('turns, on aiming, to the nearest enemy in sight', () => {
    const enemies = [enemy('dummy', [-8, 0, 0]), enemy('dummy', [4, 0, -3]), enemy('dummy', [0, 0, 3])];
    const { heading } = after(20, { aim: true }, worldOf({ enemies }, [...HALL, wall(-1, 2, 1, 2)]));
    expect(heading).to.be.closeTo(headingTo([0, 0, 0], [4, 0, -3]), 1e-6);
  });

  it('finds a target 5 m off in the dark only with the flashlight on', () => {
    const dark = () =>
      worldOf({ enemies: [enemy('dummy', [5, 0, 0])], darkZones: [{ from: [-9, 0, -9], to: [9, 3, 9] }] });
    expect(after(20, { aim: true }, dark()).heading).to.equal(0);
    const lit = dark();
    run(lit, 1, { flashlight: true });
    expect(after(20, { aim: true }, lit).heading).to.be.closeTo(Math.PI / 2, 1e-6);
  });

  it('turns to no enemy when aiming by hand', () => {
    expect(
      after(20, { aim: true, manualAim: true }, worldOf({ enemies: [enemy('dummy', [5, 0, 0])] })).heading,
    ).to.equal(0);
  });

  it('takes up a course in a quarter of a second, with no step the wrong way', () => {
    const world = worldOf();
    run(world, 15, { forward: 1, turn: 1, course: 180 }, () => expect(world.player.position[2]).to.be.at.most(0));
    expect(angleBetween(world.player.heading, Math.PI)).to.be.below(1e-9);
    expectNear(after(60, { forward: 0.5, course: 0 }).position, [0, 0, 0.8], 1e-6);
  });

  it('switches a flashlight only if the player has one', () => {
    const { world, player } = fight('handgun', []);
    expect(run(world, 1, { flashlight: true })).to.deep.equal([{ type: 'flashlightSwitched', on: true }]);
    player.inventory.splice(1, 1);
    expect(run(world, 1, { flashlight: true })).to.deep.equal([]);
  });

  it("has no light once a script takes the player's flashlight", () => {
    const zone = { from: [-1, -1, 1], to: [1, 1, 2] };
    const triggers = [{ id: 't', zone, actions: [{ do: 'take', item: 'flashlight' }] }];
    const { world, player } = fight('handgun', [], { plan: { triggers } });
    run(world, 1, { flashlight: true });
    expect(run(world, 60, { forward: 1 })).to.deep.include({ type: 'flashlightSwitched', on: false });
    expect(player.flashlight).to.equal(false);
  });

  it("slows as the player's wounds mount", () => {
    const world = worldOf();
    world.player.health = 10;
    expect(after(60, { forward: 1 }, world).position[2]).to.be.within(1.1, 1.25);
  });

  it('dies at no health, and then does nothing', () => {
    const world = worldOf();
    hurtPlayer(world, 250);
    expect(typesOf(world.events)).to.include('playerDied');
    expect(after(60, { forward: 1, turn: 1 }, world)).to.deep.include({
      health: 0,
      state: 'dead',
      position: [0, 0, 0],
      heading: 0,
    });
  });

  it('takes no steps after dying against a wall', () => {
    const world = worldOf({}, [...HALL, wall(-5, 1, 5, 1)]);
    run(world, 60, { forward: 1, run: true });
    hurtPlayer(world, 100);
    expect(run(world, 120)).to.deep.equal([]);
  });

  it('is heard to step only when the player gets somewhere', () => {
    const world = worldOf({}, [...HALL, wall(-5, 4, 5, 4)]);
    expect(typesOf(run(world, 150, { forward: 1 }))).to.deep.equal(Array(4).fill('footstep'));
    expect(run(world, 150, { forward: 1 })).to.deep.equal([]);
  });
});
