import type { Material, Texture } from '@gltf-transform/core';
import type { ImportedMaterial } from '../../light/levels/importedPart';
import { buildMeshLevel, isSheet, type MeshLevel } from '../../light/levels/meshLevel';
import type { Grade, Image } from '../../light/levels/model';
import { Furnisher } from '../../world/levels/furnishing/Furnisher';
import { pictureOf } from '../../world/levels/picture';
import { stampOf, type Stamp } from '../../world/levels/stamp';
import type { LevelPlan } from '../../world/schema/level';
import { openMeshFile } from '../meshes';
import { addNode, addTexture, ALPHA_MODES, COLOUR_WEBP, glbOf, newDocument, setLightmap, webpOf } from './gltf';
import { importMesh } from './importMesh';
import { codeHash, hashOf } from './sourceHash';
import type { Recipe } from './target';

/** Palettes and pixel art are ruined by lossy coding, and are small without it. */
const MOST_LOSSLESS_BYTES = 60_000;

/** An imported mesh may have no texture to hide a lossy lightmap's blocks. */
const BARE_LIGHT_WEBP = { nearLossless: true, quality: 80 };

/** `written` is the level file's JSON, and `plan` is what it gives. */
export async function meshLevelRecipe(meshFile: string, written: object, plan: LevelPlan): Promise<Recipe> {
  const source = await openMeshFile(meshFile);
  const furnisher = new Furnisher('built', written, plan, source);
  const picture = pictureOf(furnisher.plan);
  const builtFrom = stampOf(written, source.fingerprint());
  const hasOwnLight = source.document
    ?.getRoot()
    .listMaterials()
    .some((material) => material.getExtras().lightmap);
  return {
    inputs: hashOf(codeHash(new URL(import.meta.url)), JSON.stringify([picture, builtFrom])),
    warnings: [...source.warnings, ...furnisher.warnings],
    needless: hasOwnLight && !picture.lighting ? 'not needed, since its mesh has light of its own' : undefined,
    async make(grade, pool, sourceHash) {
      const { parts, originals } = await importMesh(source, picture.scale);
      const level = await buildMeshLevel(meshFile, parts, picture.lighting, grade, pool);
      return meshGlb(level, originals, grade, { sourceHash, builtFrom });
    },
  };
}

async function meshGlb(
  { parts, lightmap, probes }: MeshLevel,
  originals: Map<ImportedMaterial, Material>,
  grade: Grade,
  extras: { sourceHash: string; builtFrom: Stamp },
): Promise<Uint8Array> {
  const document = newDocument();
  const lightTexture = addTexture(document, 'lightmap', await webpOf(lightmap, BARE_LIGHT_WEBP, grade));
  const textures = new Map<Image | undefined, Texture>();
  for (const image of new Set(parts.map(({ material }) => material.texture))) {
    if (image) textures.set(image, addTexture(document, `colour ${textures.size}`, await keptWebp(image, grade)));
  }

  for (const source of new Set(parts.map(({ material }) => material))) {
    const original = originals.get(source);
    const material = document
      .createMaterial(original?.getName() || 'plain')
      .setMetallicFactor(0)
      .setBaseColorFactor(source.colour)
      .setBaseColorTexture(textures.get(source.texture) ?? null)
      .setAlphaMode(ALPHA_MODES[source.blend])
      .setAlphaCutoff(source.cutoff)
      .setDoubleSided(isSheet(source));
    const sampling = original?.getBaseColorTextureInfo();
    if (sampling) {
      material
        .getBaseColorTextureInfo()
        ?.setWrapS(sampling.getWrapS())
        .setWrapT(sampling.getWrapT())
        .setMagFilter(sampling.getMagFilter())
        .setMinFilter(sampling.getMinFilter());
    }
    setLightmap(material, lightTexture);
    for (const part of parts) if (part.material === source) addNode(document, part, part, material);
  }
  return glbOf(document, { ...extras, probes });
}

async function keptWebp(image: Image, grade: Grade): Promise<Uint8Array> {
  const lossless = await webpOf(image, { lossless: true, exact: true }, grade);
  return lossless.length <= MOST_LOSSLESS_BYTES ? lossless : webpOf(image, COLOUR_WEBP, grade);
}
