// From a level's file to its built file: the same under `lowwater build` and in the editor.
import { contentHash } from '../../formats/contentHash';
import type { FindFile } from '../../formats/importing/ImportJob';
import type { MeshSource } from '../../formats/openMesh';
import { decodePictures } from '../../kit/pictures';
import type { PropRegistry } from '../../kit/prop';
import { appearanceOf } from '../../project/levels/appearance';
import { findPictures } from '../../project/levels/findPictures';
import { Furnisher } from '../../project/levels/furnishing/Furnisher';
import { stampOf } from '../../project/levels/stamp';
import type { LevelPlan } from '../../schema/level';
import { buildKitLevel, kitLevelKey, type KitPlan } from '../levels/kitLevel';
import { buildMeshLevel, meshLevelKey } from '../levels/meshLevel';
import type { Grade } from '../levels/model';
import type { Pool } from '../pool';
import type { Codecs } from './codecs';
import { importMesh } from './importMesh';
import { meshGlb } from './meshGlb';
import { paintedGlb } from './paintedGlb';

/** A level file: its JSON as `written`, and the plan that it gives. */
export interface LevelSource {
  file: string;
  written: object;
  plan: LevelPlan;
}

export interface LevelJob {
  /** For its maker. Each starts with a file's name. */
  warnings: string[];
  /** Why there is nothing to build, if there is not. */
  needless?: string;
  /** A hash of all that the result depends on, but for its grade. */
  key(codecs: Codecs): Promise<string>;
  make(grade: Grade, pool: Pool, codecs: Codecs, bakeKey?: string): Promise<Uint8Array>;
}

/** `find` takes a path from the level's own folder. */
export async function kitLevelJob(
  { file, written, plan }: LevelSource,
  find: FindFile,
  props: PropRegistry,
): Promise<LevelJob> {
  const found = await findPictures(plan, find);
  const [appearance, builtFrom] = [appearanceOf(plan), stampOf(written, found.contents)];
  const kitPlan = (): KitPlan => ({ plan: appearance, pictures: decodePictures(plan, found.files) });
  return {
    warnings: [],
    key: async () => contentHash([kitLevelKey(file, kitPlan(), props), JSON.stringify(builtFrom)]),
    async make(grade, pool, codecs, bakeKey) {
      const level = await buildKitLevel(file, kitPlan(), props, grade, pool);
      return paintedGlb(level, grade, codecs, { bakeKey, builtFrom, grade: grade.name });
    },
  };
}

export function meshLevelJob({ written, plan }: LevelSource, mesh: MeshSource): LevelJob {
  const furnisher = new Furnisher('built', written, plan, mesh);
  const [appearance, builtFrom] = [appearanceOf(furnisher.plan), stampOf(written, mesh.contents())];
  const materials = mesh.document?.getRoot().listMaterials() ?? [];
  const hasOwnLight = materials.some((material) => material.getExtras().lightmap);
  return {
    warnings: [...mesh.warnings, ...furnisher.warnings],
    needless: hasOwnLight && !appearance.lighting ? 'not needed, since its mesh has light of its own' : undefined,
    async key(codecs) {
      const { parts } = await importMesh(mesh, appearance.scale, codecs);
      return contentHash([meshLevelKey(parts, appearance.lighting), JSON.stringify(builtFrom)]);
    },
    async make(grade, pool, codecs, bakeKey) {
      const { parts, originals } = await importMesh(mesh, appearance.scale, codecs);
      const level = await buildMeshLevel(mesh.file, parts, appearance.lighting, grade, pool);
      return meshGlb(level, originals, grade, codecs, { bakeKey, builtFrom, grade: grade.name });
    },
  };
}
