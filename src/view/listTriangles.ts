import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { triangleList } from '../formats/glb';

export const TRIANGLES = 4;

/** Our materials, copies and sorted batch all take an indexed list, but glTF also has strips, fans and bare corners. */
export function listTriangles(mesh: Mesh, mode: number): void {
  if (mode === TRIANGLES && !mesh.isUnIndexed) return;
  const corners = mesh.isUnIndexed
    ? Uint32Array.from({ length: mesh.getTotalVertices() }, (_, vertex) => vertex)
    : Uint32Array.from(mesh.getIndices() ?? []);
  mesh.isUnIndexed = false;
  mesh.setIndices(triangleList(mode, corners));
}
