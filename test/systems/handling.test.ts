import { expect } from 'chai';
import { validate } from '../../src/formats/json';
import { item } from '../../src/schema/items';
import { createWorld, resumeWorld } from '../../src/world/enterLevel';
import { packState } from '../../src/world/packedState';
import { ITEMS, OBJECTS } from '../support/handlingRecipe';
import { GAME, levelOf, press, run, typesOf } from '../support/world';

function worldWith(items, objects, carried = []) {
  const rows = Object.entries(items).map(([name, row]) => [name, validate('game.json', row, item)]);
  const game = { ...GAME, items: { ...GAME.items, ...Object.fromEntries(rows) } };
  return createWorld(
    game,
    levelOf({ objects, start: { items: carried.map((name) => ({ item: name })) } }),
    'default',
    1,
  );
}
const choose = (world, command) => run(world, 1, command);
const carriedIn = ({ player }) => player.inventory.map(({ item: name, count }) => `${count} ${name}`);

describe('a lock that wants an item', () => {
  const facing = (lock, carried) =>
    worldWith({}, [{ type: 'spot', id: 'slot', position: [0, 0, 0.8], sets: 'done', ...lock }], carried);

  it('asks for it though it is carried, and answers wrong items without taking them', () => {
    const wants = { item: 'pass', consumed: true, wrong: 'No.', replies: [{ item: 'key', text: 'Nearly.' }] };
    const world = facing({ wants }, ['pass', 'key', 'tonic']);
    expect(typesOf(press(world))).to.deep.equal(['itemAsked']);
    expect(['key', 'tonic'].map((offer) => choose(world, { offer })[0].text)).to.deep.equal(['Nearly.', 'No.']);
    expect(world.flags).to.deep.equal([]);
    expect(carriedIn(world)).to.have.length(3);
  });

  it('takes one, once, and is still open after a save', () => {
    let world = facing({ wants: { item: 'pass', consumed: true } }, ['pass', 'pass']);
    expect(typesOf(choose(world, { offer: 'pass' }))).to.deep.equal(['itemFitted']);
    world = resumeWorld(world.game, world.place, packState(world));
    expect([...choose(world, { offer: 'pass' }), ...press(world)]).to.deep.equal([]);
    expect([world.flags, carriedIn(world)]).to.deep.equal([['done'], ['1 pass']]);
  });

  it('takes nothing that is not carried, nor before its key and code', () => {
    const lock = { wants: { item: 'pass', consumed: true }, key: 'key', code: '7' };
    expect(choose(facing({ wants: lock.wants }, []), { offer: 'pass' })).to.deep.equal([]);
    expect(typesOf(press(facing(lock, ['pass'])))).to.deep.equal(['doorLocked']);
    const world = facing(lock, ['pass', 'key']);
    expect(choose(world, { offer: 'pass' })).to.deep.equal([]);
    expect(typesOf(choose(world, { code: '7' }))).to.deep.equal(['doorUnlocked', 'itemAsked']);
    choose(world, { offer: 'pass' });
    expect([world.flags, carriedIn(world)]).to.deep.equal([['done'], ['1 key']]);
  });
});

describe('an examined item', () => {
  const opened = (itemCatch) => {
    const world = worldWith({ box: { name: 'Box', model: 'tin', catch: itemCatch } }, [], ['box']);
    run(world, 2, { openCatch: 'box' });
    return carriedIn(world);
  };

  it('opens once, and is then kept, changed or used up', () => {
    const gives = { item: 'pass' };
    expect(opened({ gives, sets: 'open' })).to.deep.equal(['1 box', '1 pass']);
    expect(opened({ gives, sets: 'open', becomes: 'key' })).to.deep.equal(['1 key', '1 pass']);
    expect(opened({ gives })).to.deep.equal(['1 pass']);
  });

  it("plays as the manual's recipe says", () => {
    const world = worldWith(ITEMS, OBJECTS);
    choose(world, { turnOver: 'tin' });
    run(world, 2, { action: true });
    expect(choose(world, { openCatch: 'tin' }), 'before its back is seen').to.deep.equal([]);
    for (const command of [{ turnOver: 'tin' }, { openCatch: 'tin' }, { offer: 'coin' }]) choose(world, command);
    expect(world.flags).to.deep.equal(['tin-read', 'tin-open', 'vent-open']);
    expect(carriedIn(world)).to.deep.equal(['1 note', '1 tin']);
  });

  it('may not have a stamp on a page that it lacks', () => {
    const note = { ...ITEMS.note, paper: { kind: 'typed', stamps: [{ text: 'Late', page: 2 }] } };
    expect(() => validate('game.json', note, item)).to.throw(/paper: .*page that the document does not have/);
  });
});
