import { expect } from 'chai';
import { readFileSync, writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { PIECES } from '../../library/pieces';
import { findTargets } from '../../src/cli/build/findTargets';
import { figureKey } from '../../src/light/levels/figure';
import { thingKey } from '../../src/light/levels/thing';
import { quietly } from '../cli/buildFixtures';
import { folderOf } from '../project/levels/adopted';
import { folderWith } from '../support/files';
import { DOLL, nook } from './smallScenes';

const GREY = () => [0.5, 0.5, 0.5];
const keyOf = (build) => thingKey({ build, texelsPerMetre: 68 });
const wall = (material, finish = {}, width = 4) =>
  keyOf((builder) => builder.quad([0, 0, 0], [width, 0, 0], [0, 3, 0], material, finish));

describe("a bake's key", () => {
  it('is the same for other code that makes the same, and for the last bits of a number', () => {
    expect(wall(() => [1, 1, 1].map((part) => part / 2 - 1e-15), {}, 4 - 1e-14)).to.equal(wall(GREY));
    expect(keyOf(nook)).to.equal(keyOf((builder) => nook(builder)));
  });

  it('changes with a millimetre of shape, a shade of paint, the dirt in corners, and each finish', () => {
    const keys = [
      wall(GREY),
      wall(GREY, {}, 4.001),
      wall(() => [0.5, 0.505, 0.5]),
      wall(({ occlusion }) => (occlusion > 0.9 ? [0, 0, 0] : GREY())),
      ...[{ solid: false }, { emission: 1 }, { twoSided: true }, { castsShadow: false }].map((each) =>
        wall(GREY, each),
      ),
      ...[0.2, 0.8].map((share) => wall(GREY, { blend: 'translucent', opacity: () => share })),
    ];
    expect(new Set(keys).size).to.equal(keys.length);
  });

  it('changes with a spot of paint 8 cm across, wherever it is on a wall', () => {
    const plain = wall(GREY);
    for (let spot = 1; spot <= 40; spot++) {
      const [x, y] = [0.1 + ((spot * 0.37) % 3.8), 0.1 + ((spot * 0.61) % 2.8)];
      const spotted = ({ across, up }) => (Math.hypot(across - x, up - y) < 0.04 ? [1, 0, 0] : GREY());
      expect(wall(spotted), `at ${x}, ${y}`).not.to.equal(plain);
    }
  });

  it("changes with a character's bones and weights", () => {
    const taller = { ...DOLL.physique, heights: { ...DOLL.physique.heights, eye: 1.61 } };
    const on = (bone) => (figure) => figure.skinned(bone, () => figure.block([0, 1, 0], [1, 1, 1], GREY));
    const dolls = [
      DOLL,
      { ...DOLL, physique: taller },
      ...['hips', 'head'].map((bone) => ({ ...DOLL, build: on(bone) })),
    ];
    expect(new Set(dolls.map((doll) => figureKey({ doll }, 'doll'))).size).to.equal(4);
  });

  it('changes, when a prop is edited, only for the levels that show it', async () => {
    const showing = (prop) => ({ version: 1, pieces: [{ prop, position: [0, 0, 0] }] });
    const folder = folderWith({ 'a.level.json': showing('table'), 'b.level.json': showing('barrel') })();
    const keys = async () => Promise.all((await findTargets(folder)).map((target) => target.key()));
    const { table } = PIECES;
    const before = await keys();
    PIECES.table = (builder, options) => builder.at({ position: [0, 0.01, 0] }, () => table(builder, options));
    const after = await keys().finally(() => (PIECES.table = table));
    expect(after.map((key, index) => key === before[index])).to.deep.equal([false, true]);
  });
});

describe('a built mesh is current, to the build and to the game,', () => {
  const LEVEL = { version: 1, mesh: 'room.obj' };
  const OBJ =
    'mtllib room.mtl\nv 0 0 0\nv 0 0 2\nv 2 0 2\nv 2 0 0\nvt 0 0\nusemtl a\nf 1/1 2/1 3/1\nusemtl b\nf 1/1 3/1 4/1\n';

  async function expectCurrent(path, files) {
    expect((await quietly(path('room.level.json'))).results).to.include('up to date');
    const listed = Object.entries({ 'room.glb': 'room.glb', 'room.obj': 'room.obj', 'room.mtl': 'room.mtl', ...files });
    const read = Object.fromEntries(listed.map(([name, file]) => [`levels/${name}`, readFileSync(path(file))]));
    expect((await (await folderOf({ ...read, 'levels/room.level.json': LEVEL })).level('room')).built).to.equal(
      'current',
    );
  }

  it('when its materials spell one picture in two ways', async () => {
    const create = { width: 2, height: 2, channels: 3, background: 'red' } as const;
    const path = folderWith({
      'room.level.json': LEVEL,
      'room.obj': OBJ,
      'room.mtl': 'newmtl a\nmap_Kd brick.png\nnewmtl b\nmap_Kd Brick.png\n',
      'brick.png': await sharp({ create }).png().toBuffer(),
    });
    await quietly(path('room.level.json'));
    await expectCurrent(path, { 'brick.png': 'brick.png', 'Brick.png': 'brick.png' });
  });

  it('when its line endings have changed', async () => {
    const files = { 'room.obj': OBJ, 'room.mtl': 'newmtl a\nKd 1 0 0\nnewmtl b\nKd 0 1 0\n' };
    const path = folderWith({ 'room.level.json': LEVEL });
    for (const [name, text] of Object.entries(files)) writeFileSync(path(name), text.replaceAll('\n', '\r\n'));
    await quietly(path('room.level.json'));
    for (const [name, text] of Object.entries(files)) writeFileSync(path(name), text);
    await expectCurrent(path, {});
  });
});
