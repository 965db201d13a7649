// The last steps of loading any level: its depth map, and somewhere to start.
import type { Level } from '../../actors/World';
import type { DepthMap } from '../../depth/DepthMap';
import { scaleHint } from '../../depth/limits';
import type { MeshPart } from '../../depth/MeshPart';
import { findStart } from '../../depth/routes/findStart';
import { InputError } from '../../formats/InputError';
import { degrees } from '../../math/angle';
import { subtract } from '../../math/vector';
import { mapOf } from '../../world/mapOf';

/** Metres. No step is this high and no room this wide: such a mesh is in other units. */
const SUSPICIOUSLY_TALL = 200;

export interface LoadedLevel extends Level {
  parts: MeshPart[];
  /** The glTF file to draw, if the parts came from one. */
  glb?: Uint8Array;
  /** Of its built file, if it has one. A stale one is not used. */
  built?: 'current' | 'stale';
  /** For its maker. Each starts with a file's name. */
  warnings: string[];
}

/** A level's shape, and the file that it came from. */
export interface LevelShape extends Pick<LoadedLevel, 'parts' | 'glb'> {
  file: string;
}

export function levelOf({ id, file, plan }: Omit<Level, 'map'>, shape: LevelShape): LoadedLevel {
  const map = mapOf(shape.file, shape.parts, plan.step);
  const level = { id, file, plan, map, parts: shape.parts, glb: shape.glb, warnings: [] };
  if (Object.keys(plan.spawns).length > 0) return level;
  const start = findStart(map);
  if (!start) throw new InputError(shape.file, `it has no floor with room to stand on. ${adviceFor(map)}`);
  const spawn = { position: start.position, facing: degrees(start.heading) };
  return { ...level, plan: { ...plan, spawns: { default: spawn } } };
}

function adviceFor({ soup }: DepthMap): string {
  const size = subtract(soup.high, soup.low);
  const measured = `It measures ${size.map((metres) => Number(metres.toPrecision(3))).join(' x ')} m`;
  return `${measured}. ${size[1] > SUSPICIOUSLY_TALL ? scaleHint(size[1]) : 'One unit is one metre, and Y is up'}`;
}
