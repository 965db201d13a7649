import { LoadAssetContainerAsync } from '@babylonjs/core/Loading/sceneLoader';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh';
import { MeshoptCompression } from '@babylonjs/core/Meshes/Compression/meshoptCompression';
import type { Mesh } from '@babylonjs/core/Meshes/mesh';
import '@babylonjs/loaders/glTF/2.0/Extensions/EXT_meshopt_compression';
import '@babylonjs/loaders/glTF/2.0/Extensions/EXT_texture_webp';
import '@babylonjs/loaders/glTF/2.0/Extensions/KHR_mesh_quantization';
import '@babylonjs/loaders/glTF/2.0/glTFLoader';
import type { GLTFLoader } from '@babylonjs/loaders/glTF/2.0/glTFLoader';
import type { IGLTFLoaderExtension } from '@babylonjs/loaders/glTF/2.0/glTFLoaderExtension';
import { registerGLTFExtension } from '@babylonjs/loaders/glTF/2.0/glTFLoaderExtensionRegistry';
import type {
  IMaterial,
  IMesh,
  IMeshPrimitive,
  INode,
  ITextureInfo,
} from '@babylonjs/loaders/glTF/2.0/glTFLoaderInterfaces';
import { readFlag } from '../formats/glb';
import { InputError, messageOf } from '../formats/InputError';
import { listTriangles, TRIANGLES } from './listTriangles';
import { placeTexture } from './placeTexture';
import type { Stage } from './Stage';
import { PLAIN_FINISH, type MaterialFinish } from './surfaceMaterial';

// Babylon would fetch this from its own site.
MeshoptCompression.Configuration.decoder.url = new URL(
  '@babylonjs/core/assets/meshopt/meshopt_decoder.js',
  import.meta.url,
).href;

/** A glTF file's meshes, in the scene but switched off and with no materials yet. */
export interface Model {
  root: AbstractMesh;
  /** `node` is the index in the file of the node that holds the mesh. */
  surfaces: { mesh: Mesh; finish: MaterialFinish; isSolid: boolean; node: number }[];
  sceneExtras: Record<string, unknown>;
  dispose(): void;
}

const readers = new WeakMap<object, FinishReader>();

/** Reads each primitive's material as a Finish. Babylon's own PBR material is never made, or downloaded. */
class FinishReader implements IGLTFLoaderExtension {
  readonly name = 'finishes';
  readonly enabled = true;
  readonly surfaces: Model['surfaces'] = [];
  readonly textures = new Map<number, Promise<BaseTexture>>();
  sceneExtras: Model['sceneExtras'] = {};
  private readonly finishes = new Map<IMaterial, Promise<MaterialFinish>>();

  constructor(private readonly loader: GLTFLoader) {}

  onLoading(): void {
    const { gltf } = this.loader;
    readers.set(gltf, this);
    this.sceneExtras = extrasOf(gltf.scenes?.[gltf.scene ?? 0]);
  }

  async _loadMeshPrimitiveAsync(
    context: string,
    name: string,
    node: INode,
    source: IMesh,
    primitive: IMeshPrimitive,
    assign: (mesh: AbstractMesh) => void,
  ): Promise<AbstractMesh> {
    const material = primitive.material === undefined ? undefined : this.loader.gltf.materials?.[primitive.material];
    const [mesh, finish] = await Promise.all([
      this.loader._loadMeshPrimitiveAsync(context, name, node, source, primitive, assign),
      material ? this.finishOf(material) : PLAIN_FINISH,
    ]);
    const { mode = TRIANGLES } = primitive;
    // Lower modes are points and lines.
    mesh.isVisible = mode >= TRIANGLES;
    if (!mesh.isVisible) return mesh;
    // In glTF the material alone says what is blended. Babylon would blend any mesh whose colours have four parts.
    mesh.hasVertexAlpha = false;
    listTriangles(mesh as Mesh, mode);
    placeTexture(mesh as Mesh, material?.pbrMetallicRoughness?.baseColorTexture);
    this.surfaces.push({ mesh: mesh as Mesh, finish, isSolid: isSolid(node), node: node.index });
    return mesh;
  }

  dispose(): void {
    this.finishes.clear();
  }

  private finishOf(material: IMaterial): Promise<MaterialFinish> {
    const finish = this.finishes.get(material) ?? this.readFinish(material);
    this.finishes.set(material, finish);
    return finish;
  }

  private async readFinish(material: IMaterial): Promise<MaterialFinish> {
    const extras = extrasOf(material);
    const { baseColorFactor, baseColorTexture } = material.pbrMetallicRoughness ?? {};
    const [colourMap, lightmap] = await Promise.all([
      this.textureOf(baseColorTexture),
      this.textureOf(extras.lightmap ? material.occlusionTexture : undefined),
    ]);
    const blend = BLENDS[material.alphaMode ?? 'OPAQUE'] ?? 'opaque';
    return {
      tint: baseColorFactor ?? PLAIN_FINISH.tint,
      colourMap,
      lightmap,
      blend: extras.additive ? 'additive' : blend,
      twoSided: material.doubleSided ?? false,
    };
  }

  private textureOf(info: ITextureInfo | undefined): Promise<BaseTexture> | undefined {
    if (!info) return undefined;
    const texture = this.textures.get(info.index) ?? this.loader.loadTextureInfoAsync(`/textures/${info.index}`, info);
    this.textures.set(info.index, texture);
    return texture;
  }
}

const BLENDS: Record<string, MaterialFinish['blend'] | undefined> = {
  OPAQUE: 'opaque',
  MASK: 'cutOut',
  BLEND: 'translucent',
};

const extrasOf = (owner: { extras?: unknown } | undefined): Record<string, unknown> => ({
  ...(owner?.extras as object),
});

const isSolid = (node: INode | undefined): boolean => !node || (readFlag(extrasOf(node).solid) ?? isSolid(node.parent));

registerGLTFExtension('finishes', false, (loader) => new FinishReader(loader));

export async function loadModel(stage: Stage, file: string, bytes: Uint8Array): Promise<Model> {
  let gltf: { extensionsRequired?: string[] } = {};
  const container = await LoadAssetContainerAsync(bytes, stage.scene, {
    pluginExtension: '.glb',
    pluginOptions: {
      gltf: {
        skipMaterials: true,
        createInstances: false,
        useSRGBBuffers: false,
        loadSkins: false,
        loadMorphTargets: false,
        loadNodeAnimations: false,
        onParsed: ({ json }) => {
          gltf = json;
          // What is left once the geometry has been read concerns materials and lights, which are drawn our own way.
          gltf.extensionsRequired = [];
        },
      },
    },
  }).catch((error: unknown) => {
    throw new InputError(file, `it cannot be drawn (${messageOf(error)})`);
  });
  const reader = readers.get(gltf);
  if (!reader) throw new Error('The glTF loader did not run our extension.');
  for (const texture of await Promise.all(reader.textures.values()))
    texture.anisotropicFilteringLevel = stage.anisotropy;
  const [root] = container.meshes;
  root.setEnabled(false);
  container.cameras.splice(0).forEach((camera) => camera.dispose());
  container.addAllToScene();
  return { root, surfaces: reader.surfaces, sceneExtras: reader.sceneExtras, dispose: () => container.dispose() };
}
