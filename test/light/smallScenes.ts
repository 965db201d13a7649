// The least that uses every path of each bake.
import { Document } from '@gltf-transform/core';
import { io } from '../cli/buildFixtures';

const mottled = ({ across, up, occlusion, patch }) => [0.3 + across / 3, 0.7 - occlusion / 2, (up + patch.seed) % 1];
const striped = ({ across }) => (across * 8) % 1;

export function nook(builder, material = mottled) {
  const sheet = (z, finish) => builder.quad([0.1, 0.1, z], [0.3, 0, 0], [0, 0.3, 0], material, finish);
  builder.quad([0, 0, 1], [1, 0, 0], [0, 0, -1], material);
  builder.quad([0, 0, 0], [1, 0, 0], [0, 1, 0], material, { density: 2 });
  builder.block([0.7, 0, 0.5], [0.2, 0.3, 0.2], material);
  builder.tube(
    [
      [0.5, 0, 0.2],
      [0.5, 0.6, 0.2],
    ],
    0.05,
    material,
    { shootThrough: true },
  );
  sheet(0.1, { emission: 1.5, solid: false });
  sheet(0.3, { blend: 'cutOut', opacity: striped, twoSided: true });
  sheet(0.5, { blend: 'translucent', opacity: () => 0.4, castsShadow: false });
  sheet(0.7, { blend: 'additive', opacity: striped });
}

export const DOLL = {
  physique: {
    heights: { ankle: 0.1, knee: 0.5, hip: 0.9, waist: 1, chest: 1.2, shoulder: 1.4, neck: 1.5, eye: 1.6 },
    halfWidths: { hip: 0.1, shoulder: 0.2 },
    lengths: { upperArm: 0.3, forearm: 0.25, palm: 0.1, ball: 0.15, heel: 0.05 },
    loose: [],
  },
  texelsPerMetre: 40,
  build(figure) {
    figure.skinned('hips', () => figure.block([0, 0.9, 0], [0.3, 0.3, 0.2], mottled));
    figure.skinned(
      ([, y]) => ({ chest: 1.5 - y, head: y - 0.5 }),
      () => figure.block([0, 1.2, 0], [0.1, 0.2, 0.1], mottled),
    );
  },
};

/** A textured floor, a two-sided shelf with vertex colours, a pane and a glowing lid. */
export function tray(png) {
  const document = new Document();
  const buffer = document.createBuffer();
  const scene = document.createScene();
  const list = (type, array) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const square = (material, height, side) => {
    const primitive = document
      .createPrimitive()
      .setAttribute('POSITION', list('VEC3', Float32Array.of(0, 0, 0, 0, 0, 1, 1, 0, 1, 1, 0, 0)))
      .setAttribute('TEXCOORD_0', list('VEC2', Float32Array.of(0, 0, 0, 1, 2, 1, 2, 0)))
      .setIndices(list('SCALAR', Uint16Array.of(0, 1, 2, 0, 2, 3)))
      .setMaterial(material);
    const node = document.createNode().setMesh(document.createMesh().addPrimitive(primitive));
    scene.addChild(node.setTranslation([0, height, 0]).setScale([side, 1, side]));
    return primitive;
  };
  const texture = document.createTexture().setMimeType('image/png').setImage(png);
  square(document.createMaterial('floor').setBaseColorTexture(texture), 0, 1);
  const colours = list('VEC3', Float32Array.of(1, 0, 0, 0, 1, 0, 0, 0, 1, 1, 1, 1));
  square(document.createMaterial('shelf').setDoubleSided(true), 0.2, 0.5).setAttribute('COLOR_0', colours);
  square(document.createMaterial('pane').setAlphaMode('BLEND').setAlpha(0.5), 0.4, 0.4);
  square(document.createMaterial('lid').setEmissiveFactor([0, 1, 0]), 0.6, 0.2);
  return io.writeBinary(document);
}
