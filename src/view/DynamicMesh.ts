import { Buffer } from '@babylonjs/core/Buffers/buffer';
import { Mesh } from '@babylonjs/core/Meshes/mesh';
import { SubMesh } from '@babylonjs/core/Meshes/subMesh';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode';

/** Among blended meshes, lower is drawn first. */
export const DRAW_ORDER = { stains: 0, panes: 1, particles: 100_000 };

const QUAD = [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, -1, 0, 1, 1, 0, -1, 1, 0];
const FIRST_CAPACITY = 256;

/** A mesh that is written anew for each frame, from records that are either corners of triangles or whole quads. */
export class DynamicMesh {
  readonly mesh: Mesh;
  private readonly stride: number;
  private floats: Float32Array;
  private buffer: Buffer | undefined;
  private isOutgrown = true;
  private count = 0;

  constructor(
    parent: TransformNode,
    private readonly fields: Record<string, number>,
    drawOrder: number,
    private readonly records: 'triangles' | 'quads',
  ) {
    this.stride = Object.values(fields).reduce((sum, size) => sum + size);
    this.floats = new Float32Array(FIRST_CAPACITY * this.stride);
    this.mesh = new Mesh('dynamic', parent.getScene(), parent);
    this.mesh.alphaIndex = drawOrder;
    this.mesh.alwaysSelectAsActiveMesh = true;
    this.mesh.doNotSyncBoundingInfo = true;
    this.mesh.isUnIndexed = true;
    if (records === 'quads') this.mesh.setVerticesData('position', QUAD);
  }

  clear(): void {
    this.count = 0;
  }

  add(record: readonly number[]): void {
    const at = this.count++ * this.stride;
    if (at === this.floats.length) {
      const larger = new Float32Array(at * 2);
      larger.set(this.floats);
      this.floats = larger;
      this.isOutgrown = true;
    }
    for (let field = 0; field < this.stride; field++) this.floats[at + field] = record[field];
  }

  upload(): void {
    const { mesh, count } = this;
    if (this.isOutgrown) this.makeBuffer();
    mesh.isVisible = count > 0;
    if (count === 0) return;
    this.buffer?.updateDirectly(this.floats, 0, count);
    if (this.records === 'quads') mesh.forcedInstanceCount = count;
    else mesh.subMeshes[0].verticesCount = mesh.subMeshes[0].indexCount = count;
  }

  dispose(): void {
    this.mesh.dispose();
    this.buffer?.dispose();
  }

  private makeBuffer(): void {
    const { mesh } = this;
    const isInstanced = this.records === 'quads';
    const outgrown = this.buffer;
    this.buffer = new Buffer(mesh.getEngine(), this.floats, true, this.stride, false, isInstanced);
    let offset = 0;
    for (const [kind, size] of Object.entries(this.fields)) {
      mesh.setVerticesBuffer(this.buffer.createVertexBuffer(kind, offset, size), false);
      offset += size;
    }
    outgrown?.dispose();
    mesh.releaseSubMeshes();
    const corners = isInstanced ? QUAD.length / 3 : this.floats.length / this.stride;
    SubMesh.AddToMesh(0, 0, corners, 0, corners, mesh);
    this.isOutgrown = false;
  }
}
