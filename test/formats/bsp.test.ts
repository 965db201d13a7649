import { WebIO } from '@gltf-transform/core';
import { expect } from 'chai';
import sharp from 'sharp';
import { convertMap } from '../../src/formats/convertMap';
import { decodeProbes, sampleProbes } from '../../src/formats/probes';
import { cross, subtract } from '../../src/math/vector';
import { createWorld } from '../../src/world/enterLevel';
import { traceWalk } from '../../src/world/walk';
import { adopted, folderOf } from '../project/levels/adopted';
import { refusalOf } from '../support/files';
import { run, runUntil } from '../support/world';
import { faultsOf, pixelsOf, rounded, sourcesOf } from './converted';
import { box, bspFiles, lightAt, paletteOf, wad, YARD } from './fixtures/bsp';
import { u32 } from './fixtures/images';

const UNITS_PER_METRE = { 29: 32, 30: 39.37 };
const QUAKE = bspFiles();

async function convertedMap(files, options?) {
  const { glb, warnings } = await convertMap(sourcesOf(files), options);
  expect(await faultsOf(glb)).to.deep.equal([]);
  const root = (await new WebIO().readBinary(glb)).getRoot();
  const nodeOf = (name) => root.listNodes().find((node) => node.getName() === name);
  const primitiveOf = (name) => nodeOf(name).getMesh().listPrimitives()[0];
  const texelsOf = (name) => pixelsOf(primitiveOf(name).getMaterial().getBaseColorTexture().getImage());
  const firstTexel = async (name = 'stone') => (await texelsOf(name)).slice(0, 3);
  return { glb, warnings, root, nodeOf, primitiveOf, texelsOf, firstTexel };
}

/** The top of the yard's floor is its sixth face. For each corner: its place in the map, its UV and its light. */
async function floorCorners(primitive, unitsPerMetre) {
  const image = sharp(primitive.getMaterial().getOcclusionTexture().getImage()).removeAlpha();
  const { data, info } = await image.toColourspace('srgb').raw().toBuffer({ resolveWithObject: true });
  return [20, 21, 22, 23].map((vertex) => {
    const read = (name) => primitive.getAttribute(name).getElement(vertex, []);
    const [[x, , z], [u, v]] = [read('POSITION'), read('TEXCOORD_1')];
    const at = 3 * (Math.floor(v * info.height) * info.width + Math.floor(u * info.width));
    const place = [x, -z].map((metres) => Math.round(metres * unitsPerMetre));
    return { place, position: read('POSITION'), uv: read('TEXCOORD_0'), light: [...data.subarray(at, at + 3)] };
  });
}

const shown = (light) => Math.round(128 * (light / 128) ** 0.7);

for (const version of [29, 30]) {
  describe(`a BSP ${version} map`, () => {
    const { bsp } = bspFiles({ version });
    const metres = (...units) => units.map((value) => value / UNITS_PER_METRE[version]);
    const walkEast = async (y) => {
      const { map } = await adopted({ 'yard.bsp': bsp });
      const legs = [{ toward: metres(600, -y), ticks: 400 }];
      return traceWalk(map, { from: metres(48, 0, -y), speed: 3.6, legs })[0];
    };

    it('starts the player at info_player_start, facing as it faces, and is not mirrored', async () => {
      const { plan } = await adopted({ 'yard.bsp': bsp });
      expect(plan.title).to.equal('The yard');
      expect(rounded(plan.spawns.default.position)).to.deep.equal(rounded(metres(48, version === 29 ? 6 : -6, -48)));
      expect(Math.abs(plan.spawns.default.facing)).to.be.closeTo(180, 1e-3);
      expect(plan.spawns).to.have.property('start2');
    });

    it('is walked through a trigger, water and an illusion, and up stairs higher than our own step', async () => {
      const feet = await walkEast(48);
      expect(feet.at(-1)[1]).to.be.closeTo(metres(128)[0], 0.01);
      expect(new Set(feet.filter(([x]) => x < metres(230)[0]).map(([, y]) => y))).to.deep.equal(new Set([0]));
    });

    it("is stopped by a func_wall, at its entity's origin", async () =>
      expect((await walkEast(220)).at(-1)[0]).to.be.closeTo(metres(320)[0] - 0.3, 0.08));

    it('keeps each face facing out, with its own texels and its own light', async () => {
      const corners = await floorCorners(
        (await convertedMap({ 'yard.bsp': bsp })).primitiveOf('stone'),
        UNITS_PER_METRE[version],
      );
      const [a, b, c] = corners.map(({ position }) => position);
      expect(cross(subtract(b, a), subtract(c, a))[1]).to.be.above(0);
      expect(corners.map(({ place }) => place.join())).to.have.members(['0,0', '640,0', '640,320', '0,320']);
      for (const { place, uv, light } of corners) {
        expect(rounded(uv)).to.deep.equal(rounded([place[0] / 16, place[1] / 16]));
        expect(light).to.deep.equal(Array(3).fill(shown(lightAt(place[0] / 16, place[1] / 16))));
      }
    });
  });
}

