import { Material } from '@babylonjs/core/Materials/material';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Scene } from '@babylonjs/core/scene';
import type { MeshPart } from '../depth/MeshPart';
import { fromShown } from '../formats/gamma';

export function meshOfPart(scene: Scene, { name, positions, indices, colours }: MeshPart): Mesh {
  const mesh = new Mesh(name, scene);
  mesh.sideOrientation = Material.CounterClockWiseSideOrientation;
  mesh.setVerticesData('position', positions);
  if (colours)
    mesh.setVerticesData(
      'color',
      colours.map((value, index) => (index % 4 === 3 ? value : fromShown(value))),
    );
  mesh.setIndices(indices);
  return mesh;
}
