import type { TransformNode } from '@babylonjs/core/Meshes/transformNode';
import { loadOnce } from '../project/loadOnce';
import type { ModelFile, ModelFiles } from '../project/ModelFiles';
import { Figure, type Template } from './Figure';
import { loadModel } from './loadModel';
import type { Stage } from './Stage';
import { surfaceMaterial } from './surfaceMaterial';

/** A model that is ready to be copied onto the stage. */
export interface StagedModel extends Omit<ModelFile, 'glb'> {
  templates: Template[];
  dispose(): void;
}

/** The game's models: actors, doors, crates, props and pickups. Each is read once, when a level needs it, and kept. */
export class ModelLibrary {
  private readonly models = new Map<string, StagedModel>();
  private readonly loading = new Map<string, Promise<void>>();

  constructor(
    private readonly stage: Stage,
    readonly files: ModelFiles,
  ) {}

  async load(names: Iterable<string>): Promise<void> {
    await Promise.all([...new Set(names)].map((name) => loadOnce(this.loading, name, () => this.read(name))));
  }

  /** The files that loading these would begin by reading. */
  filesLacking(names: Iterable<string>): string[] {
    return [...names].flatMap((name) => (this.loading.has(name) ? [] : this.files.pathsOf(name)));
  }

  /** The model must have been loaded. */
  get(name: string): StagedModel {
    const model = this.models.get(name);
    if (!model) throw new Error(`The model "${name}" was not loaded.`);
    return model;
  }

  /** In its rest pose. */
  place(model: string | StagedModel, parent: TransformNode | null, castsShadow = true): Figure {
    const { character, templates } = typeof model === 'string' ? this.get(model) : model;
    const figure = new Figure(this.stage.scene, character.rig, templates);
    figure.node.parent = parent;
    if (castsShadow) for (const { mesh, skin } of figure.meshes) this.stage.torch.addCaster(mesh, skin.isWeighted);
    return figure;
  }

  /** For a model that the library does not keep. */
  async prepare({ glb, ...rest }: ModelFile): Promise<StagedModel> {
    const model = await loadModel(this.stage, rest.file, glb);
    for (const { mesh, finish, node } of model.surfaces) {
      mesh.material = surfaceMaterial(this.stage, finish, {
        hasNormals: mesh.isVerticesDataPresent('normal'),
        isSkinned: rest.character.rig.skins.get(node)?.isWeighted,
      });
    }
    const dispose = (): void => {
      for (const { mesh } of model.surfaces) mesh.material?.dispose();
      model.dispose();
    };
    return { ...rest, templates: model.surfaces, dispose };
  }

  private async read(name: string): Promise<void> {
    const model = await this.prepare(await this.files.read(name));
    for (const warning of model.warnings) console.warn(warning);
    this.models.set(name, model);
  }
}
