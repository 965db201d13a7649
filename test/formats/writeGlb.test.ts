import { expect } from 'chai';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { encodePng } from '../../src/formats/images/png';
import { packPoses } from '../../src/formats/rigged';
import { writeGlb } from '../../src/formats/writer/writeGlb';
import { fromEuler } from '../../src/math/quaternion';
import { readBack } from './converted';

const poseOf = (height, lean = 0) => ({ translation: [0, height, 0], rotation: fromEuler(lean, 0, 0) });
const clipOf = (name, frames) => ({ name, fps: 10, loop: false, events: [], poses: packPoses(frames) });
const leaning = [0, Math.PI / 4, Math.PI / 2].map((lean) => [poseOf(0), poseOf(1, lean)]);
const image = { width: 1, height: 1, pixels: Uint8Array.of(1, 2, 3, 255) };

const meshOf = (name) => ({
  material: { name, image },
  positions: [0, 0, 0, 1, 1, 0, 0, 2, 0],
  normals: [0, 0, 5, 0, 0, 5, 0, 0, 0],
  uvs: [0, 0, 1, 0, 0, 1],
  skin: { bones: [0, 1, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0], weights: [1, 0, 0, 0, 1, 2, 0, 0, 3, 0, 0, 0] },
  indices: [0, 1, 2],
});

const POST = {
  name: 'post',
  bones: [
    { name: 'foot', parent: -1, rest: poseOf(0) },
    { name: 'top', parent: 0, rest: poseOf(1) },
  ],
  meshes: [meshOf('front'), meshOf('back')],
  clips: [
    clipOf('lean', leaning),
    clipOf('lean again', leaning),
    clipOf('hover', Array(50).fill([poseOf(0.5), poseOf(1)])),
    clipOf('wait', Array(20).fill([poseOf(0), poseOf(1)])),
  ],
};

const write = (meshopt) => writeGlb(POST, { encodeImage: encodePng, meshopt });
const jsonOf = (glb) => JSON.parse(Buffer.from(glb.subarray(20, 20 + Buffer.from(glb).readUInt32LE(12))));

describe('a written model', () => {
  before(() => MeshoptEncoder.ready);

  for (const [kind, meshopt] of [['plain'], ['compact', MeshoptEncoder]]) {
    it(`is valid, and moves as it was described, when ${kind}`, async () => {
      const model = await readBack(await write(meshopt));
      expect([model.corners('lean', 2, 1)[2], model.corners('hover', 30, 1)[2]]).to.deep.equal([
        [0, 1, 1],
        [0, 2.5, 0],
      ]);
      expect(Object.values(model.clips).map(({ frames }) => frames)).to.deep.equal([3, 3, 50, 20]);
    });
  }

  it('needs no extension when plain, and keys in every clip just what any clip moves', async () => {
    const { extensionsUsed, animations, accessors, images } = jsonOf(await write());
    expect([extensionsUsed, images.length]).to.deep.equal([undefined, 1]);
    const keyCounts = animations.map(({ samplers }) => samplers.map(({ output }) => accessors[output].count));
    expect(keyCounts).to.deep.equal([
      [2, 3],
      [2, 3],
      [2, 2],
      [2, 2],
    ]);
  });

  it('keys only what leaves its rest when compact, and shares tracks that are alike', async () => {
    const { animations } = jsonOf(await write(MeshoptEncoder));
    expect(animations.map(({ channels }) => channels.length)).to.deep.equal([1, 1, 1, 1]);
    expect(animations[1].samplers).to.deep.equal(animations[0].samplers);
  });
});
