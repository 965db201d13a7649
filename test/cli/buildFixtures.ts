import { NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import validator from 'gltf-validator';
import { MeshoptDecoder } from 'meshoptimizer/decoder';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { build, type BuildOptions } from '../../src/cli/build/build';

export const io = new NodeIO()
  .registerExtensions(ALL_EXTENSIONS)
  .registerDependencies({ 'meshopt.decoder': MeshoptDecoder });
await MeshoptDecoder.ready;

/** A game's folder that is removed after the enclosing suite. */
export function scratchGame() {
  const folder = mkdtempSync(join(tmpdir(), 'lowwater-build-'));
  mkdirSync(join(folder, 'levels'));
  after(() => rmSync(folder, { recursive: true }));
  const path = (name: string) => join(folder, 'levels', name);
  const level = (id: string, plan: object) => {
    writeFileSync(path(`${id}.level.json`), JSON.stringify({ version: 1, ...plan }));
    return path(`${id}.level.json`);
  };
  return { folder, path, level };
}

export async function quietly(path: string, options: BuildOptions = {}) {
  const said = { results: '', progress: '' };
  const listener = (stream: keyof typeof said) => ({ write: (text: string) => (said[stream] += text) });
  await build(path, {
    draft: true,
    workers: 1,
    results: listener('results'),
    progress: listener('progress'),
    ...options,
  });
  return said;
}

export const refusal = (path: string, options?: BuildOptions): Promise<Error> =>
  quietly(path, options).then(
    () => Promise.reject(new Error('it was built')),
    (error) => error,
  );

/** Errors and warnings. The validator cannot look inside compressed triangles, so it is shown them unpacked too. */
export async function faultsOf(bytes: Uint8Array): Promise<string[]> {
  const unpacked = await io.readBinary(bytes);
  unpacked.disposeExtension('EXT_meshopt_compression');
  const reports = [
    await validator.validateBytes(new Uint8Array(bytes)),
    await validator.validateBytes(await io.writeBinary(unpacked)),
  ];
  return reports.flatMap(({ issues }) =>
    issues.messages.filter(({ severity }) => severity <= 1).map(({ message }) => message),
  );
}

/** The colour and the light, from 0 to 255, on the highest floor under a point. */
export async function floorUnder(document, [x, y, z]: number[]) {
  let best;
  for (const primitive of document
    .getRoot()
    .listMeshes()
    .flatMap((mesh) => mesh.listPrimitives())) {
    const indices = primitive.getIndices().getArray();
    for (let first = 0; first < indices.length; first += 3) {
      const read = (name: string) =>
        [0, 1, 2].map((i) => primitive.getAttribute(name).getElement(indices[first + i], []));
      const corners = read('POSITION');
      const areas = [0, 1, 2].map((i) => {
        const [a, b] = [corners[(i + 1) % 3], corners[(i + 2) % 3]];
        return (a[2] - z) * (b[0] - x) - (a[0] - x) * (b[2] - z);
      });
      const total = areas[0] + areas[1] + areas[2];
      if (total <= 0 || areas.some((area) => area < 0)) continue;
      const blend = (values: number[][]) =>
        values[0].map((_, axis) => values.reduce((sum, value, i) => sum + (value[axis] * areas[i]) / total, 0));
      const height = blend(corners)[1];
      if (height > y || height < best?.height) continue;
      best = { height, material: primitive.getMaterial(), uvs: [blend(read('TEXCOORD_0')), blend(read('TEXCOORD_1'))] };
    }
  }
  const texel = async (texture, [u, v]: number[]) => {
    const { data, info } = await sharp(texture.getImage()).raw().toBuffer({ resolveWithObject: true });
    const at = (Math.floor((v % 1) * info.height) * info.width + Math.floor((u % 1) * info.width)) * info.channels;
    return [...data.subarray(at, at + 3)];
  };
  const { material, uvs, height } = best;
  const colour = material.getBaseColorTexture() && (await texel(material.getBaseColorTexture(), uvs[0]));
  return { height, material, colour, light: await texel(material.getOcclusionTexture(), uvs[1]) };
}
