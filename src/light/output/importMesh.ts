// Reads somebody's own mesh with all that its picture needs: normals, colours and textures.
import type { Material, Texture, TextureInfo } from '@gltf-transform/core';
import type { EmissiveStrength, Transform } from '@gltf-transform/extensions';
import type { MeshPart } from '../../depth/MeshPart';
import { readPlacedParts, type PlacedPart } from '../../formats/glb';
import { transformUv } from '../../formats/gltf/uvTransform';
import { InputError, messageOf } from '../../formats/InputError';
import type { MeshSource } from '../../formats/openMesh';
import { clamp } from '../../math/scalar';
import { addScaled, cross, dot, scale, type Vec3 } from '../../math/vector';
import type { ImportedMaterial, ImportedPart } from '../levels/importedPart';
import type { Image } from '../levels/model';
import { vectorAt } from '../scene';
import type { Codecs } from './codecs';

export interface ImportedMesh {
  parts: ImportedPart[];
  /** The glTF material that each came from, for its name and how its texture is sampled. */
  originals: Map<ImportedMaterial, Material>;
}

const LARGEST_TEXTURE = 2048;
const BLENDS = { OPAQUE: 'opaque', MASK: 'cutOut', BLEND: 'translucent' } as const;

/** For what has no material. */
const PLAIN_GREY: ImportedMaterial = {
  colour: [0.35, 0.35, 0.35, 1],
  emission: [0, 0, 0],
  blend: 'opaque',
  cutoff: 0.5,
  twoSided: false,
};

export async function importMesh(
  { file, glb, parts }: MeshSource,
  metresPerUnit: number,
  codecs: Codecs,
): Promise<ImportedMesh> {
  const mesh = glb ? await importGlb(file, glb, codecs) : importBare(parts);
  for (const part of mesh.parts) {
    const { name, indices } = part;
    const positions = (part.positions = part.positions.map((value) => value * metresPerUnit));
    if (!positions.every(Number.isFinite)) throw new InputError(file, `"${name}" has a vertex that is not a number`);
    if (indices.some((index) => index * 3 >= positions.length)) {
      throw new InputError(file, `"${name}" uses a vertex that it does not have`);
    }
  }
  return mesh;
}

/** An OBJ file does not say which side of a face is its front. */
function importBare(parts: MeshPart[]): ImportedMesh {
  const material = { ...PLAIN_GREY, twoSided: true };
  return {
    parts: parts.map((part) => ({ ...part, colours: undefined, material })),
    originals: new Map(),
  };
}

async function importGlb(file: string, bytes: Uint8Array, codecs: Codecs): Promise<ImportedMesh> {
  const placed = await readPlacedParts(file, bytes, codecs.decoders);
  const images = new Map<Texture, Promise<Image>>();
  const materials = new Map<Material | null, ImportedMaterial>();
  const originals = new Map<ImportedMaterial, Material>();
  for (const original of new Set(placed.map(({ primitive }) => primitive.getMaterial()))) {
    if (!original) continue;
    const material = await materialOf(original, images, codecs).catch((error: unknown) => {
      throw new InputError(file, `a texture of "${original.getName()}" cannot be read (${messageOf(error)})`);
    });
    materials.set(original, material);
    originals.set(material, original);
  }
  return {
    parts: placed.map((each) => partOf(each, materials.get(each.primitive.getMaterial()) ?? PLAIN_GREY)),
    originals,
  };
}

async function materialOf(
  original: Material,
  images: Map<Texture, Promise<Image>>,
  codecs: Codecs,
): Promise<ImportedMaterial> {
  const imageOf = (texture: Texture | null): Promise<Image> | undefined => {
    if (texture && !images.has(texture)) images.set(texture, decode(texture, codecs));
    return texture ? images.get(texture) : undefined;
  };
  const strength = original.getExtension<EmissiveStrength>('KHR_materials_emissive_strength')?.getEmissiveStrength();
  const material: ImportedMaterial = {
    colour: [...original.getBaseColorFactor()],
    texture: await imageOf(original.getBaseColorTexture()),
    emission: scale(original.getEmissiveFactor(), strength ?? 1),
    emissionTexture: await imageOf(original.getEmissiveTexture()),
    blend: BLENDS[original.getAlphaMode()],
    cutoff: original.getAlphaCutoff(),
    twoSided: original.getDoubleSided(),
  };
  // Lamps are often modelled black with a glow, and a lightmap can only show a surface's own colour.
  if (!material.texture && !material.emissionTexture) {
    original.getEmissiveFactor().forEach((glow, at) => (material.colour[at] = Math.max(material.colour[at], glow)));
  }
  return material;
}

async function decode(texture: Texture, codecs: Codecs): Promise<Image> {
  const encoded = texture.getImage();
  if (!encoded) throw new Error(`the image "${texture.getName() || texture.getURI()}" is not inside the file`);
  return codecs.imageOf(encoded, LARGEST_TEXTURE);
}

function partOf({ part: shape, node, primitive }: PlacedPart, material: ImportedMaterial): ImportedPart {
  const count = shape.positions.length / 3;
  const read = (name: string, convert: (element: number[]) => number[]): Float32Array | undefined => {
    const accessor = primitive.getAttribute(name);
    if (!accessor || accessor.getCount() < count) return undefined;
    const values = Array.from({ length: count }, (_, vertex) => convert(accessor.getElement<number[]>(vertex, [])));
    return Float32Array.from(values.flat(), (value) => (Number.isFinite(value) ? value : 0));
  };

  const matrix = node.getWorldMatrix();
  const [x, y, z] = [0, 4, 8].map((column) => vectorAt(matrix.slice(column), 0));
  const handedness = dot(x, cross(y, z)) < 0 ? -1 : 1;
  const [normalX, normalY, normalZ] = [cross(y, z), cross(z, x), cross(x, y)];
  const placeNormal = ([a, b, c]: number[]): Vec3 =>
    scale(addScaled(addScaled(scale(normalX, a), normalY, b), normalZ, c), handedness);
  const original = primitive.getMaterial();
  const sampling = original?.getBaseColorTextureInfo() ?? original?.getEmissiveTextureInfo();

  return {
    ...shape,
    material,
    // A mirrored node turns its triangles inside out.
    indices: handedness < 0 ? shape.indices.toReversed() : shape.indices,
    normals: read('NORMAL', placeNormal),
    colours: read('COLOR_0', ([red, green, blue, alpha = 1]) =>
      [red, green, blue, alpha].map((part) => clamp(part, 0, 1)),
    ),
    uvs: sampling ? read(...uvReader(sampling)) : undefined,
  };
}

/** Which UVs a texture uses, with its transform applied to them once and for all. */
function uvReader(sampling: TextureInfo): [name: string, convert: (uv: number[]) => number[]] {
  const transform = sampling.getExtension<Transform>('KHR_texture_transform');
  const name = `TEXCOORD_${transform?.getTexCoord() ?? sampling.getTexCoord()}`;
  if (!transform) return [name, (uv) => uv];
  const placing = { offset: transform.getOffset(), scale: transform.getScale(), rotation: transform.getRotation() };
  return [name, (uv) => transformUv(placing, uv)];
}
