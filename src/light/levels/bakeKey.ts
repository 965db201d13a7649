// What decides whether a built file is up to date: all that goes into its bake, and the version of the bake itself.
import { contentHash } from '../../formats/contentHash';
import { sample, type Patch } from '../../kit/patch';
import type { ImportedPart } from './importedPart';

/** Raise one when that bake makes something else of the same input. test/light/goldenBakes.test.ts holds them. */
export const BAKE_VERSIONS = { kitLevel: 1, meshLevel: 1, thing: 1, figure: 1 };

/** Paint is code, known only by what it paints. To try every texel would take a quarter as long as the bake. */
const TEXELS_PER_SAMPLE = 8;
const LEAST_SAMPLES = 8;
/** Steps of the R3 sequence, whose points cover a patch, and each depth of corner, evenly and in no rows. */
const STRIDES = [0.8191725133961645, 0.6710436067037893, 0.5497004779019703];

function along(index: number, axis: number): number {
  const steps = STRIDES[axis] * (index + 1);
  return steps - Math.floor(steps);
}

/** Machines differ in the last bits of a sine, so numbers are rounded: to a 65,536th, and never at a round number. */
const rounded = (value: number): number => Math.floor(value * 65_536 + 0.382);

const roundedAll = (values: ArrayLike<number>): Float64Array => Float64Array.from(values, rounded);

/** Plain data as text. */
const described = (data: unknown): string =>
  JSON.stringify(data, (_, value: unknown) => {
    if (ArrayBuffer.isView(value)) return contentHash([roundedAll(value as Float32Array)]);
    return typeof value === 'number' ? rounded(value) : value;
  });

/** `inputs` are plain data. */
export const bakeKey = (bake: keyof typeof BAKE_VERSIONS, ...inputs: unknown[]): string =>
  contentHash([`${bake} ${BAKE_VERSIONS[bake]}`, described(inputs)]);

/** Of the patches' shapes, finishes and paint. */
export const patchesHash = (patches: readonly Patch[], texelsPerMetre: number): string =>
  contentHash(
    patches.flatMap((patch) => {
      const { points, normals, ...rest } = patch;
      return [described(rest), roundedAll([points, normals].flat(2)), paintSamples(patch, texelsPerMetre)];
    }),
  );

function paintSamples(patch: Patch, texelsPerMetre: number): Int16Array {
  const [across, up] = [patch.width, patch.height].map((metres) => metres * texelsPerMetre * patch.density + 1);
  const count = LEAST_SAMPLES + Math.floor(rounded((across * up) / TEXELS_PER_SAMPLE) / 65_536);
  const samples = new Int16Array(count * 4);
  const level = (share: number): number => Math.floor(share * 255 + 0.382);
  for (let index = 0; index < count; index++) {
    const texel = sample(patch, along(index, 0), along(index, 1), along(index, 2));
    const colour = patch.material(texel);
    for (let channel = 0; channel < 3; channel++) samples[index * 4 + channel] = level(colour[channel]);
    if (patch.blend !== 'opaque') samples[index * 4 + 3] = level(patch.opacity(texel));
  }
  return samples;
}

/** Of the parts' shapes, materials and decoded textures. */
export function partsHash(parts: readonly ImportedPart[]): string {
  const materials = [...new Set(parts.map(({ material }) => material))];
  return contentHash([
    ...materials.flatMap(({ texture, emissionTexture, ...factors }) => [
      described(factors),
      ...[texture, emissionTexture].flatMap((image) => (image ? [`${image.width}`, image.bytes] : [''])),
    ]),
    ...parts.map((part) => described({ ...part, material: materials.indexOf(part.material) })),
  ]);
}
