import { expect } from 'chai';
import { survey } from '../../src/check/survey';
import { box, floor, room, rotated, wall } from '../support/shapes';
import { enemy, levelOf } from '../support/world';

const ROOM = room(-4, -4, 4, 4);
const key = (position) => ({ type: 'pickup', id: 'key', item: 'key', position });
const found = (plan, parts) =>
  survey(levelOf(plan, parts).plan, parts).findings.map(({ kind, name }) => `${kind} ${name ?? ''}`.trim());

describe("a level's self-test", () => {
  it('finds nothing wrong with a closed room, at any angle', () => {
    for (const angle of [0, 0.3, Math.PI / 4])
      expect(found({ objects: [key([2, 0, 2])] }, rotated(ROOM, angle))).to.deep.equal([]);
  });

  it('reports a spawn or an enemy in a wall', () => {
    const spawns = { default: { position: [0, 0, 0] }, bad: { position: [3.9, 0, 0] } };
    expect(found({ spawns, enemies: [enemy('zombie', [0, 0, -4], { id: 'sunk' })] }, ROOM)).to.deep.equal([
      'spawnInWall bad',
      'spawnInWall sunk',
    ]);
  });

  it('reports an object that is walled off, and not one behind a door', () => {
    expect(found({ objects: [key([0, 0, 3])] }, [...ROOM, wall(-4, 2, 4, 2)])).to.deep.equal(['outOfReach key']);
    const door = { type: 'door', id: 'door', position: [0, 0, 1], key: 'key' };
    expect(
      found({ objects: [key([0, 0, 3.5]), door] }, [...ROOM, wall(-4, 1, -0.5, 1), wall(0.5, 1, 4, 1)]),
    ).to.deep.equal([]);
  });

  it('rides a lift to reach what is above', () => {
    const parts = [...ROOM, box(-2, 2.3, 1.8, 2, 2.5, 3.9)];
    const lift = { type: 'lift', id: 'lift', position: [0, 0.1, 1], rise: 2.4 };
    expect(found({ objects: [key([0, 2.5, 3.5])] }, parts)).to.deep.equal(['outOfReach key']);
    expect(found({ objects: [key([0, 2.5, 3.5]), lift] }, parts)).to.deep.equal([]);
  });

  it('reports a hole in the floor, and not a pit with a bottom', () => {
    const holed = [...ROOM.slice(1), floor(-4, -4, 4, 2), floor(-4, 2, 3, 4)];
    expect(found({}, holed)).to.deep.equal(['hole']);
    expect(found({}, [...holed, floor(3, 2, 4, 4, -2)])).to.deep.equal([]);
  });
});
