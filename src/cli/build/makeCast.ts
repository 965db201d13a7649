import { join } from 'node:path';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { CAST } from '../../art/cast';
import { writeGlb } from '../../formats/writer/writeGlb';
import { buildFigure } from '../../light/levels/figure';
import { COLOUR_WEBP, GENERATOR } from '../../light/output/gltf';
import { nodeCodecs } from './nodeCodecs';
import { codeHash, hashOf } from './sourceHash';
import type { Target } from './target';

/** A face is looked at more closely than a wall. */
const FIGURE_WEBP = { ...COLOUR_WEBP, quality: 82, smartSubsample: true };

export function castTargets(gameFolder: string): Target[] {
  const code = codeHash(new URL(import.meta.url));
  return Object.keys(CAST).map((name) => ({
    name,
    output: join(gameFolder, 'models', `${name}.glb`),
    yieldsToMaker: true,
    inputs: hashOf(code, name),
    async make(grade, pool, sourceHash) {
      const model = await buildFigure(name, grade, pool);
      await MeshoptEncoder.ready;
      return writeGlb(
        { ...model, extras: { ...model.extras, sourceHash } },
        {
          generator: GENERATOR,
          meshopt: MeshoptEncoder,
          encodeImage: async ({ width, height, pixels }) => ({
            mimeType: 'image/webp',
            bytes: await nodeCodecs.webpOf({ width, height, bytes: pixels, channels: 4 }, FIGURE_WEBP, grade),
          }),
        },
      );
    },
  }));
}
