// Puts SMD files together as one model, whether a QC lists them or somebody gave them one by one.
import { rotate } from '../../math/quaternion';
import { addScaled, scale, type Vec3 } from '../../math/vector';
import { meanPoses, timedEvents, type FrameEvent } from '../importing/clips';
import { refuseAt, type Refuse } from '../importing/faults';
import type { ImportJob } from '../importing/ImportJob';
import { MeshBuilder, type Corner } from '../importing/MeshBuilder';
import { stemOf } from '../importing/paths';
import { smdPlacement, type Adjustment, type ImportPlacement } from '../importing/placement';
import { materialOf, Textures, type RenderMode } from '../importing/textures';
import { compose, invert, place, restInModel } from '../pose';
import type { RiggedClip, BonePose, RiggedMesh, RiggedModel } from '../rigged';
import { animate, frameCount } from './animate';
import type { Smd } from './parseSmd';
import { ownBones, placeBones, SmdSkeleton } from './SmdSkeleton';
import { CORNER_LENGTH, cornerAt, type SmdCorner } from './triangles';

export interface Assembly {
  name: string;
  bodies: Smd[];
  adjustment: Adjustment;
  sequences: Sequence[];
  textureFolders: string[];
  /** By the texture's name in lower case, with no folder or extension. */
  renderModes: Map<string, RenderMode>;
}

export interface Sequence {
  name: string;
  /** One file, or two whose mean is the clip. */
  blends: Smd[];
  fps: number;
  loop: boolean;
  /** The first and last frames to keep. */
  range?: [number, number];
  events: FrameEvent[];
  adjustment: Adjustment;
  refuse: Refuse;
}

export async function assemble(job: ImportJob, assembly: Assembly): Promise<RiggedModel> {
  const skeleton = new SmdSkeleton();
  const bodies = [...new Set(assembly.bodies)].map((smd) => ({ smd, places: skeleton.join(smd) }));
  const placement = smdPlacement(assembly.adjustment);
  const bones = placeBones(skeleton.bones, placement);
  return {
    name: assembly.name,
    bones,
    meshes: await meshesOf(job, assembly, bodies, restInModel(bones), placement),
    clips: assembly.sequences.flatMap((sequence) => clipOf(job, sequence, skeleton, bodies[0].smd.file)),
  };
}

async function meshesOf(
  job: ImportJob,
  { textureFolders, renderModes }: Assembly,
  bodies: { smd: Smd; places: number[] }[],
  rest: BonePose[],
  placement: ImportPlacement,
): Promise<RiggedMesh[]> {
  const textures = new Textures(job, textureFolders);
  const builders = new Map<string, MeshBuilder>();
  for (const { smd, places } of bodies) {
    // Each body was modelled in its own first frame, which need not be the model's rest pose.
    const moves = restInModel(placeBones(ownBones(smd), placement)).map((own, bone) =>
      compose(compose(rest[places[bone]], invert(own)), placement),
    );
    for (const [line, corners] of smd.triangles) {
      const name = line.replace(/^"(.*)"$/, '$1');
      let builder = builders.get(name.toLowerCase());
      if (!builder) {
        job.budget.spend('materials', 1, refuseAt(smd.file));
        const mode = renderModes.get(stemOf(name).toLowerCase()) ?? {};
        builder = new MeshBuilder(materialOf(name, await textures.find(smd.file, name, mode), mode), mode.chrome);
        builders.set(name.toLowerCase(), builder);
      }
      for (let first = 0; first < corners.length / CORNER_LENGTH; first += 3) {
        builder.add([0, 1, 2].map((at) => placed(cornerAt(corners, first + at), moves, places, placement)));
      }
    }
  }
  return [...builders.values()].flatMap((builder) => builder.build());
}

function placed(corner: SmdCorner, moves: BonePose[], places: number[], { metresPerUnit }: ImportPlacement): Corner {
  const { position, normal, uv, links } = corner;
  const skinned = (move: (pose: BonePose) => Vec3): Vec3 =>
    links.reduce<Vec3>((sum, { bone, weight }) => addScaled(sum, move(moves[bone]), weight), [0, 0, 0]);
  return {
    position: skinned((pose) => place(pose, scale(position, metresPerUnit))),
    normal: skinned(({ rotation }) => rotate(rotation, normal)),
    // In an SMD, v = 0 is the bottom of the image.
    uv: [uv[0], 1 - uv[1]],
    links: links.map(({ bone, weight }) => ({ bone: places[bone], weight })),
  };
}

function clipOf(job: ImportJob, sequence: Sequence, skeleton: SmdSkeleton, reference: string): RiggedClip[] {
  const { name, blends, fps, loop, range, events, adjustment, refuse } = sequence;
  const stranger = blends.find((smd) => skeleton.match(smd).every((place) => place === undefined));
  if (stranger) {
    job.warn(stranger.file, `no bone names matched those of ${reference}, so the clip was left out`);
    return [];
  }
  // A range, and the events within one, count frames as the file does.
  const { start } = blends[0];
  const [from, to] = range ?? [start, Infinity];
  const first = Math.max(0, from - start);
  const count = Math.min(to - start + 1, frameCount(blends[0])) - first;
  if (count < 1) refuse(`${blends[0].file} has no frames from ${from} to ${to}`);
  job.budget.spendOnClip(skeleton.bones.length, count, refuse);
  job.budget.spend('events', events.length, refuse);
  const poses = blends.map((smd) => {
    // A frame builds on those before it, so all of them are stepped through.
    const stepped = smd.frames.findLastIndex(({ time }) => time < first + count) + 1;
    job.budget.spend('SMD poses to step through', stepped * smd.bones.length, refuse);
    return animate(smd, skeleton, smdPlacement(adjustment), first, count);
  });
  const shifted = events.map((event) => ({ ...event, frame: event.frame - (range ? start + first : 0) }));
  return [{ name, fps, loop, events: timedEvents(shifted, count, fps), poses: meanPoses(poses) }];
}
