import type { BinaryFile } from '../importing/BinaryFile';
import { readPose } from '../importing/clips';
import type { ImportJob, SourceFile } from '../importing/ImportJob';
import { MOST_BONES } from '../importing/limits';
import { stemOf } from '../importing/paths';
import { placeBone, poseOfChannels, smdPlacement, UNADJUSTED } from '../importing/placement';
import { restInModel } from '../pose';
import { NO_PARENT, type RiggedBone, type RiggedModel } from '../rigged';
import { isPartOfModel, MODEL_MAGIC, openMdl } from './header';
import { BONE, HEADER, listAt } from './layout';
import { readMeshes } from './meshes';
import { CHANNELS, readSequences, type MdlBone } from './sequences';
import { openSkins } from './skins';

export async function importMdl(job: ImportJob, source: SourceFile): Promise<RiggedModel> {
  const file = openMdl(job.open(source), MODEL_MAGIC);
  if (isPartOfModel(source))
    file.refuseAt(HEADER.bodyParts)('it holds only textures: give the model that they belong to');
  const stored = readBones(file);
  const clips = await readSequences(job, file, stored);

  // The game never shows the bones' defaults, which the compiler neither turned nor moved to the model's origin.
  const standing = clips.find(({ name }) => /^idle/i.test(name)) ?? clips.find(({ loop }) => loop) ?? clips.at(0);
  const bones = stored.map(({ name, parent, defaults }, index): RiggedBone => {
    const rest = standing
      ? readPose(standing.poses, index)
      : placeBone(smdPlacement(UNADJUSTED), poseOfChannels(defaults), parent === NO_PARENT);
    return { name, parent, rest };
  });
  const meshes = readMeshes(file, job.budget, restInModel(bones), await openSkins(job, file));
  return { name: stemOf(file.name), bones, meshes, clips };
}

function readBones(file: BinaryFile): MdlBone[] {
  const records = listAt(file, HEADER.bones, BONE, 'bones');
  if (records.length === 0 || records.length > MOST_BONES) {
    file.refuseAt(HEADER.bones)(`${records.length} bones is not between 1 and ${MOST_BONES}`);
  }
  return records.map((record, index) => {
    const parent = file.i32(record + BONE.parent);
    if (parent < NO_PARENT || parent >= index) {
      file.refuseAt(record + BONE.parent)(`the parent of bone ${index} is ${parent}, which is not an earlier bone`);
    }
    const [defaults, scales] = [BONE.defaults, BONE.scales].map((field) => file.floats(record + field, CHANNELS));
    return { name: file.text(record, BONE.nameLength), parent, defaults, scales };
  });
}
