// Each bake of a small scene that uses no stock art. If a result changes, raise that bake's version in BAKE_VERSIONS,
// add the new result to its list here, and run `lowwater build`. A result that is listed is never edited.
import { expect } from 'chai';
import sharp from 'sharp';
import { castTargets } from '../../src/cli/build/makeCast';
import { thingTargets } from '../../src/cli/build/makeThings';
import { nodeCodecs } from '../../src/cli/build/nodeCodecs';
import { contentHash } from '../../src/formats/contentHash';
import { decoders } from '../../src/formats/decoders';
import { openMesh } from '../../src/formats/openMesh';
import { Builder } from '../../src/kit/Builder';
import { BAKE_VERSIONS } from '../../src/light/levels/bakeKey';
import { bakePatches } from '../../src/light/levels/kitLevel';
import { FINAL } from '../../src/light/levels/model';
import { paint, paintTask } from '../../src/light/levels/paint';
import { meshLevelJob } from '../../src/light/output/levelJobs';
import { paintedGlb } from '../../src/light/output/paintedGlb';
import { levelPlan } from '../../src/schema/level';
import { io } from '../cli/buildFixtures';
import { inlinePool } from '../support/inlinePool';
import { DOLL, nook, tray } from './smallScenes';

/** By version, from 1. */
const RESULTS = {
  kitLevel: ['96a44f70e9708ee3'],
  meshLevel: ['d850157e319e89fb'],
  thing: ['0453539b6718a966'],
  figure: ['098340b4f8284603'],
};

const LIGHTING = {
  lamps: [{ position: [0.3, 0.8, 0.6], colour: '#ff9040', power: 1 }],
  sky: { colour: '#8090ff', power: 0.2 },
  moon: { toward: [1, 2, 1], colour: '#ffffff', power: 0.3 },
  ambient: { colour: '#ffffff', power: 0.02 },
};

const BAKES = {
  async kitLevel() {
    const patches = () => {
      const builder = new Builder();
      nook(builder);
      return builder.patches;
    };
    const painter = (canvas) => paint(paintTask('painting', patches), { ...canvas, source: null }, inlinePool());
    const { lighting } = levelPlan.parse({ version: 1, lighting: LIGHTING });
    return paintedGlb(await bakePatches(patches(), painter, lighting, FINAL, inlinePool()), FINAL, nodeCodecs, {});
  },

  async meshLevel() {
    const raw = { width: 2, height: 1, channels: 3 } as const;
    const texture = await sharp(Uint8Array.of(0, 0, 255, 255, 255, 0), { raw })
      .png()
      .toBuffer();
    const mesh = await openMesh({ name: 'tray.glb', bytes: await tray(texture) }, { decoders });
    const written = { version: 1, mesh: 'tray.glb', lighting: LIGHTING };
    const job = meshLevelJob({ file: 'tray', written, plan: levelPlan.parse(written) }, mesh);
    return job.make(FINAL, inlinePool(), nodeCodecs);
  },

  thing: () => thingTargets('', { nook: { build: nook, texelsPerMetre: 40 } })[0].make(FINAL, inlinePool(), ''),
  figure: () => castTargets('', { doll: DOLL })[0].make(FINAL, inlinePool(), ''),
};

/** Of what the game reads from a file, so that a library's way of laying it out does not count. */
async function resultOf(glb) {
  const root = (await io.readBinary(glb)).getRoot();
  const numbers = (values) => Int32Array.from(values, (value) => Math.floor(value * 4096 + 0.382));
  return contentHash([
    ...root.listAccessors().map((accessor) => numbers(accessor.getArray())),
    ...root.listTextures().map((texture) => texture.getImage()),
    ...root
      .listMaterials()
      .map((each) => JSON.stringify([each.getAlphaMode(), each.getDoubleSided(), each.getExtras()])),
    ...root.listNodes().map((node) => JSON.stringify([node.getName(), node.getExtras()])),
    JSON.stringify(root.listScenes()[0].getExtras().probes ?? null),
  ]);
}

describe('a bake', () => {
  for (const [bake, version] of Object.entries(BAKE_VERSIONS)) {
    it(`of a ${bake} gives what its version always gave`, async () => {
      expect(RESULTS[bake]).to.have.length(version);
      expect(await resultOf(await BAKES[bake]())).to.equal(RESULTS[bake][version - 1]);
    });
  }
});