describe('a map', () => {
  it('has clear water, a plain sky, a fence with holes, and no trigger to be seen', async () => {
    const { root, primitiveOf, texelsOf } = await convertedMap({ 'yard.bsp': QUAKE.bsp });
    expect(root.listMaterials().map((each) => `${each.getName()} ${each.getAlphaMode()}`)).to.have.members([
      'stone OPAQUE',
      'sky1 OPAQUE',
      '*water BLEND',
      '{fence MASK',
    ]);
    expect(primitiveOf('sky1').getMaterial().getBaseColorTexture()).to.equal(null);
    const fence = await texelsOf('{fence');
    expect([fence[3], fence.at(-1)]).to.deep.equal([255, 0]);
  });

  it('lights what moves by the floor under it', async () => {
    const { root } = await convertedMap({ 'yard.bsp': QUAKE.bsp });
    const probes = decodeProbes(root.getDefaultScene().getExtras().probes);
    const cube = new Float32Array(18);
    for (const x of [2, 18]) {
      sampleProbes(probes, x, 1, -8, cube);
      expect(cube[0] * 255).to.be.closeTo(shown(lightAt(x * 2, 16)), 6);
    }
  });

  it('has our doors and lifts in place of its own, and its teleporters work', async () => {
    const level = await adopted({ 'yard.bsp': QUAKE.bsp });
    const [door, lift] = level.plan.objects;
    expect(door).to.deep.include({ type: 'door', position: [7.125, 0, -5], size: [2, 3, 0.08] });
    expect(door.facing).to.be.closeTo(90, 1e-3);
    expect(lift).to.deep.include({ type: 'lift', position: [17, 0, -4], rise: 4 });
    const world = createWorld((await folderOf()).game, level, 'default', 1);
    run(world, 30);
    runUntil(world, () => world.transit !== null, 200, { forward: 1 });
    expect(world.transit.level).to.equal('yard.bsp');
    expect(level.plan.spawns[world.transit.spawn].position).to.deep.equal([18.75, 4, -1.5]);
  });

  it('is the same level once it has been converted', async () => {
    const { glb } = await convertedMap({ 'yard.bsp': QUAKE.bsp });
    const [direct, converted] = [await adopted({ 'yard.bsp': QUAKE.bsp }), await adopted({ 'yard.glb': glb })];
    expect({ ...converted.plan, triggers: [] }).to.deep.equal({ ...direct.plan, triggers: [] });
  });

  it('starts at any player start, or else on its largest floor', async () => {
    const spawnIn = async (...entities) =>
      (await adopted({ 'a.bsp': bspFiles({ entities: [YARD[0], ...entities] }).bsp })).plan.spawns.default.position;
    expect(await spawnIn({ classname: 'info_player_1_spawn', origin: '64 128 24' })).to.deep.equal([2, 0, -4]);
    expect((await spawnIn())[1]).to.equal(0);
  });

  it('keeps an invisible wall solid', async () => {
    const pane = { classname: 'func_wall', rendermode: '2', boxes: [box([0, 0, 0], [8, 8, 8], 'glass')] };
    const { nodeOf, primitiveOf } = await convertedMap({
      'a.bsp': bspFiles({ version: 30, entities: [YARD[0], pane] }).bsp,
    });
    expect(nodeOf('glass').getExtras()).to.deep.equal({ shootThrough: true });
    expect(primitiveOf('glass').getMaterial().getAlpha()).to.equal(0);
  });
});

