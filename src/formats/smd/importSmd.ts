import { refuseAt } from '../importing/faults';
import type { ImportJob, SourceFile } from '../importing/ImportJob';
import { DEFAULT_FPS } from '../importing/limits';
import { folderOf, stemOf } from '../importing/paths';
import { UNADJUSTED } from '../importing/placement';
import type { RiggedModel } from '../rigged';
import { assemble } from './assemble';
import { parseSmd, type Smd } from './parseSmd';

/** The first file with triangles is the reference, and any other with triangles and one frame is another part of it. */
export function importSmd(job: ImportJob, files: SourceFile[]): Promise<RiggedModel> {
  const smds = files.map((file) => parseSmd(job, job.open(file)));
  const reference =
    smds.find(({ triangles }) => triangles.size > 0) ??
    refuseAt(files[0].name)('it has no triangles, so it is a clip: give its reference SMD with it');
  const isPart = ({ file, triangles, frames }: Smd): boolean =>
    triangles.size > 0 && frames.length === 1 && file !== reference.file;
  const clips = smds.filter((smd) => (smd === reference ? smd.frames.length > 1 : !isPart(smd)));

  return assemble(job, {
    name: stemOf(reference.file),
    bodies: [reference, ...smds.filter(isPart)],
    adjustment: UNADJUSTED,
    sequences: clips.map((smd) => ({
      name: stemOf(smd.file),
      blends: [smd],
      fps: DEFAULT_FPS,
      loop: false,
      events: [],
      adjustment: UNADJUSTED,
      refuse: refuseAt(smd.file),
    })),
    textureFolders: [folderOf(reference.file)],
    renderModes: new Map(),
  });
}
