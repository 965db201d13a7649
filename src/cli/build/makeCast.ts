import { join } from 'node:path';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { BUILD_GENERATOR } from '../../formats/gltf/container';
import type { RiggedModel } from '../../formats/rigged';
import { writeGlb } from '../../formats/writer/writeGlb';
import type { Characters } from '../../kit/figures/FigureBuilder';
import { buildFigure, figureKey } from '../../light/levels/figure';
import type { Grade } from '../../light/levels/model';
import { COLOUR_WEBP } from '../../light/output/gltf';
import { nodeCodecs } from './nodeCodecs';
import type { Target } from './target';

/** A face is looked at more closely than a wall. */
const FIGURE_WEBP = { ...COLOUR_WEBP, quality: 82, smartSubsample: true };

export function castTargets(folder: string, cast: Characters): Target[] {
  return Object.keys(cast).map((name) => ({
    name,
    output: join(folder, 'models', `${name}.glb`),
    yieldsToMaker: true,
    key: async () => figureKey(cast, name),
    async make(grade, pool, bakeKey) {
      return riggedGlb(await buildFigure(cast, name, grade, pool), grade, bakeKey);
    },
  }));
}

export async function riggedGlb(model: RiggedModel, grade: Grade, bakeKey: string): Promise<Uint8Array> {
  await MeshoptEncoder.ready;
  return writeGlb(
    { ...model, extras: { ...model.extras, bakeKey } },
    {
      generator: BUILD_GENERATOR,
      meshopt: MeshoptEncoder,
      encodeImage: async ({ width, height, pixels }) => ({
        mimeType: 'image/webp',
        bytes: await nodeCodecs.webpOf({ width, height, bytes: pixels, channels: 4 }, FIGURE_WEBP, grade),
      }),
    },
  );
}