describe("a map's side files", () => {
  const bare = bspFiles({ version: 30, texturesInside: false }).bsp;
  const allTextures = wad({ textures: ['STONE', 'sky1', '*water', '{fence'] });

  it("give Quake's palette, from palette.lmp or a WAD; without one, a stand-in warns", async () => {
    for (const given of [
      { 'PALETTE.LMP': Uint8Array.from(paletteOf(9)) },
      { 'any.wad': wad({ palette: paletteOf(9) }) },
    ]) {
      const { firstTexel, warnings } = await convertedMap({ 'yard.bsp': QUAKE.bsp, ...given });
      expect([await firstTexel(), warnings]).to.deep.equal([[1, 254, 9], []]);
    }
    expect((await convertedMap({ 'yard.bsp': QUAKE.bsp })).warnings.join()).to.match(
      /^yard\.bsp: .*stand-ins.*palette\.lmp/,
    );
  });

  it("are not needed for Half-Life's own textures", async () => {
    const { firstTexel, warnings } = await convertedMap({ 'yard.bsp': bspFiles({ version: 30 }).bsp });
    expect([await firstTexel(), warnings]).to.deep.equal([[1, 254, 30], []]);
  });

  it('give the textures that it lacks, from a WAD that it names in the folder above', async () => {
    const find = async (name) => (name === 'valve/yard.wad' ? { name, bytes: allTextures } : undefined);
    const { firstTexel, warnings } = await convertedMap({ 'valve/maps/yard.bsp': bare }, { find });
    expect([await firstTexel(), warnings]).to.deep.equal([[1, 254, 70], []]);
  });

  it('are asked for once, if they are missing', async () =>
    expect((await convertedMap({ 'yard.bsp': bare })).warnings).to.deep.equal([
      'yard.bsp: a checkerboard stands in for "stone", "sky1", "*water" and 1 more; give the map\'s WAD files with it',
    ]));

  it('colour its light, unless the .lit file is of another map', async () => {
    const lightWith = async (lit) => {
      const { primitiveOf, warnings } = await convertedMap({ 'yard.bsp': QUAKE.bsp, 'yard.lit': lit });
      const corner = (await floorCorners(primitiveOf('stone'), 32)).find(({ place }) => place.join() === '640,0');
      return [corner.light, warnings.some((warning) => warning.startsWith('yard.lit: '))];
    };
    const grey = shown(lightAt(40, 0));
    expect(await lightWith(QUAKE.lit)).to.deep.equal([[grey, 0, 0], false]);
    expect(await lightWith(QUAKE.lit.subarray(0, 200))).to.deep.equal([[grey, grey, grey], true]);
  });
});

describe('a file that is not such a map', () => {
  const refusal = (bytes) => refusalOf(convertMap(sourcesOf({ 'a.bsp': bytes })));

  it('is refused by the name of its kind', async () => {
    for (const kind of ['BSP2', '2PSB', 'IBSP', 'VBSP', 'FBSP', 'RBSP']) {
      expect(await refusal(Buffer.concat([Buffer.from(kind), QUAKE.bsp]))).to.match(
        new RegExp(`a\\.bsp: .*\\(${kind}\\); only`),
      );
    }
    expect(await refusal(u32(31))).to.include('it is BSP version 31');
    expect(await refusal('Dear diary')).to.include('it is not a BSP map');
  });

  it('is refused with the byte at fault', async () => {
    expect(await refusal(QUAKE.bsp.subarray(0, 3000))).to.match(/a\.bsp: byte \d+: it is cut short/);
    const bytes = Buffer.from(QUAKE.bsp);
    const firstEdge = bytes.readUInt32LE(4 + 12 * 8) + 4;
    bytes.writeUInt16LE(60_000, firstEdge);
    expect(await refusal(bytes)).to.include(`byte ${firstEdge}: it asks for number 60000 of the vertices`);
  });
});
