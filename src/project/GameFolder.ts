import type { SourceFile } from '../formats/importing/ImportJob';
import { parseJson, readJson, validate } from '../formats/json';
import { repeatedKeys } from '../formats/repeatedKeys';
import { name } from '../schema/fields';
import { game as gameSchema, GAME_FILE, type Game } from '../schema/game';
import { levelPlan } from '../schema/level';
import { checkGameReferences } from '../schema/references';
import type { Replay } from '../schema/replay';
import { readReplay } from '../world/readReplay';
import { mustRead, type Host } from './Host';
import { LevelLoader } from './levels/LevelLoader';
import type { LoadedLevel } from './levels/levelOf';
import { builtFileOf, levelFileOf } from './levels/paths';
import { Recordings } from './Recordings';

export type { LoadedLevel };

/** Reads and checks a game's data. */
export class GameFolder {
  private readonly loader: LevelLoader;
  private readonly recordings: Recordings;
  /** Of game.json. Each level is given them, since that is where a maker is shown warnings. */
  private warnings: string[] = [];
  private adopted: { mesh: SourceFile; sideFiles: SourceFile[] } | undefined;

  private constructor(
    readonly game: Game,
    readonly host: Host,
  ) {
    this.loader = new LevelLoader(game, host);
    this.recordings = new Recordings(game, host);
  }

  static async open(host: Host): Promise<GameFolder> {
    const game = { ...readJson(GAME_FILE, await mustRead(host, GAME_FILE), gameSchema), stock: host.library };
    checkGameReferences(GAME_FILE, game);
    const folder = new GameFolder(game, host);
    folder.warnings = await folder.recordings.time(GAME_FILE, gameSchema, game);
    return folder;
  }

  async replay(path: string): Promise<Replay> {
    return readReplay(path, await mustRead(this.host, path), this.game);
  }

  async level(id: string): Promise<LoadedLevel> {
    if (id === this.adopted?.mesh.name) return this.loader.loadBare(this.adopted.mesh, this.adopted.sideFiles);
    const file = levelFileOf(validate(`level "${id}"`, id, name));
    const bytes = await mustRead(this.host, file);
    const written = parseJson(file, bytes);
    const { mesh } = validate(file, written, levelPlan);
    const built = mesh === `${id}.glb` ? undefined : await this.host.read(builtFileOf(id));
    const level = await this.levelFrom(id, written, built);
    const repeats = repeatedKeys({ name: file, bytes }).map(({ cause }) => `${file}: ${cause}`);
    return { ...level, warnings: [...level.warnings, ...repeats] };
  }

  /** From a level file's JSON in memory. A `built` file that is stale is ignored, with a warning. */
  async levelFrom(id: string, written: unknown, built?: Uint8Array): Promise<LoadedLevel> {
    const level = await this.loader.load(id, written, built);
    const untimed = await this.recordings.time(level.file, levelPlan, level.plan);
    return { ...level, warnings: [...level.warnings, ...new Set([...untimed, ...this.warnings])] };
  }

  /** A mesh from outside the game. Once it has loaded, it is the level whose id is its name, until another takes its place. */
  async adopt(mesh: SourceFile, sideFiles: SourceFile[] = []): Promise<LoadedLevel> {
    const level = await this.loader.loadBare(mesh, sideFiles);
    this.adopted = { mesh, sideFiles };
    return level;
  }
}
