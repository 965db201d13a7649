import { refitted, withClipsOf } from '../animation/adaptRig';
import { Character } from '../animation/Character';
import { findClip, type Naming } from '../animation/names';
import { readRig, type RigFile } from '../animation/readRig';
import type { Rig } from '../animation/Rig';
import { Skeleton } from '../animation/Skeleton';
import type { Decoders } from '../formats/glb';
import { isPlain, jsonOfGlb } from '../formats/gltf/container';
import type { FindFile, SourceFile } from '../formats/importing/ImportJob';
import { InputError } from '../formats/InputError';
import { validate } from '../formats/json';
import { isGlb } from '../formats/readMesh';
import { radians } from '../math/angle';
import { boundsOf } from '../math/bounds';
import { fromEuler, multiply, UNTURNED } from '../math/quaternion';
import type { Vec3 } from '../math/vector';
import { name as nameSchema } from '../schema/fields';
import { modelPlan, type ModelPlan } from '../schema/models';
import { mustRead, type Host } from './Host';
import { loadOnce } from './loadOnce';

const FOLDER = 'models/';
const MODEL_ENDING = /\.(glb|smd|qc|mdl|obj)$/i;

interface Source extends RigFile {
  /** What to call it in an error. */
  file: string;
  glb: Uint8Array;
  warnings: string[];
}

/** A model in all but its pictures, which are drawn from `glb`. */
export interface ModelFile extends Pick<Source, 'file' | 'glb' | 'warnings'> {
  character: Character;
  /** The point that is in the hand, when it is held. */
  grip: Vec3;
}

/** Finds a game's models by name, in any format, and fits them as its table says. It needs no page. */
export class ModelFiles {
  private readonly sources = new Map<string, Promise<Source>>();

  constructor(
    private readonly host: Host,
    private readonly plans: Record<string, ModelPlan>,
  ) {}

  async read(name: string): Promise<ModelFile> {
    const source = await this.sourceOf(name);
    const isForeign = Object.hasOwn(this.plans, name) || !isGlb(source.file);
    return this.prepare(source, this.planOf(name), `models.${name}`, isForeign);
  }

  /** For files that are no part of the game. */
  async readLoose(files: SourceFile[]): Promise<ModelFile> {
    const source = await this.convert(files, false);
    return this.prepare(source, this.planOf(''), source.file, true);
  }

  pathsOf(name: string): string[] {
    return this.planOf(name).files.map((file) => FOLDER + file);
  }

  private planOf(name: string): ModelPlan {
    if (Object.hasOwn(this.plans, name)) return this.plans[name];
    return validate(name, { files: [MODEL_ENDING.test(name) ? name : `${name}.glb`] }, modelPlan);
  }

  private async prepare(source: Source, plan: ModelPlan, label: string, isForeign: boolean): Promise<ModelFile> {
    const { file, glb, warnings, clipsFrom } = source;
    const donor = clipsFrom === undefined ? undefined : await this.sourceOf(validate(file, clipsFrom, nameSchema));
    const naming = { ...plan, label };
    const rig = donor ? withClipsOf(source.rig, donor.rig) : source.rig;
    const character = new Character(isForeign ? fitted(rig, plan, naming) : rig, naming);
    return { file, glb, warnings, character, grip: plan.grip ?? [0, 0, 0] };
  }

  private sourceOf(name: string): Promise<Source> {
    const read = async (path: string): Promise<SourceFile> => ({ name: path, bytes: await mustRead(this.host, path) });
    return loadOnce(this.sources, name, async () =>
      this.convert(await Promise.all(this.pathsOf(name).map(read)), true),
    );
  }

  private async convert(files: SourceFile[], mayFetchMore: boolean): Promise<Source> {
    const { host } = this;
    const main = files.find(({ name }) => MODEL_ENDING.test(name));
    if (!main) throw new InputError(files[0].name, 'a model must be a .glb, .smd, .qc, .mdl or .obj file');
    const find = async (name: string): Promise<SourceFile | undefined> => {
      const bytes = mayFetchMore ? await host.read(name) : undefined;
      return bytes && { name, bytes };
    };
    const { glb, warnings } = await plainGlb(main, files, find, host.decoders);
    return { file: main.name, glb, warnings, ...(await readRig(main.name, glb, host.decoders)) };
  }
}

/** The converters are fetched only for a model that needs one. */
async function plainGlb(
  main: SourceFile,
  files: SourceFile[],
  find: FindFile,
  decoders: Decoders,
): Promise<Pick<Source, 'glb' | 'warnings'>> {
  if (!isGlb(main.name)) {
    const { convertModel } = await import(/* webpackChunkName: "convert" */ '../formats/convertModel');
    return convertModel(files, { find });
  }
  if (isPlain(jsonOfGlb(main.bytes))) return { glb: main.bytes, warnings: [] };
  const { openMesh } = await import(/* webpackChunkName: "convert-mesh" */ '../formats/openMesh');
  const given = files.filter((file) => file !== main);
  const { glb = main.bytes, warnings } = await openMesh(main, { decoders, given, find });
  return { glb, warnings };
}

/** It is stood on the floor as it idles, since a clip's origin need not be the mesh's: Half-Life's is at the waist. */
function fitted(source: Rig, { scale, facing, pitch, roll }: ModelPlan, naming: Naming): Rig {
  const tilt = multiply(fromEuler(radians(pitch), 0, 0), fromEuler(0, 0, radians(roll)));
  const rig = refitted(source, scale, multiply(fromEuler(0, radians(facing), 0), tilt), [0, 0, 0]);
  const liftFor = (pose: Float32Array): Vec3 => [0, -boundsOf(new Skeleton(rig).set(pose).hull()).low[1], 0];
  const standing = findClip(rig, 'idle', naming) ?? findClip(rig, 'walk', naming) ?? rig.clips.at(0);
  const { clips } = refitted(rig, 1, UNTURNED, liftFor(standing?.frames[0] ?? rig.rest));
  return { ...refitted({ ...rig, clips: [] }, 1, UNTURNED, liftFor(rig.rest)), clips };
}
