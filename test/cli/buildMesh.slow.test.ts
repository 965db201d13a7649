import { Document } from '@gltf-transform/core';
import { expect } from 'chai';
import { readFileSync, writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { decoders } from '../../src/formats/decoders';
import { readMesh } from '../../src/formats/openMesh';
import { faultsOf, floorUnder, io, quietly, refusal, scratchGame } from './buildFixtures';

/** Squares that face up: a floor, half blue and half yellow; a mirrored shelf; mist; and a green lamp turned over. */
async function yardGlb(image?: Uint8Array) {
  const document = new Document();
  const buffer = document.createBuffer();
  const scene = document.createScene();
  const list = (type, array) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const square = (material) => {
    const primitive = document
      .createPrimitive()
      .setAttribute('POSITION', list('VEC3', Float32Array.of(0, 0, 0, 0, 0, 1, 1, 0, 1, 1, 0, 0)))
      .setAttribute('TEXCOORD_0', list('VEC2', Float32Array.of(0, 0, 0, 1, 2, 1, 2, 0)))
      .setIndices(list('SCALAR', Uint16Array.of(0, 1, 2, 0, 2, 3)));
    const node = document.createNode().setMesh(document.createMesh().addPrimitive(primitive.setMaterial(material)));
    scene.addChild(node);
    return node;
  };
  const raw = { width: 2, height: 1, channels: 3 } as const;
  image ??= await sharp(Uint8Array.of(0, 0, 255, 255, 255, 0), { raw })
    .png()
    .toBuffer();
  const tiles = document.createTexture().setMimeType('image/png').setImage(image);
  const red = document.createMaterial('red').setBaseColorFactor([0.8, 0.1, 0.1, 1]);
  square(document.createMaterial('tiles').setBaseColorTexture(tiles)).setScale([4, 1, 2]);
  square(red).setScale([-1, 1, 1]).setTranslation([1.2, 0.3, 0.5]).setExtras({ shootThrough: true });
  square(red).setScale([0.1, 1, 0.1]).setTranslation([2, 1, 0]).setExtras({ solid: false });
  square(document.createMaterial('lamp').setEmissiveFactor([0, 1, 0]))
    .setRotation([1, 0, 0, 0])
    .setTranslation([3, 0.3, 1.5]);
  return io.writeBinary(document);
}

describe('lowwater build of an imported mesh', () => {
  const game = scratchGame();
  const lighting = { moon: { toward: [0, 1, 0], colour: '#ffffff', power: 0.5 } };
  let bytes: Buffer;
  before(async () => {
    writeFileSync(game.path('yard.source.glb'), await yardGlb());
    await quietly(game.level('yard', { mesh: 'yard.source.glb', scale: 2, lighting }));
    bytes = readFileSync(game.path('yard.glb'));
  });

  it('passes the validator', async () => expect(await faultsOf(bytes)).to.deep.equal([]));

  it('keeps its colours, its repeating texture and its scale', async () => {
    const document = await io.readBinary(bytes);
    expect((await floorUnder(document, [5, 0.1, 0.5])).colour).to.deep.equal([0, 0, 255]);
    expect((await floorUnder(document, [7, 0.1, 0.5])).colour).to.deep.equal([255, 255, 0]);
    const shelf = await floorUnder(document, [1.4, 1, 2]);
    expect(shelf.height).to.be.closeTo(0.6, 1e-6);
    expect(shelf.material.getBaseColorFactor()).to.deep.equal([0.8, 0.1, 0.1, 1]);
  });

  it('keeps what is solid and what is shot through', async () => {
    const parts = await readMesh('yard.glb', bytes, decoders);
    const kinds = parts.map(({ solid, shootThrough }) => `${solid} ${shootThrough}`);
    expect(kinds).to.have.members(['true false', 'true true', 'false false', 'true false']);
  });

  it('lights it by the moon and by its own glowing surfaces, with shadows', async () => {
    const document = await io.readBinary(bytes);
    const lightAt = async (point: number[]) => (await floorUnder(document, point)).light;
    expect((await lightAt([1.4, 1, 2]))[0]).to.be.closeTo(255 * 0.62 * 0.5 ** 0.62, 3);
    expect(Math.max(...(await lightAt([1.4, 0.1, 2])))).to.be.below(15);
    const [red, green] = await lightAt([7, 0.1, 2]);
    expect(green).to.be.above(Math.max(100, red * 2));
  });

  it('is built again when the mesh changes, and names a texture that is damaged', async () => {
    expect((await quietly(game.path('yard.level.json'))).results).to.contain('up to date');
    writeFileSync(game.path('yard.source.glb'), await yardGlb(Uint8Array.of(1, 2, 3, 4)));
    expect((await refusal(game.path('yard.level.json'))).message).to.match(/yard\.source\.glb: a texture of "tiles"/);
  });

  it('lights a large OBJ terrain by daylight, whichever way it is wound', async () => {
    const SIDE = 60;
    const corners = Array.from({ length: SIDE * SIDE }, (_, i) => [i % SIDE, Math.floor(i / SIDE)]);
    const lines = corners.map(([x, z]) => `v ${x / 20} ${Math.sin(x / 9) / 10} ${z / 20}`);
    corners.forEach(([x, z], i) => x > 0 && z > 0 && lines.push(`f ${i + 1} ${i} ${i - SIDE} ${i - SIDE + 1}`));
    writeFileSync(game.path('hill.obj'), lines.join('\n'));
    await quietly(game.level('hill', { mesh: 'hill.obj' }));
    const hill = readFileSync(game.path('hill.glb'));
    expect(hill.toString('latin1')).to.contain('EXT_meshopt_compression');
    expect(await faultsOf(hill)).to.deep.equal([]);
    expect((await floorUnder(await io.readBinary(hill), [1.51, 1, 1.52])).light[1]).to.be.above(110);
  });
});
