import type { Material } from '@babylonjs/core/Materials/material';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import { InputError, messageOf } from '../formats/InputError';
import { decodeProbes, sampleProbes, type EncodedProbes, type ProbeGrid } from '../formats/probes';
import type { Vec3 } from '../math/vector';
import type { LoadedLevel } from '../project/GameFolder';
import { Lamplight } from './Lamplight';
import { loadModel, type Model } from './loadModel';
import { meshOfPart } from './meshOfPart';
import { PLAIN_DAYLIGHT } from './meshState';
import type { Stage } from './Stage';
import { isBlended, PLAIN_FINISH, surfaceMaterial, type MaterialFinish } from './surfaceMaterial';
import { panesOf, type Pane } from './translucent/panes';

/** Sorting is quadratic. A level with more translucent triangles than this has them drawn mesh by mesh. */
const MOST_SORTED_TRIANGLES = 400;
/** Linear. Pure white would burn out, and show no shading. */
const BARE_GREY = [0.22, 0.22, 0.21, 1];

/** What stands still in a level, and the light that it sheds on what moves. */
export class Scenery {
  readonly root: TransformNode;
  readonly solidMeshes: Mesh[] = [];
  readonly panes: Pane[] = [];
  private readonly materials = new Map<MaterialFinish, Map<string, Material>>();
  private readonly lamplight: Lamplight | undefined;

  private constructor(
    private readonly stage: Stage,
    level: LoadedLevel,
    private readonly model: Model | undefined,
    private readonly probes: ProbeGrid | undefined,
  ) {
    const { lighting } = level.plan;
    // The kit's drafts are for laying rooms out, and stay in plain daylight.
    const isMesh = level.glb !== undefined || level.plan.mesh !== undefined;
    this.lamplight = lighting && isMesh && !probes ? new Lamplight(lighting) : undefined;
    this.root = new TransformNode('scenery', stage.scene);
    this.root.setEnabled(false);
    if (model) {
      model.root.parent = this.root;
      model.root.scaling.scaleInPlace(level.plan.scale);
      model.root.setEnabled(true);
    }
    const surfaces =
      model?.surfaces ??
      level.parts.map((part) => ({ mesh: meshOfPart(stage.scene, part), finish: PLAIN_FINISH, isSolid: part.solid }));
    const blended = surfaces.filter(({ finish }) => isBlended(finish));
    const isSorted = blended.reduce((sum, { mesh }) => sum + mesh.getTotalIndices() / 3, 0) <= MOST_SORTED_TRIANGLES;
    for (const { mesh, finish, isSolid } of surfaces) {
      mesh.parent ??= this.root;
      mesh.freezeWorldMatrix();
      if (isSolid) this.solidMeshes.push(mesh);
      if (isBlended(finish) && isSorted) {
        this.panes.push(...panesOf(mesh, finish));
        mesh.isVisible = false;
      } else mesh.material = this.materialFor(mesh, finish, isSolid);
      if (finish.blend === 'opaque') stage.torch.addCaster(mesh, false);
    }
  }

  static async load(stage: Stage, level: LoadedLevel): Promise<Scenery> {
    const model = level.glb && (await loadModel(stage, level.file, level.glb));
    try {
      const encoded = model?.sceneExtras.probes as EncodedProbes | undefined;
      return new Scenery(stage, level, model, encoded && decodeProbes(encoded));
    } catch (error) {
      model?.dispose();
      throw new InputError(level.file, `its baked light is damaged (${messageOf(error)})`);
    }
  }

  get isLit(): boolean {
    return this.probes !== undefined || this.lamplight !== undefined;
  }

  lightAt(point: Vec3, cube: Float32Array): void {
    if (this.probes) sampleProbes(this.probes, point[0], point[1], point[2], cube);
    else if (this.lamplight) this.lamplight.fillCube(point, cube);
    else cube.set(PLAIN_DAYLIGHT);
  }

  dispose(): void {
    for (const variants of this.materials.values()) variants.forEach((material) => material.dispose());
    this.model?.dispose();
    this.root.dispose();
  }

  /** A mesh with no baked light is shaded by its faces and seen from both sides, since its winding may be anything. */
  private materialFor(mesh: Mesh, finish: MaterialFinish, isSolid: boolean): Material {
    const isBaked = finish.lightmap !== undefined;
    const hasColours = mesh.isVerticesDataPresent('color');
    const options = {
      hasNormals: isBaked && mesh.isVerticesDataPresent('normal'),
      isDressing: !isSolid,
      isRuled: !isBaked && !this.lamplight && !finish.colourMap && !hasColours,
    };
    const variants = this.materials.get(finish) ?? new Map<string, Material>();
    const key = JSON.stringify([options, hasColours]);
    const isWhite = options.isRuled && finish.tint.every((value) => value >= 0.79);
    const shown = { ...finish, twoSided: finish.twoSided || !isBaked, tint: isWhite ? BARE_GREY : finish.tint };
    const material =
      variants.get(key) ??
      surfaceMaterial(this.stage, shown, { ...options, lamplight: isBaked ? undefined : this.lamplight });
    this.materials.set(finish, variants.set(key, material));
    return material;
  }
}
