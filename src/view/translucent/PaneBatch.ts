import type { Material } from '@babylonjs/core/Materials/material';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import { DRAW_ORDER, DynamicMesh } from '../DynamicMesh';
import type { Stage } from '../Stage';
import { PLAIN_FINISH, surfaceMaterial, type MaterialFinish } from '../surfaceMaterial';
import { paintOrder } from './paintOrder';
import { PANE_FIELDS, type Pane } from './panes';

const bothAddLight = (a: Pane['tag'], b: Pane['tag']): boolean => a?.blend === 'additive' && b?.blend === 'additive';

/** Draws translucent polygons back to front: in one call, unless they need different textures. */
export class PaneBatch {
  private readonly meshes: DynamicMesh[] = [];
  /** For each finish, the one whose textures it is drawn with. */
  private readonly shared = new Map<MaterialFinish | undefined, MaterialFinish>();
  private readonly materials = new Map<MaterialFinish, Material>();

  constructor(
    private readonly stage: Stage,
    private readonly parent: TransformNode,
    fixed: readonly Pane[],
  ) {
    // A light shaft reads no lightmap, so it can borrow the material of glass from the same atlas.
    const finishes = [...new Set(fixed.flatMap(({ tag }) => tag ?? []))].sort(
      (a, b) => (a.lightmap ? 0 : 1) - (b.lightmap ? 0 : 1),
    );
    for (const finish of finishes) {
      const fits = (other: MaterialFinish): boolean =>
        other.colourMap === finish.colourMap && (other.lightmap === finish.lightmap || finish.blend === 'additive');
      this.shared.set(finish, finishes.find(fits) ?? finish);
    }
    this.shared.set(undefined, finishes.at(0) ?? PLAIN_FINISH);
    for (const finish of new Set(this.shared.values())) {
      const batched: MaterialFinish = { ...finish, tint: PLAIN_FINISH.tint, blend: 'translucent', twoSided: true };
      this.materials.set(finish, surfaceMaterial(stage, batched, { isBatch: true }));
    }
  }

  draw(panes: readonly Pane[]): void {
    let runs = 0;
    let current: MaterialFinish | undefined;
    for (const mesh of this.meshes) mesh.clear();
    for (const { vertices, tag } of paintOrder(panes, this.stage.viewpoint, bothAddLight)) {
      const finish = tag || !current ? this.shared.get(tag) : current;
      if (finish !== current) this.startRun(runs++, finish);
      current = finish;
      for (let corner = 2; corner < vertices.length; corner++) {
        for (const vertex of [vertices[0], vertices[corner - 1], vertices[corner]]) this.meshes[runs - 1].add(vertex);
      }
    }
    for (const mesh of this.meshes) mesh.upload();
  }

  dispose(): void {
    for (const mesh of this.meshes) mesh.dispose();
    for (const material of this.materials.values()) material.dispose();
  }

  private startRun(run: number, finish: MaterialFinish | undefined): void {
    const { mesh } = (this.meshes[run] ??= new DynamicMesh(
      this.parent,
      PANE_FIELDS,
      DRAW_ORDER.panes + run,
      'triangles',
    ));
    mesh.material = (finish && this.materials.get(finish)) ?? null;
  }
}
