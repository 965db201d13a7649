import { expect } from 'chai';
import { conditionOf, actionsFor, outcomeOf, slotOfRemedy } from '../../../src/ui/carrying/itemActions';
import { worldOf } from '../../support/world';

function carrying(health, ...items) {
  const world = worldOf();
  world.player.health = health;
  world.player.inventory.push(...items.map((item) => ({ item, count: 1 })));
  return world;
}
const verbsOf = (actions) => actions.map(({ verb, refusal }) => (refusal ? `${verb}: ${refusal}` : verb));

describe('what the inventory offers', () => {
  it("names the player's condition by thirds", () => {
    expect([100, 67, 66, 34, 33].map(conditionOf)).to.deep.equal(['fine', 'fine', 'caution', 'caution', 'danger']);
  });

  it('opens on the weakest medicine that is enough, or else the strongest', () => {
    expect([100, 80, 50].map((health) => slotOfRemedy(carrying(health, 'cure', 'tonic')))).to.deep.equal([
      undefined,
      3,
      2,
    ]);
    expect(slotOfRemedy(carrying(10, 'tonic'))).to.equal(2);
    expect(slotOfRemedy(carrying(10))).to.equal(undefined);
  });

  it('says why a thing cannot be done', () => {
    const world = carrying(100, 'tonic');
    const [gun, , tonic] = world.player.inventory;
    expect(verbsOf(actionsFor(world, gun)).slice(0, 2)).to.deep.equal([
      'equip: It is already in your hand.',
      'combine: It is fully loaded.',
    ]);
    expect(verbsOf(actionsFor(world, tonic))[0]).to.match(/^use: You are not hurt/);
  });

  it('never offers to drop a key, and switches a radio', () => {
    const world = carrying(100, 'pass', 'radio');
    const [, , pass, radio] = world.player.inventory;
    world.radioOn = true;
    expect(verbsOf(actionsFor(world, pass))).to.deep.equal(['examine']);
    expect(verbsOf(actionsFor(world, radio))).to.deep.equal(['switchOff', 'examine']);
  });

  it('tells what two things make, and combines no bottle with itself', () => {
    const world = carrying(100, 'tonic', 'tonic');
    const [gun, rounds, first, second] = world.player.inventory;
    gun.count = 2;
    expect(outcomeOf(world, first, second)).to.equal('Makes: Cure.');
    expect(outcomeOf(world, rounds, gun)).to.equal('Gun: loads 4 more.');
    expect(outcomeOf(world, first, first)).to.equal(undefined);
  });
});
