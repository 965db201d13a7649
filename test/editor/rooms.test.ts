import { expect } from 'chai';
import fc from 'fast-check';
import * as commands from '../../src/editor/commands';
import { misfitsOf } from '../../src/editor/model/companions';
import { holds, spotOf } from '../../src/editor/model/places';
import { thingsOf } from '../../src/editor/model/things';
import { handlesOf } from '../../src/editor/plan/handles';
import { studio } from './studio';

const zone = (x0, z0, x1, z1) => ({ from: [x0, -0.5, z0], to: [x1, 1.5, z1] });

/** An 8 x 5 m ward, with a corridor through the door in its north wall. */
const WARD = {
  version: 1,
  grid: {
    rooms: [
      { from: [0, 0], to: [8, 5] },
      { from: [0, -2], to: [3, 0] },
    ],
    cells: [
      { at: [7, 3], east: 'brick' },
      { at: [5, 2], floor: 'mud' },
    ],
    openings: [
      { type: 'doorway', position: [1.5, 0, 0] },
      { type: 'window', position: [8, 1, 1.5], size: [1, 1.3] },
    ],
  },
  pieces: [
    { prop: 'table', position: [6, 0, 2.5] },
    { prop: 'painting', position: [2.5, 1.5, 0], facing: 180 },
    { prop: 'shelves', position: [7.7, 0, 4], facing: -90 },
  ],
  lighting: { lamps: [{ position: [4, 2.5, 2.5] }] },
  darkZones: [zone(6, 0, 8, 5)],
  spawns: { default: { position: [1.5, 0, 2], facing: 90 } },
  enemies: [{ id: 'sleeper', kind: 'zombie', position: [3, 0, 4] }],
  objects: [
    { type: 'door', id: 'door', position: [1.5, 0, 0] },
    { type: 'trunk', id: 'on-table', position: [6.3, 0.7, 2.5] },
  ],
  triggers: [
    { id: 'wake', zone: zone(2, 1, 4, 3), actions: [{ do: 'send', id: 'sleeper', to: [5, 0, 1] }] },
    { id: 'everywhere', zone: zone(-20, -20, 28, 25), actions: [] },
  ],
  cameras: [{ id: 'ward', position: [7.5, 2.3, 4.5], target: [2, 1, 2], zones: [zone(0, 0, 8, 5), zone(0, -2, 3, 0)] }],
};

async function ward(level: object = WARD) {
  const made = await studio({ 'levels/ward.level.json': JSON.stringify(level, undefined, 2) });
  const { session } = made;
  session.select(['grid', 'rooms', 0]);
  const dragCorner = (from, to) => {
    const handle = handlesOf(session.selected, session.storey, 40).find(({ at }) => at.join() === from.join());
    session.edit((context) => handle.dragTo(context, to));
    expect(session.message).to.equal(undefined);
  };
  const spots = (list) => list.map(({ position }) => spotOf(position));
  return { ...made, dragCorner, spots };
}

