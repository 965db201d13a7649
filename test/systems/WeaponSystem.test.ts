import { expect } from 'chai';
import { roundsLoaded, stackOf } from '../../src/actors/inventory';
import { hurtPlayer } from '../../src/systems/DamageSystem';
import { fire, run, typesOf, worldOf } from '../support/world';

const shotsIn = (events) => typesOf(events).filter((type) => type === 'shot').length;
const rounds = ({ player }) => [roundsLoaded(player), stackOf(player, 'rounds')?.count];

describe('a weapon', () => {
  it('fires only while it is aimed', () => {
    const world = worldOf();
    expect(shotsIn(run(world, 30, { action: true }))).to.equal(0);
    expect(shotsIn(fire(world))).to.equal(1);
    expect(rounds(world)).to.deep.equal([5, 8]);
  });

  it('fires no faster than its table says', () => {
    expect(shotsIn(run(worldOf(), 12 + 4 * 24, { aim: true, action: true }))).to.equal(5);
  });

  it('keeps a press that came while it was being raised', () => {
    const world = worldOf();
    expect(shotsIn([...run(world, 1, { aim: true, action: true }), ...run(world, 60, { aim: true })])).to.equal(1);
  });

  it('is reloaded from the pockets, which takes time', () => {
    const world = worldOf();
    fire(world);
    fire(world);
    run(world, 1, { reload: true });
    run(world, 58);
    expect(rounds(world)).to.deep.equal([4, 8]);
    run(world, 2);
    expect(rounds(world)).to.deep.equal([6, 6]);
  });

  it('loses no rounds when a blow breaks off the reload', () => {
    const world = worldOf();
    fire(world);
    run(world, 10, { reload: true });
    hurtPlayer(world, 10);
    run(world, 120);
    expect(rounds(world)).to.deep.equal([5, 8]);
  });

  it('reloads when fired empty, and clicks when there is nothing left', () => {
    const world = worldOf();
    const events = run(world, 900, { aim: true, action: true });
    expect(shotsIn(events)).to.equal(14);
    expect(typesOf(events)).to.include('dryFire');
    expect(rounds(world)).to.deep.equal([0, undefined]);
  });
});
