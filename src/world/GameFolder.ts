import { DepthMap } from '../depth/DepthMap';
import { scaleHint } from '../depth/limits';
import { findStart } from '../depth/routes/findStart';
import type { Decoders } from '../formats/glb';
import { InputError } from '../formats/InputError';
import { readJson, validate } from '../formats/json';
import type { MeshPart } from '../formats/mesh';
import { isGlb, readMesh } from '../formats/readMesh';
import { degrees } from '../math/angle';
import { subtract } from '../math/vector';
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
    const file = `levels/${validate(`level "${id}"`, id, name)}.level.json`;
    const plan = readJson(file, await mustRead(this.host, file), levelPlan);
    checkLevelReferences(file, plan, this.game);
    const builtFile = `levels/${id}.glb`;
    const built = plan.mesh === `${id}.glb` ? undefined : await this.host.read(builtFile);
    if (built) return this.fromMesh(id, file, { ...plan, scale: 1 }, builtFile, built);
    if (plan.mesh === undefined) return finish({ id, file, plan }, file, await draft(file, plan));
    const meshFile = `levels/${plan.mesh}`;
    return this.fromMesh(id, file, plan, meshFile, await mustRead(this.host, meshFile));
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
  const [{ assembleLevel }, { draftMesh }] = await Promise.all([import('../art/assemble'), import('../art/draft')]);
  return draftMesh(assembleLevel(plan, file));
}

function finish({ id, file, plan }: Omit<Level, 'map'>, meshFile: string, parts: MeshPart[]): LoadedLevel {
  const map = mapOf(meshFile, parts, plan.step);
  if (Object.keys(plan.spawns).length > 0) return { id, file, plan, map, parts };
  const start = findStart(map);
  if (!start) throw new InputError(meshFile, `it has no floor with room to stand on. ${adviceFor(map)}`);
  const spawn = { position: start.position, facing: degrees(start.heading) };
  return { id, file, plan: { ...plan, spawns: { default: spawn } }, map, parts };
}

function adviceFor({ soup }: DepthMap): string {
  const size = subtract(soup.high, soup.low);
  const measured = `It measures ${size.map((metres) => Number(metres.toPrecision(3))).join(' x ')} m`;
  return `${measured}. ${size[1] > SUSPICIOUSLY_TALL ? scaleHint(size[1]) : 'One unit is one metre, and Y is up'}`;
}
