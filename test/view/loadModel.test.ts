import { NullEngine } from '@babylonjs/core/Engines/nullEngine';
import { Logger } from '@babylonjs/core/Misc/logger';
import { Scene } from '@babylonjs/core/scene';
import { Document, Primitive, WebIO } from '@gltf-transform/core';
import { expect } from 'chai';
import { loadModel } from '../../src/view/loadModel';
import { surfaceMaterial } from '../../src/view/surfaceMaterial';
import { panesOf } from '../../src/view/translucent/panes';

// Or each engine would print its banner.
Logger.LogLevels = Logger.WarningLogLevel | Logger.ErrorLogLevel;

const { TRIANGLES, TRIANGLE_STRIP, TRIANGLE_FAN, LINES } = Primitive.Mode;
const [A, B, C, D] = [
  [0, 0, 0],
  [1, 0, 0],
  [1, 1, 0],
  [0, 1, 0],
];

async function surfacesOf(mode, corners, indices = undefined, alphaMode = undefined) {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (type, array) => document.createAccessor('', buffer).setType(type).setArray(array);
  const primitive = document.createPrimitive().setMode(mode);
  primitive.setAttribute('POSITION', accessor('VEC3', Float32Array.from(corners.flat())));
  if (indices) primitive.setIndices(accessor('SCALAR', Uint16Array.from(indices)));
  if (alphaMode) {
    primitive.setAttribute('COLOR_0', accessor('VEC4', new Float32Array(corners.length * 4).fill(0.5)));
    primitive.setMaterial(document.createMaterial().setAlphaMode(alphaMode));
  }
  const node = document.createNode().setMesh(document.createMesh().addPrimitive(primitive));
  document.getRoot().setDefaultScene(document.createScene().addChild(node));
  const scene = new Scene(new NullEngine());
  scene.useRightHandedSystem = true;
  return (await loadModel({ scene }, 'square.glb', await new WebIO().writeBinary(document))).surfaces;
}

describe('a glTF file on the stage', () => {
  it('has the same triangles, whether they are indexed or bare, in a list, a strip or a fan', async () => {
    for (const form of [
      [TRIANGLES, [A, B, C, D], [0, 1, 2, 0, 2, 3]],
      [TRIANGLES, [A, B, C, A, C, D]],
      [TRIANGLE_STRIP, [B, C, A, D]],
      [TRIANGLE_FAN, [A, B, C, D], [0, 1, 2, 3]],
    ]) {
      const [{ mesh, finish }] = await surfacesOf(...form);
      const triangles = panesOf(mesh, finish).map(({ vertices }) => vertices.map(([x, y]) => `${x}${y}`).sort());
      expect(triangles.join(' ')).to.equal('00,10,11 00,01,11');
      expect(mesh.subMeshes[0].indexCount).to.equal(6);
    }
  });

  it('is blended only if its material says so, whatever alpha its vertices have', async () => {
    for (const [alphaMode, isBlended] of Object.entries({ OPAQUE: false, MASK: false, BLEND: true })) {
      const [{ mesh, finish }] = await surfacesOf(TRIANGLES, [A, B, C], undefined, alphaMode);
      const material = surfaceMaterial({ scene: mesh.getScene() }, finish, {});
      expect(material.needAlphaBlendingForMesh(mesh), alphaMode).to.equal(isBlended);
    }
  });

  it('draws no lines', async () => expect(await surfacesOf(LINES, [A, B])).to.deep.equal([]));
});
