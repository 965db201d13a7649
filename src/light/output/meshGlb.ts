// Writes a maker's mesh, once it is lit.
import type { Material, Texture } from '@gltf-transform/core';
import { ALPHA_MODES } from '../../formats/writer/document';
import type { ImportedMaterial } from '../levels/importedPart';
import { isSheet, type MeshLevel } from '../levels/meshLevel';
import type { Grade, Image } from '../levels/model';
import type { Codecs } from './codecs';
import { addNode, addTexture, COLOUR_WEBP, glbOf, newDocument, setLightmap } from './gltf';

/** Palettes and pixel art are ruined by lossy coding, and are small without it. */
const MOST_LOSSLESS_BYTES = 60_000;

/** An imported mesh may have no texture to hide a lossy lightmap's blocks. */
const BARE_LIGHT_WEBP = { nearLossless: true, quality: 80 };

export async function meshGlb(
  { parts, lightmap, probes }: MeshLevel,
  originals: Map<ImportedMaterial, Material>,
  grade: Grade,
  codecs: Codecs,
  extras: Record<string, unknown>,
): Promise<Uint8Array> {
  const document = newDocument();
  const lightTexture = addTexture(document, 'lightmap', await codecs.webpOf(lightmap, BARE_LIGHT_WEBP, grade));
  const textures = new Map<Image | undefined, Texture>();
  for (const image of new Set(parts.map(({ material }) => material.texture))) {
    if (image)
      textures.set(image, addTexture(document, `colour ${textures.size}`, await keptWebp(image, grade, codecs)));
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

async function keptWebp(image: Image, grade: Grade, { webpOf }: Codecs): Promise<Uint8Array> {
  const lossless = await webpOf(image, { lossless: true, exact: true }, grade);
  return lossless.length <= MOST_LOSSLESS_BYTES ? lossless : webpOf(image, COLOUR_WEBP, grade);
}
