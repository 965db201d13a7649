import { Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import type { Vec3 } from '../../math/vector';
import { MEDIUM } from '../shaders/mistAndWater';
import type { MaterialFinish } from '../surfaceMaterial';
import type { Polygon, Vertex } from './polygon';

/** A translucent polygon. Mist and water need no textures, so they have no finish and join any batch. */
export type Pane = Polygon<MaterialFinish | undefined>;

/** How a pane's vertex is laid out. */
export const PANE_FIELDS = { position: 3, uv: 2, uv2: 2, color: 4, medium: 1 };

export const paneVertex = (point: Vec3, uv: number[], uv2: number[], colour: number[], medium: number): Vertex => [
  ...point,
  ...uv,
  ...uv2,
  ...colour,
  medium,
];

/** A mesh's triangles, placed in the world. */
export function panesOf(mesh: Mesh, finish: MaterialFinish): Pane[] {
  const read = (kind: string, fallback: number[]): ((vertex: number) => number[]) => {
    const values = mesh.getVerticesData(kind);
    const size = mesh.getVertexBuffer(kind)?.getSize() ?? 0;
    return (vertex) => fallback.map((value, field) => (values && field < size ? values[vertex * size + field] : value));
  };
  const [position, uv, uv2, colour] = [
    read('position', [0, 0, 0]),
    read('uv', [0, 0]),
    read('uv2', [0, 0]),
    read('color', [1, 1, 1, 1]),
  ];
  const medium = finish.blend === 'additive' ? MEDIUM.lightShaft : MEDIUM.painted;
  const vertexAt = (vertex: number): Vertex => {
    const { x, y, z } = Vector3.TransformCoordinates(Vector3.FromArray(position(vertex)), mesh.getWorldMatrix());
    const tinted = colour(vertex).map((value, field) => value * finish.tint[field]);
    return paneVertex([x, y, z], uv(vertex), uv2(vertex), tinted, medium);
  };
  const corners = Array.from(mesh.getIndices() ?? [], vertexAt);
  return Array.from({ length: corners.length / 3 }, (_, index) => ({
    vertices: corners.slice(index * 3, index * 3 + 3),
    tag: finish,
  }));
}
