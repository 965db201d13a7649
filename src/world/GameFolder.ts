import { DepthMap } from '../depth/DepthMap';
import { scaleHint } from '../depth/limits';
import { findStart } from '../depth/routes/findStart';
import type { Decoders } from '../formats/glb';
import { InputError } from '../formats/InputError';
import { parseJson, readJson, validate } from '../formats/json';
import type { MeshPart } from '../formats/mesh';
import { isGlb, readMesh } from '../formats/readMesh';
import { degrees } from '../math/angle';
import { subtract } from '../math/vector';
import { builtFileOf, levelFileOf, LEVELS } from './levels/paths';
import { isStale, stampOf } from './levels/stamp';
import { mapOf } from './mapOf';
import { checkGameReferences, checkLevelReferences } from './references';
import { name } from './schema/fields';
import { game as gameSchema, type Game } from './schema/game';
import { LEVEL_VERSION, levelPlan, type LevelPlan } from './schema/level';
import { replay as replaySchema, type Replay } from './schema/replay';
import type { Level } from './World';

/** How a page or the command line reaches a game's files. Paths are relative to the game's folder. */
export interface Host {
  /** Nothing, if there is no such file. */
  read(path: string): Promise<Uint8Array | undefined>;
  decoders: Decoders;
}

export interface LoadedLevel extends Level {
  parts: MeshPart[];
  /** The glTF file to draw, if the parts came from one. */
  glb?: Uint8Array;
  /** Of its built file, if it has one. A stale one is not used. */
  built?: 'current' | 'stale';
  /** For its maker. Each starts with a file's name. */
  warnings: string[];
}

/** Metres. No step is this high and no room this wide: such a mesh is in other units. */
const SUSPICIOUSLY_TALL = 200;

/** Reads and checks a game's data. */
export class GameFolder {
  private constructor(
    readonly game: Game,
    readonly host: Host,
  ) {}

  static async open(host: Host): Promise<GameFolder> {
    const file = 'game.json';
    const game = readJson(file, await mustRead(host, file), gameSchema);
    checkGameReferences(file, game);
    return new GameFolder(game, host);
  }

  async replay(path: string): Promise<Replay> {
    return readJson(path, await mustRead(this.host, path), replaySchema);
  }

  async level(id: string): Promise<LoadedLevel> {
    const file = levelFileOf(validate(`level "${id}"`, id, name));
    const written = parseJson(file, await mustRead(this.host, file));
    const { mesh } = validate(file, written, levelPlan);
    return this.levelFrom(id, written, mesh === `${id}.glb` ? undefined : await this.host.read(builtFileOf(id)));
  }

  /** From a level file's JSON in memory. A `built` file that is stale is passed over, with a warning. */
  async levelFrom(id: string, written: unknown, built?: Uint8Array): Promise<LoadedLevel> {
    const file = levelFileOf(id);
    const plan = validate(file, written, levelPlan);
    checkLevelReferences(file, plan, this.game);
    if (built && !isStale(built, stampOf(written as object))) {
      return { ...(await this.fromMesh(id, file, { ...plan, scale: 1 }, builtFileOf(id), built)), built: 'current' };
    }
    const meshFile = `${LEVELS}${plan.mesh}`;
    const level =
      plan.mesh === undefined
        ? finish({ id, file, plan }, file, await draft(file, plan))
        : await this.fromMesh(id, file, plan, meshFile, await mustRead(this.host, meshFile));
    return built ? { ...level, built: 'stale', warnings: [`${builtFileOf(id)}: it is stale`] } : level;
  }

  /** A mesh with no level file round it. */
  async bareMesh(file: string, bytes: Uint8Array): Promise<LoadedLevel> {
    return this.fromMesh(file, file, validate(file, { version: LEVEL_VERSION }, levelPlan), file, bytes);
  }

  private async fromMesh(
    id: string,
    file: string,
    plan: LevelPlan,
    meshFile: string,
    bytes: Uint8Array,
  ): Promise<LoadedLevel> {
    const parts = await readMesh(meshFile, bytes, this.host.decoders, plan.scale);
    return { ...finish({ id, file, plan }, meshFile, parts), glb: isGlb(meshFile) ? bytes : undefined };
  }
}

export async function mustRead(host: Host, path: string): Promise<Uint8Array> {
  const bytes = await host.read(path);
  if (!bytes) throw new InputError(path, 'there is no such file in the game');
  return bytes;
}

/** A level that has not been built is played unlit. The kit is large, so it is fetched only then. */
async function draft(file: string, plan: LevelPlan): Promise<MeshPart[]> {
  const [{ assembleLevel }, { draftMesh }] = await Promise.all([
    import(/* webpackChunkName: "kit" */ '../art/assemble'),
    import(/* webpackChunkName: "kit" */ '../art/draft'),
  ]);
  return draftMesh(assembleLevel(plan, file));
}

function finish({ id, file, plan }: Omit<Level, 'map'>, meshFile: string, parts: MeshPart[]): LoadedLevel {
  const map = mapOf(meshFile, parts, plan.step);
  if (Object.keys(plan.spawns).length > 0) return { id, file, plan, map, parts, warnings: [] };
  const start = findStart(map);
  if (!start) throw new InputError(meshFile, `it has no floor with room to stand on. ${adviceFor(map)}`);
  const spawn = { position: start.position, facing: degrees(start.heading) };
  return { id, file, plan: { ...plan, spawns: { default: spawn } }, map, parts, warnings: [] };
}

function adviceFor({ soup }: DepthMap): string {
  const size = subtract(soup.high, soup.low);
  const measured = `It measures ${size.map((metres) => Number(metres.toPrecision(3))).join(' x ')} m`;
  return `${measured}. ${size[1] > SUSPICIOUSLY_TALL ? scaleHint(size[1]) : 'One unit is one metre, and Y is up'}`;
}