describe('a room', () => {
  it('turns with all that is in it, and leaves what is not its own', async () => {
    const { session, plan, spots } = await ward();
    commands.turnSelected(session, 90);
    const { grid, pieces, lighting, darkZones, spawns, enemies, objects, triggers, cameras } = plan();
    expect(grid.rooms[0]).to.deep.include({ from: [6, -1], to: [1, 7] });
    expect(grid.cells).to.deep.equal([
      { at: [2, 6], y: 0, south: 'brick' },
      { at: [3, 4], y: 0, floor: 'mud' },
    ]);
    expect(spots(grid.openings).join(' ')).to.equal('6,0.5 4.5,7');
    expect(misfitsOf(plan())).to.deep.equal([]);
    expect(spots([...pieces, ...lighting.lamps, ...enemies]).join(' ')).to.equal('3.5,5 2.5,0 2,6.7 3.5,3 2,2');
    expect(pieces.map(({ facing }) => facing)).to.deep.equal([-90, 180, 180]);
    expect(spawns.default).to.deep.equal({ position: [4, 0, 0.5], facing: 0 });
    expect(objects[0]).to.deep.include({ position: [6, 0, 0.5], facing: -90 });
    expect([darkZones[0], ...triggers.map((each) => each.zone)]).to.deep.equal([
      zone(6, 5, 1, 7),
      zone(5, 1, 3, 3),
      WARD.triggers[1].zone,
    ]);
    expect(triggers[0].actions[0]).to.deep.include({ to: [5, 0, 4] });
    expect(cameras[0]).to.deep.include({
      position: [1.5, 2.3, 6.5],
      target: [4, 1, 1],
      zones: [zone(6, -1, 1, 7), zone(0, -2, 3, 0)],
    });
  });

  it('is back where it was after four turns', async () => {
    const { session, plan } = await ward({
      ...WARD,
      grid: { ...WARD.grid, rooms: WARD.grid.rooms.slice(0, 1) },
      cameras: [{ ...WARD.cameras[0], zones: [zone(0, 0, 8, 5)] }],
    });
    const before = plan();
    for (let turns = 0; turns < 4; turns++) commands.turnSelected(session, 90);
    expect(plan()).to.deep.equal(before);
  });

  it("takes its camera's zone and target up with it", async () => {
    const { session, plan } = await ward();
    commands.raiseSelected(session, 3);
    const [{ target, zones }] = plan().cameras;
    expect([target[1], zones[0].from[1], zones[1].from[1]]).to.deep.equal([4, 2.5, -0.5]);
  });

  it('when it grows, takes along what is on and beside the wall that moves, and leaves the rest', async () => {
    const { plan, dragCorner, spots } = await ward();
    dragCorner([8, 5], [11, 5]);
    const { grid, pieces, objects, cameras, darkZones } = plan();
    expect(spots(grid.openings).join(' ')).to.equal('1.5,0 11,1.5');
    expect(grid.cells.map(({ at }) => at).join(' ')).to.equal('10,3 5,2');
    expect(spots([...pieces, ...objects, ...cameras]).join(' ')).to.equal('6,2.5 2.5,0 10.7,4 1.5,0 6.3,2.5 10.5,4.5');
    expect([cameras[0].zones[0], darkZones[0]]).to.deep.equal([zone(0, 0, 11, 5), zone(6, 0, 11, 5)]);
  });

  it('when it shrinks, closes its furniture up, with what stands on it', async () => {
    const { plan, dragCorner, spots } = await ward();
    dragCorner([8, 5], [5, 5]);
    const { grid, pieces, objects } = plan();
    expect(spots([pieces[0], objects[1], pieces[2]]).join(' ')).to.equal('4,2.5 4.3,2.5 4.7,4');
    expect(grid.cells.map(({ at }) => at).join(' ')).to.equal('4,3');
  });

  it('leaves a door in a wall that a later room holds in place', async () => {
    const { plan, dragCorner, spots } = await ward();
    dragCorner([0, 0], [0, -1]);
    expect(spots([plan().grid.openings[0], plan().objects[0]]).join(' ')).to.equal('1.5,0 1.5,0');
    expect(misfitsOf(plan())).to.deep.equal([]);
  });

  it('keeps its contents inside and its openings in walls however it is resized and turned, and undoes to the byte', async () => {
    const alone = { ...WARD, grid: { ...WARD.grid, rooms: WARD.grid.rooms.slice(0, 1) } };
    const { session, plan, text, dragCorner } = await ward(alone);
    const [before, metres] = [text(), fc.integer({ min: 2, max: 12 })];
    const resizes = fc.property(fc.nat(1), fc.nat(1), metres, metres, (east, south, width, depth) => {
      dragCorner([east * 8, south * 5], [east ? width : 8 - width, south ? depth : 5 - depth]);
      commands.turnSelected(session, 90);
      const outline = session.selected.areas[0];
      const outside = thingsOf(plan()).filter(({ position }) => position && !holds(outline, spotOf(position)));
      expect([outside, misfitsOf(plan())]).to.deep.equal([[], []]);
      while (session.project.workspace.history.canUndo) commands.undo(session);
      expect(text()).to.equal(before);
    });
    fc.assert(resizes, { seed: 1, numRuns: 12 });
  });
});
