import { refuseAt } from '../importing/faults';
import { MOST_BONES } from '../importing/limits';
import { placeBone, poseOfChannels, type ImportPlacement } from '../importing/placement';
import { NO_PARENT, type RiggedBone, type BonePose } from '../rigged';
import { KEY_LENGTH, type SmdFrame, type Smd } from './parseSmd';

export const UNMOVED: BonePose = { translation: [0, 0, 0], rotation: [0, 0, 0, 1] };

/** The bones of all a model's SMD files. Each file numbers them its own way, so they are known by name. */
export class SmdSkeleton {
  /** In the files' own space. */
  readonly bones: RiggedBone[] = [];
  private readonly places = new Map<string, number>();

  /** Takes the bones that are new, and returns the place of each of the file's. */
  join(smd: Smd): number[] {
    const own = ownBones(smd);
    const places: number[] = [];
    keysOf(smd).forEach((key, bone) => {
      if (!this.places.has(key)) {
        if (this.bones.length === MOST_BONES) refuseAt(smd.file)(`it makes over ${MOST_BONES} bones, the limit`);
        const { parent } = own[bone];
        this.places.set(key, this.bones.length);
        this.bones.push({ ...own[bone], parent: parent === NO_PARENT ? parent : places[parent] });
      }
      places.push(this.places.get(key) ?? this.bones.length - 1);
    });
    return places;
  }

  /** The place of each of a clip's bones, if it has one. */
  match(smd: Smd): (number | undefined)[] {
    return keysOf(smd).map((key) => this.places.get(key));
  }
}

/** A file's bones, at rest in its first frame. */
export function ownBones({ bones, frames }: Smd): RiggedBone[] {
  const poses = posedBy(
    frames[0],
    bones.map(() => UNMOVED),
  );
  return bones.map((bone, index) => ({ ...bone, rest: poses[index] }));
}

export const placeBones = (bones: RiggedBone[], placement: ImportPlacement): RiggedBone[] =>
  bones.map((bone) => ({ ...bone, rest: placeBone(placement, bone.rest, bone.parent === NO_PARENT) }));

/** A bone that the frame does not mention stays as it was. */
export function posedBy({ keys }: SmdFrame, before: BonePose[]): BonePose[] {
  const poses = [...before];
  for (let at = 0; at < keys.length; at += KEY_LENGTH) {
    poses[keys[at]] = poseOfChannels(keys.slice(at + 1, at + KEY_LENGTH));
  }
  return poses;
}

/** Bones that share a name are told apart by their order. */
function keysOf({ bones }: Smd): string[] {
  const counts = new Map<string, number>();
  return bones.map((bone) => {
    const name = bone.name.toLowerCase();
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return `${counts.get(name)} ${name}`;
  });
}
