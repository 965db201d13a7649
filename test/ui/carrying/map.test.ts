import { expect } from 'chai';
import { setLanguage } from '../../../src/text';
import { floorsOf, nameOfFloor, onSheet, sheetsOf, visitsOf } from '../../../src/ui/carrying/map/atlas';
import { Labeller, wrapped } from '../../../src/ui/carrying/map/labels';
import { marksOf } from '../../../src/ui/carrying/map/marks';
import { OutlineLoader } from '../../../src/ui/carrying/map/OutlineLoader';
import { room, wall } from '../../support/shapes';
import { levelOf, press, run, startingAt, worldOf } from '../../support/world';

const ROOM = room(-3, -3, 3, 3);
const { signal } = new AbortController();
const visitOf = (id, plan) => ({ id, plan: levelOf(plan, ROOM).plan, objects: [], trail: [[0, 0, 0]] });

async function marksIn(world) {
  const surveyor = OutlineLoader.of({});
  const [visit] = visitsOf(world, new Map());
  await surveyor.draw(world, visit, signal);
  const [{ rooms }] = floorsOf([{ visit, outline: surveyor.latest(world, visit) }]);
  return marksOf(world, rooms[0], new Map(), new Set()).map(({ kind, label }) => (label ? `${kind} ${label}` : kind));
}

describe('the paper map', () => {
  it('learns of a lock when it refuses the player, names the key once that is carried, and then shows the room beyond', async () => {
    const parts = [...ROOM, wall(-3, 0, -0.5, 0), wall(0.5, 0, 3, 0)];
    const objects = [
      { type: 'door', id: 'door', position: [0, 0, 0], key: 'pass' },
      { type: 'trunk', id: 'trunk', position: [2, 0, 2] },
    ];
    const world = worldOf({ ...startingAt([0, 0, -0.45]), objects }, parts);
    run(world, 2);
    expect(await marksIn(world)).to.deep.equal(['untried', 'you']);
    press(world);
    expect(await marksIn(world)).to.deep.equal(['locked', 'you']);
    world.player.inventory.push({ item: 'pass', count: 1 });
    expect(await marksIn(world)).to.deep.equal(['fits Pass', 'you']);
    press(world);
    run(world, 90);
    expect(await marksIn(world)).to.deep.equal(['open', 'you']);
    run(world, 60, { forward: 1 });
    expect(await marksIn(world)).to.deep.equal(['open', 'trunk', 'you']);
  });

  it('marks only the things that the player has seen lying there', async () => {
    const pickup = (item, z) => ({ type: 'pickup', id: item, item, position: [2.5, 0, z] });
    const world = worldOf({ ...startingAt([2, 0, -2.5]), objects: [pickup('tonic', -1), pickup('cure', 2.5)] }, ROOM);
    run(world, 2);
    expect(await marksIn(world)).to.deep.equal(['item Tonic', 'you']);
  });

  it('draws the levels of one sheet together, each where its chart puts it', async () => {
    const chart = (position, facing = 0) => ({ chart: { sheet: 'House', position, facing } });
    const visits = [
      visitOf('hall', chart([0, 0, 0])),
      visitOf('yard', {}),
      visitOf('ward', chart([9, 3.2, 0], 90)),
      visitOf('bath', chart([9, -0.5, 0])),
    ];
    const sheets = sheetsOf(visits);
    expect(sheets.map(({ title, visits }) => [title, visits.length])).to.deep.equal([
      ['House', 3],
      ['yard', 1],
    ]);
    const outline = { storeys: [0], plans: [{ height: 0 }] };
    const floors = floorsOf(sheets[0].visits.map((visit) => ({ visit, outline })));
    expect(floors.map(({ rooms }) => rooms.map(({ visit }) => visit.id))).to.deep.equal([['bath', 'hall'], ['ward']]);
    expect(onSheet(visits[2], [0, 0, 2])[0]).to.be.closeTo(11, 1e-6);
  });

  it('fetches another level once, and tries again after a failure', async () => {
    let fetches = 0;
    const level = async () => {
      if (++fetches === 1) throw new Error('offline');
      return levelOf({}, ROOM);
    };
    const [surveyor, world, visit] = [OutlineLoader.of({ level }), worldOf({}, ROOM), visitOf('ward', {})];
    expect(await surveyor.draw(world, visit, signal).catch(({ message }) => message)).to.equal('offline');
    expect(surveyor.isUpToDate(world, visit)).to.equal(false);
    await surveyor.draw(world, visit, signal);
    expect(surveyor.isUpToDate(world, visit)).to.equal(true);
    expect(surveyor.latest(world, { ...visit, trail: [[1, 0, 1]] }), 'the trail of another game').to.equal(undefined);
  });

  it('names floors as each language counts them', () => {
    const namesOf = (language, ...heights) => {
      setLanguage(language);
      const floors = heights.map((height) => ({ height }));
      return floors.map((_, index) => nameOfFloor(floors, index)).join(', ');
    };
    expect(namesOf('ru', -3, 0, 3)).to.equal('Подвал, Первый этаж, Второй этаж');
    expect(namesOf('en', -6, -3, -1, 3, 6, 9, 12)).to.equal(
      'Basement 2, Basement 1, Ground floor, First floor, Second floor, Third floor, 4 floors up',
    );
  });

  it("breaks a room's name to fit the room, between words", () => {
    expect(wrapped("The matron's office", 12)).to.deep.equal(["The matron's", 'office']);
    expect(wrapped('Dispensary', 4)).to.deep.equal(['Dispensary']);
  });

  it("writes a room's name in its middle, or beside it if marks fill it, or not at all", () => {
    const room = { x: 100, y: 10, width: 20, height: 20 };
    const paper = { width: 200, height: 20 };
    expect(new Labeller(paper, []).name(room, 60, 12)).to.include({ x: 100, y: 10 });
    const crowded = new Labeller(paper, [{ x: 100, y: 10, width: 10, height: 10 }]);
    expect([1, 2, 3].map(() => crowded.name(room, 60, 12)?.x)).to.deep.equal([141, 59, undefined]);
  });

  it('writes no label over another, or off the paper', () => {
    const thing = { x: 10, y: 30, width: 10, height: 10 };
    const labeller = new Labeller({ width: 200, height: 60 }, [thing]);
    const patches = [1, 2, 3, 4].map(() => labeller.place(thing, 60, 10));
    expect(patches.map((patch) => patch && [patch.x, patch.y])).to.deep.equal([
      [46, 30],
      [30, 19],
      [30, 41],
      undefined,
    ]);
  });
});
