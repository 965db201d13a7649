// Writes what the kit made: a level, or a movable thing.
import type { Material } from '@gltf-transform/core';
import { ALPHA_MODES } from '../../formats/writer/document';
import type { Bake } from '../levels/finishBake';
import type { Grade, Image } from '../levels/model';
import type { Part } from '../levels/patchParts';
import type { Codecs } from './codecs';
import {
  addNode,
  addTexture,
  COLOUR_WEBP,
  glbOf,
  LEVEL_WEBP,
  LIGHT_WEBP,
  newDocument,
  sampleAsAtlas,
  setLightmap,
} from './gltf';

export async function paintedGlb(
  { parts, colour, lightmap, probes }: { parts: Part[]; colour: Image } & Partial<Bake>,
  grade: Grade,
  { webpOf }: Codecs,
  extras: Record<string, unknown>,
): Promise<Uint8Array> {
  const [colourWebp, lightWebp] = await Promise.all([
    webpOf(colour, lightmap ? LEVEL_WEBP : COLOUR_WEBP, grade),
    lightmap && webpOf(lightmap, LIGHT_WEBP, grade),
  ]);
  const document = newDocument();
  const colourTexture = addTexture(document, 'colour', colourWebp);
  const lightTexture = lightWebp && addTexture(document, 'lightmap', lightWebp);

  const materials = new Map<string, Material>();
  for (const part of parts) {
    const name = part.twoSided ? `${part.blend} sheet` : part.blend;
    let material = materials.get(name);
    if (!material) {
      material = document.createMaterial(name).setMetallicFactor(0).setBaseColorTexture(colourTexture);
      material.setAlphaMode(ALPHA_MODES[part.blend]).setDoubleSided(part.twoSided);
      sampleAsAtlas(material.getBaseColorTextureInfo());
      if (part.blend === 'additive') material.setExtras({ additive: true });
      else if (lightTexture) setLightmap(material, lightTexture);
      materials.set(name, material);
    }
    addNode(document, part, part, material);
  }
  return glbOf(document, { ...extras, probes });
}
