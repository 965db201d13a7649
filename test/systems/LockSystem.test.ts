import { expect } from 'chai';
import { levelFaults } from '../../src/schema/references';
import { tideOf } from '../../src/systems/tides';
import { press, run, typesOf, worldOf } from '../support/world';

const facing = (object, plan = {}) => worldOf({ ...plan, objects: [{ id: 'it', position: [0, 0, 0.9], ...object }] });

describe('a lock', () => {
  it('asks for its code, refuses a wrong one, and needs the right one once', () => {
    const world = facing({ type: 'spot', code: '0061', sets: 'open' });
    expect(press(world)).to.deep.equal([{ type: 'codeAsked', id: 'it', digits: 4 }]);
    expect(typesOf(run(world, 1, { code: '61' }))).to.deep.equal(['codeWrong']);
    expect(world.flags).to.deep.equal([]);
    expect(typesOf(run(world, 1, { code: '0061' }))).to.deep.equal(['doorUnlocked']);
    expect([world.flags, press(world)]).to.deep.equal([['open'], []]);
  });

  it('wants its condition, then its key, then its code', () => {
    const world = facing({
      type: 'teleporter',
      level: 'next',
      if: { set: ['power'] },
      key: 'pass',
      code: '1',
      refusal: 'No.',
    });
    expect(run(world, 1, { code: '1' })).to.deep.equal([{ type: 'doorLocked', id: 'it', text: 'No.' }]);
    world.flags.push('power');
    expect(press(world)[0]).to.include({ type: 'doorLocked', key: 'pass' });
    world.player.inventory.push({ item: 'pass', count: 1 });
    expect(typesOf(press(world))).to.deep.equal(['doorUnlocked', 'codeAsked']);
    run(world, 1, { code: '1' });
    expect(world.transit).to.include({ level: 'next' });
  });

  it('is marked for the map once it has refused the player', () => {
    const world = facing({ type: 'door', key: 'pass' });
    run(world, 30);
    expect(world.here.objects[0].noticed).to.equal(false);
    press(world);
    expect(world.here.objects[0].noticed).to.equal(true);
  });
});

describe('a valve', () => {
  it('brings each of its tides in turn, and the water follows', () => {
    const water = {
      height: -3,
      tides: [
        { when: 'tide-half', height: -2 },
        { when: 'tide-high', height: -1 },
      ],
    };
    const world = facing({ type: 'valve', tides: ['half', 'high', 'low'] }, { water });
    const turn = () => (press(world), run(world, 600), [tideOf(world), world.here.waterHeight]);
    expect([turn(), turn(), turn(), turn()]).to.deep.equal([
      ['half', -2],
      ['high', -1],
      ['low', -3],
      ['half', -2],
    ]);
    expect(world.flags).to.deep.equal(['tide-half']);
  });

  it('brings the tides that the game names, and a level may name no other', () => {
    const valve = { type: 'valve', tides: ['ankle', 'knee', 'waist', 'neck'] };
    const world = facing(valve);
    world.game = { ...world.game, tides: valve.tides };
    const turn = () => (press(world), run(world, 10), [...world.flags].join());
    expect([turn(), turn(), turn(), turn(), turn()].join(' ')).to.equal(
      'tide-ankle tide-knee tide-waist tide-neck tide-ankle',
    );
    expect(levelFaults(world.place.plan, world.game)).to.deep.equal([]);
    expect(levelFaults(world.place.plan, { ...world.game, tides: ['ankle', 'knee', 'waist'] })[0].cause).to.equal(
      'game.json has no tide "neck"; it has ankle, knee, waist',
    );
  });
});

describe('a spot', () => {
  it('gives its text each time, or once', () => {
    const counts = [false, true].map((once) => {
      const world = facing({ type: 'spot', text: 'A clock.', once });
      return [...press(world), ...press(world)].filter(({ text }) => text === 'A clock.').length;
    });
    expect(counts).to.deep.equal([2, 1]);
  });

  it('gives way to a pickup that lies just behind it', () => {
    const objects = [
      { type: 'spot', id: 'desk', position: [0, 0.7, 0.6], text: 'A desk.' },
      { type: 'pickup', id: 'pass', position: [0, 0, 0.9], item: 'pass' },
    ];
    const world = worldOf({ objects });
    expect(typesOf([...press(world), ...press(world)])).to.deep.equal(['itemTaken', 'examined']);
  });
});
