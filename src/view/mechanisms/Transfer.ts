import { Material } from '@babylonjs/core/Materials/material';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import { CUBE_LENGTH } from '../../formats/probes';
import { cubes } from '../meshState';
import type { Stage } from '../Stage';
import { surfaceMaterial } from '../surfaceMaterial';
import type { Engraver } from './Engraver';

/** What an engraver has drawn, as a sheet that faces +Z and is lit as a model is. It goes when its parent does. */
export class Transfer {
  readonly node: Mesh;
  readonly cube = new Float32Array(CUBE_LENGTH);
  private readonly texture: RawTexture;

  /** Of two that overlap, the one of the higher `layer` is on top. */
  constructor(
    stage: Stage,
    parent: TransformNode,
    drawn: Engraver,
    layer: number,
    blend: 'translucent' | 'additive' = 'translucent',
  ) {
    const [x, y] = drawn.size.map((metres) => metres / 2);
    const { data, width, height } = drawn.pixels;
    const texture = (this.texture = RawTexture.CreateRGBATexture(
      new Uint8Array(data.buffer),
      width,
      height,
      stage.scene,
      true,
    ));
    const mesh = (this.node = new Mesh('transfer', stage.scene, parent));
    mesh.sideOrientation = Material.CounterClockWiseSideOrientation;
    mesh.setVerticesData('position', [-x, -y, 0, x, -y, 0, x, y, 0, -x, y, 0]);
    mesh.setVerticesData('uv', [0, 1, 1, 1, 1, 0, 0, 0]);
    mesh.setIndices([0, 1, 2, 0, 2, 3]);
    mesh.alphaIndex = layer;
    const material = surfaceMaterial(stage, { tint: [1, 1, 1, 1], colourMap: texture, blend, twoSided: false }, {});
    mesh.material = material;
    cubes.set(mesh, this.cube);
    mesh.onDisposeObservable.addOnce(() => [material, texture].forEach((each) => each.dispose()));
  }

  /** With another of the same size. */
  replace(drawn: Engraver): void {
    this.texture.update(new Uint8Array(drawn.pixels.data.buffer));
  }
}
