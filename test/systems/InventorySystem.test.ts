import { expect } from 'chai';
import { countOf, filledSlots, hasGear, roundsLoaded, SLOTS } from '../../src/actors/inventory';
import { createWorld } from '../../src/world/enterLevel';
import { enemy, GAME, levelOf, press, run, typesOf, worldOf } from '../support/world';
import { fight } from './fight';

const pickup = (item, count = 1) => ({ type: 'pickup', id: item, position: [0, 0, 0.6], item, count });
const trunk = { type: 'trunk', id: 'trunk', position: [0, 0, 0.9] };
const choose = (world, choice) => run(world, 1, choice);

function withFullInventory(objects) {
  const world = worldOf({ objects });
  while (filledSlots(world).length < SLOTS) world.player.inventory.push({ item: 'tonic', count: 1 });
  return world;
}

describe('eight slots', () => {
  it('leave a ninth thing where it lies, with its flag unset', () => {
    const world = withFullInventory([{ ...pickup('cure'), sets: 'cured' }]);
    expect(typesOf(press(world))).to.deep.equal(['inventoryFull']);
    expect(world.here.objects[0].active).to.equal(true);
    expect(world.flags).to.deep.equal([]);
  });

  it('stack ammunition even when full', () => {
    const world = withFullInventory([pickup('rounds', 5)]);
    press(world);
    expect(countOf(world.player, 'rounds')).to.equal(13);
  });

  it('take a second gun as its rounds, even when full', () => {
    const world = withFullInventory([pickup('gun', 4)]);
    press(world);
    expect([roundsLoaded(world.player), countOf(world.player, 'rounds')]).to.deep.equal([6, 12]);
  });

  it('are not needed for a key, which cannot be dropped', () => {
    const world = withFullInventory([pickup('pass')]);
    press(world);
    choose(world, { drop: 'pass' });
    expect(countOf(world.player, 'pass')).to.equal(1);
  });

  it("put a script's gift at the player's feet when they are full", () => {
    const world = withFullInventory([
      { type: 'spot', id: 's', position: [0, 1, 0.6], actions: [{ do: 'give', item: 'cure' }] },
    ]);
    press(world);
    expect(world.here.objects.at(-1)).to.include({ item: 'cure', active: true });
  });
});

describe('a weapon that is found', () => {
  it('takes the place in hand of a club, and not of a gun', () => {
    const club = { ...GAME.weapons.gun, ammunition: undefined, swing: { arc: 90, windUpSeconds: 0.3 } };
    const game = { ...GAME, items: { ...GAME.items, club: GAME.items.gun }, weapons: { ...GAME.weapons, club } };
    const inHand = [
      ['club', 'gun'],
      ['gun', 'club'],
    ].map(([held, found]) => {
      const level = levelOf({ start: { items: [{ item: held }] }, objects: [pickup(found)] });
      const world = createWorld(game, level, 'default', 1);
      press(world);
      return world.player.weapon;
    });
    expect(inHand).to.deep.equal(['gun', 'gun']);
  });
});

describe('a choice from a menu', () => {
  it('stops the world', () => {
    const world = worldOf({ enemies: [enemy('zombie', [0, 0, 4])] });
    run(world, 60);
    const before = structuredClone(world.here.enemies);
    choose(world, { use: 'gun', forward: 1 });
    expect(world.here.enemies).to.deep.equal(before);
  });

  it('combines two medicines into one, and not one with itself', () => {
    const world = worldOf();
    world.player.inventory.push({ item: 'tonic', count: 1 });
    expect(choose(world, { combine: ['tonic', 'tonic'] })).to.deep.equal([]);
    world.player.inventory.push({ item: 'tonic', count: 1 });
    choose(world, { combine: ['tonic', 'tonic'] });
    expect(world.player.inventory.map(({ item }) => item)).to.deep.equal(['gun', 'rounds', 'cure']);
  });

  it('loads a gun from its rounds, in either order', () => {
    for (const combine of [
      ['gun', 'rounds'],
      ['rounds', 'gun'],
    ]) {
      const world = worldOf();
      world.player.inventory[0].count = 1;
      choose(world, { combine });
      expect([roundsLoaded(world.player), countOf(world.player, 'rounds')]).to.deep.equal([6, 3]);
    }
  });

  it('of another weapon ends a swing', () => {
    const { world, player } = fight('boat-hook', []);
    player.inventory.push({ item: 'handgun', count: 1 });
    run(world, 14, { aim: true });
    run(world, 1, { aim: true, action: true });
    expect(player.state).to.equal('swinging');
    choose(world, { use: 'handgun' });
    expect([player.state, player.timer]).to.deep.equal(['free', 0]);
  });

  it('switches the radio, once the player has one', () => {
    const world = worldOf({ objects: [pickup('radio')] });
    choose(world, { use: 'radio' });
    expect([hasGear(world, 'radio'), world.radioOn]).to.deep.equal([false, true]);
    press(world);
    choose(world, { use: 'radio' });
    expect([hasGear(world, 'radio'), world.radioOn]).to.deep.equal([true, false]);
  });
});

describe('the trunk', () => {
  it('keeps a weapon with its rounds, and gives it back', () => {
    const world = worldOf({ objects: [trunk] });
    expect(typesOf(press(world))).to.deep.equal(['trunkOpened']);
    choose(world, { store: 'gun' });
    expect([world.player.weapon, world.trunk]).to.deep.equal([null, [{ item: 'gun', count: 6 }]]);
    choose(world, { fetch: 'gun' });
    expect([roundsLoaded(world.player), world.trunk]).to.deep.equal([6, []]);
  });

  it('keeps what the player has no room for', () => {
    const world = withFullInventory([trunk]);
    world.trunk.push({ item: 'cure', count: 1 });
    expect(typesOf(choose(world, { fetch: 'cure' }))).to.deep.equal(['inventoryFull']);
    expect(world.trunk).to.have.length(1);
  });

  it('cannot be used from afar', () => {
    const world = worldOf({ objects: [{ ...trunk, position: [0, 0, 5] }] });
    choose(world, { store: 'gun' });
    expect(world.trunk).to.deep.equal([]);
  });
});

describe('difficulty', () => {
  it('scales the ammunition that the player finds, and only once', () => {
    const found = ['easy', 'normal', 'hard'].map((difficulty) => {
      const world = createWorld(GAME, levelOf({ objects: [pickup('rounds', 8)] }), 'default', 1, difficulty);
      press(world);
      choose(world, { drop: 'rounds' });
      press(world);
      return countOf(world.player, 'rounds') - 8;
    });
    expect(found).to.deep.equal([12, 8, 6]);
  });
});
