// A jointed figure of boxes with names such as another rigger might give, and clips whose every pose is known.
import { Character } from '../../src/animation/Character';
import { readRig } from '../../src/animation/readRig';
import { boxPart } from '../../src/formats/boxPart';
import { decoders } from '../../src/formats/decoders';
import { restInModel } from '../../src/formats/pose';
import { packPoses } from '../../src/formats/rigged';
import { writeGlb } from '../../src/formats/writer/writeGlb';
import { fromEuler } from '../../src/math/quaternion';

const LEG = { bone: 0.42, ankle: 0.08, hip: 0.92 };

const leg = (side, x) => [
  [`${side} Thigh`, 'Pelvis', [x, 0, 0]],
  [`${side} Calf`, `${side} Thigh`, [0, -LEG.bone, 0]],
  [`${side} Foot`, `${side} Calf`, [0, -LEG.bone, 0]],
];

const TABLE = [
  ['root', undefined, [0, 0, 0]],
  ['Pelvis', 'root', [0, LEG.hip, 0]],
  ...leg('L', 0.1),
  ...leg('R', -0.1),
  ['Spine', 'Pelvis', [0, 0.3, 0]],
  ['Head', 'Spine', [0, 0.35, 0]],
  ['R Arm', 'Spine', [-0.2, 0.2, 0]],
  ['R Forearm', 'R Arm', [0, -0.28, 0]],
  ['R Hand', 'R Forearm', [0, -0.26, 0]],
];

export const BONES = TABLE.map(([name, parent, translation]) => ({
  name,
  parent: TABLE.findIndex(([each]) => each === parent),
  rest: { translation, rotation: [0, 0, 0, 1] },
}));

/** One on top of another, two metres in all. */
export const chainOf = (count) =>
  Array.from({ length: count }, (_, at) => ({
    name: `link ${at}`,
    parent: at - 1,
    rest: { translation: [0, 2 / count, 0], rotation: [0, 0, 0, 1] },
  }));

/** A box hangs from each bone but the first. */
export function meshesFor(bones) {
  const material = { name: 'wood', colour: [0.6, 0.4, 0.15, 1] };
  const parts = restInModel(bones).map(({ translation: [x, y, z] }) =>
    boxPart('limb', { base: [x, y - LEG.ankle, z], heading: 0, size: [0.1, LEG.ankle, 0.1] }),
  );
  const corners = parts[0].positions.length / 3;
  const forEachCorner = (values) =>
    parts.slice(1).flatMap((_, at) =>
      Array(corners)
        .fill(values(at + 1))
        .flat(),
    );
  return [
    {
      material,
      positions: parts.slice(1).flatMap(({ positions }) => [...positions]),
      indices: parts.slice(1).flatMap(({ indices }, at) => [...indices].map((index) => index + at * corners)),
      skin: { bones: forEachCorner((bone) => [bone, 0, 0, 0]), weights: forEachCorner(() => [1, 0, 0, 0]) },
    },
  ];
}

/** `poseAt(phase)` gives, by bone's name, a move from rest and Euler angles. */
export function clipOf(name, poseAt, { seconds = 1, fps = 30, loop = true, events = [], bones = BONES } = {}) {
  const steps = Math.round(seconds * fps);
  const frames = Array.from({ length: steps + 1 }, (_, frame) => {
    const changes = poseAt(frame / steps);
    return bones.map(({ name: bone, rest }) => {
      const { move = [0, 0, 0], turn = [0, 0, 0] } = changes[bone] ?? {};
      return { translation: rest.translation.map((value, axis) => value + move[axis]), rotation: fromEuler(...turn) };
    });
  });
  return { name, fps, loop, events, poses: packPoses(frames) };
}

/** Each foot is planted for six tenths of the cycle. */
export function walkOf(name, { metres = 1.1, seconds = 0.8, travels = true } = {}) {
  const [stance, crouch] = [0.6, 0.09];
  const legAt = (side, phase) => {
    const swing = Math.max(0, (phase - stance) / (1 - stance));
    const z = metres * (stance / 2 - phase + swing * swing * (3 - 2 * swing));
    const drop = 2 * LEG.bone - crouch - 0.12 * Math.sin(Math.PI * swing);
    const [forward, bend] = [Math.atan2(z, drop), Math.acos(Math.hypot(z, drop) / (2 * LEG.bone))];
    return {
      [`${side} Thigh`]: { turn: [-forward - bend, 0, 0] },
      [`${side} Calf`]: { turn: [2 * bend, 0, 0] },
      [`${side} Foot`]: { turn: [forward - bend, 0, 0] },
    };
  };
  const poseAt = (phase) => ({
    root: { move: [0, 0, travels ? metres * phase : 0] },
    Pelvis: { move: [0, -crouch, 0] },
    ...legAt('L', phase % 1),
    ...legAt('R', (phase + 0.5) % 1),
  });
  return clipOf(name, poseAt, { seconds });
}

export const glbOf = (clips, { bones = BONES, extras = undefined } = {}) =>
  writeGlb({ name: 'puppet', bones, meshes: meshesFor(bones), clips, extras }, { encodeImage: undefined });

export const rigOf = async (clips, options = undefined) =>
  (await readRig('puppet.glb', await glbOf(clips, options), decoders)).rig;

export const puppetOf = async (...clips) => new Character(await rigOf(clips));

export const boneOf = ({ bones }, name) => bones.findIndex((bone) => bone.name === name);
