import { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import { CUBE_LENGTH } from '../light/probes';
import { mustRead, type Host } from '../world/GameFolder';
import { loadModel, type Model } from './loadModel';
import { cubes } from './meshState';
import type { Stage } from './Stage';
import { surfaceMaterial } from './surfaceMaterial';

/** One copy of a model, with a light of its own. */
export interface Thing {
  node: TransformNode;
  cube: Float32Array;
}

/** The game's models: doors, crates and pickups. Each is read once and kept. */
export class ModelLibrary {
  private readonly models = new Map<string, Model>();
  private readonly loading = new Map<string, Promise<void>>();

  constructor(
    private readonly stage: Stage,
    private readonly host: Host,
  ) {}

  async load(names: Iterable<string>): Promise<void> {
    await Promise.all([...new Set(names)].map((name) => this.loading.get(name) ?? this.startLoading(name)));
  }

  /** The model must have been loaded. Dispose of the node when done. */
  place(name: string, parent: TransformNode | null, castsShadow = true): Thing {
    const model = this.models.get(name);
    if (!model) throw new Error(`The model "${name}" was not loaded.`);
    const node = new TransformNode(name, this.stage.scene);
    node.parent = parent;
    const cube = new Float32Array(CUBE_LENGTH);
    model.root.clone(name, node)?.setEnabled(true);
    for (const mesh of node.getChildMeshes().filter((each) => each.getTotalVertices() > 0)) {
      cubes.set(mesh, cube);
      if (castsShadow) this.stage.torch.addCaster(mesh, false);
    }
    return { node, cube };
  }

  private startLoading(name: string): Promise<void> {
    const loading = this.read(name).catch((error: unknown) => {
      // Forgotten, so that a download that failed can be tried again.
      this.loading.delete(name);
      throw error;
    });
    this.loading.set(name, loading);
    return loading;
  }

  private async read(name: string): Promise<void> {
    const file = `models/${name}.glb`;
    const model = await loadModel(this.stage, file, await mustRead(this.host, file));
    for (const { mesh, finish } of model.surfaces) {
      mesh.material = surfaceMaterial(this.stage, finish, { hasNormals: mesh.isVerticesDataPresent('normal') });
    }
    this.models.set(name, model);
  }
}
