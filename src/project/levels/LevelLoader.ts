// Chooses what a level is made of: its built file if that is current, or else its mesh, or else a draft from the kit.
import { readPlacedParts } from '../../formats/glb';
import type { FindFile, SourceFile } from '../../formats/importing/ImportJob';
import { InputError } from '../../formats/InputError';
import { validate } from '../../formats/json';
import type { Game } from '../../schema/game';
import { LEVEL_VERSION, levelPlan } from '../../schema/level';
import { checkLevelReferences } from '../../schema/references';
import type { Host } from '../Host';
import { findIn } from './findIn';
import { findPictures } from './findPictures';
import { levelOf, type LoadedLevel, type LevelShape } from './levelOf';
import type { LevelFile } from './meshLevel';
import { builtFileOf, levelFileOf, LEVELS } from './paths';
import { isPublished, isStale } from './stamp';

const meshReaders = (): Promise<typeof import('./meshLevel')> =>
  import(/* webpackChunkName: "convert-level" */ './meshLevel');

export class LevelLoader {
  private readonly find: FindFile;

  constructor(
    private readonly game: Game,
    private readonly host: Host,
  ) {
    this.find = findIn(host);
  }

  async load(id: string, written: unknown, built?: Uint8Array): Promise<LoadedLevel> {
    const file = levelFileOf(id);
    const levelFile = { id, file, plan: validate(file, written, levelPlan), written: written as object };
    const { mesh } = levelFile.plan;
    const level = await (mesh === undefined
      ? this.fromKit(levelFile, built)
      : this.fromMesh(levelFile, LEVELS + mesh, built));
    if (!built || level.glb === built) return { ...level, built: built && 'current' };
    const warning = `${builtFileOf(id)}: the scenery or the lights have changed since it was built, so this is a draft; run "lowwater build"`;
    return { ...level, built: 'stale', warnings: [warning, ...level.warnings] };
  }

  /** A mesh with no level file round it. Its side files can only be among those `given`. */
  async loadBare(mesh: SourceFile, given: SourceFile[]): Promise<LoadedLevel> {
    const { openMesh, meshLevel } = await meshReaders();
    const written = { version: LEVEL_VERSION };
    const levelFile = { id: mesh.name, file: mesh.name, plan: validate(mesh.name, written, levelPlan), written };
    return meshLevel(this.game, levelFile, await openMesh(mesh, { decoders: this.host.decoders, given }));
  }

  private async fromKit(levelFile: LevelFile, built?: Uint8Array): Promise<LoadedLevel> {
    const { file, plan, written } = levelFile;
    checkLevelReferences(file, plan, this.game);
    const { files, contents } = await findPictures(plan, (path) => this.find(LEVELS + path));
    if (built && !isStale(built, written, contents)) return this.fromBuilt(levelFile, built);
    const [{ assembleLevel }, { draftMesh }, { decodePictures }, props] = await Promise.all([
      import(/* webpackChunkName: "kit" */ '../../kit/assemble'),
      import(/* webpackChunkName: "kit" */ '../../kit/draft'),
      import(/* webpackChunkName: "kit" */ '../../kit/pictures'),
      this.host.library.loadProps(),
    ]);
    return levelOf(levelFile, {
      file,
      parts: draftMesh(assembleLevel(plan, props, file, decodePictures(plan, files))),
    });
  }

  /** The mesh is read even if the level is built, for its cameras and empties. */
  private async fromMesh(levelFile: LevelFile, meshFile: string, built?: Uint8Array): Promise<LoadedLevel> {
    const { id, file, plan, written } = levelFile;
    const mesh = await this.find(meshFile);
    if (!mesh) {
      if (!built || isStale(built, written)) throw new InputError(meshFile, 'there is no such file in the game');
      checkLevelReferences(file, plan, this.game);
      const lack = `${meshFile}: it is missing, so the level has none of its cameras or empties`;
      return { ...(await this.fromBuilt(levelFile, built)), warnings: isPublished(built) ? [] : [lack] };
    }
    const { openMesh, meshLevel } = await meshReaders();
    const source = await openMesh(mesh, { decoders: this.host.decoders, find: this.find });
    const isCurrent = built && !isStale(built, written, source.contents());
    return meshLevel(this.game, levelFile, source, isCurrent ? await this.shapeOf(id, built) : undefined);
  }

  private async fromBuilt(levelFile: LevelFile, built: Uint8Array): Promise<LoadedLevel> {
    return levelOf({ ...levelFile, plan: { ...levelFile.plan, scale: 1 } }, await this.shapeOf(levelFile.id, built));
  }

  private async shapeOf(id: string, glb: Uint8Array): Promise<LevelShape> {
    const file = builtFileOf(id);
    return { file, glb, parts: (await readPlacedParts(file, glb, this.host.decoders)).map(({ part }) => part) };
  }
}
