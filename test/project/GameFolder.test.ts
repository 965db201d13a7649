import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { folderHost } from '../../src/cli/hosts';
import { GameFolder } from '../../src/project/GameFolder';
import { folderWith, refusalOf } from '../support/files';
import { floor, mapped, room, toObj } from '../support/shapes';

const LEVEL = { version: 1, mesh: 'room.obj', spawns: { café: { position: [1, 0, 1] } } };

async function load(level, mesh = room(0, 0, 4, 4)) {
  const path = folderWith({
    'game.json': readFileSync('example/game.json'),
    'levels/a.level.json': level,
    'levels/room.obj': toObj(mesh),
  });
  return (await GameFolder.open(folderHost(path()))).level('a');
}

describe('a level file', () => {
  it('reads the same however an editor saved it', async () => {
    const text = JSON.stringify(LEVEL, null, 2);
    const { plan } = await load(text);
    const untidy = `\ufeff// my level\r\n${text.replaceAll('\n', '\r\n').replace(/\s*}$/, ', /* done */ }')}`;
    expect((await load(untidy)).plan).to.deep.equal(plan);
  });

  it('scales its mesh, and finds a start when it names none', async () => {
    const { plan, map } = await load(
      { version: 1, mesh: 'room.obj', scale: 0.01 },
      mapped(room(0, 0, 4, 4, 2), (point) => point.map((value) => value * 100)),
    );
    expect(map.soup.high).to.deep.equal([4, 5, 4]);
    expect(plan.spawns.default.position[1]).to.equal(2);
  });

  const pickup = { type: 'pickup', id: 'a', item: 'medicine', position: [1, 0, 1] };
  const FAULTS = {
    'line 2, column 14: not JSON (comma expected)': '{\n"version": 1 "mesh": "room.obj" }',
    'version: 2 needs a newer Low Water': { ...LEVEL, version: 2 },
    'Unrecognized key: "enemys"': { ...LEVEL, enemys: [] },
    'spawns.a.position[1]: Invalid input: expected number': { ...LEVEL, spawns: { a: { position: [0, '1', 0] } } },
    'enemies[0].kind: game.json has no enemy "toString"; it has zombie': {
      ...LEVEL,
      enemies: [{ id: 'a', kind: 'toString', position: [0, 0, 0] }],
    },
    'objects[0].item: game.json has no item "cake"': { ...LEVEL, objects: [{ ...pickup, item: 'cake' }] },
    'objects[1].id: "a" is used twice': { ...LEVEL, objects: [pickup, pickup] },
    'mesh: expected a relative path': { ...LEVEL, mesh: 'file:///room.obj' },
  };
  for (const [cause, level] of Object.entries(FAULTS)) {
    it(`is refused with "${cause}"`, async () =>
      expect(await refusalOf(load(level))).to.include(`InputError: levels/a.level.json: ${cause}`));
  }

  it('names the mesh when that is what is wrong', async () => {
    expect(await refusalOf(load({ ...LEVEL, mesh: 'gone.obj' }))).to.include('levels/gone.obj: there is no such file');
    expect(await refusalOf(load(LEVEL, room(0, 0, 9000, 9000)))).to.match(/levels\/room\.obj: .*millimetres/);
    expect(await refusalOf(load({ version: 1, mesh: 'room.obj' }, [floor(0, 0, 0.04, 0.04)]))).to.match(
      /room\.obj: it has no floor.*0\.04 x 0 x 0\.04 m/,
    );
  });
});
