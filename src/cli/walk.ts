import { InputError } from '../formats/InputError';
import { readJson } from '../formats/json';
import type { Vec3 } from '../math/vector';
import { walkScript } from '../schema/walkScript';
import { mapOf } from '../world/mapOf';
import { FLOOR_SEARCH_RADIUS, traceWalk } from '../world/walk';
import { readInput } from './files';
import { walkableMesh } from './meshes';

export async function walk(meshFile: string, scriptFile: string): Promise<{ walks: Vec3[][][] }> {
  const script = readJson(scriptFile, await readInput(scriptFile), walkScript);
  const { parts, step } = await walkableMesh(meshFile, script.scale);
  const map = mapOf(meshFile, parts, step);
  const walks = script.walks.map((each, index) => {
    const trace = traceWalk(map, each);
    if (trace) return trace;
    throw new InputError(scriptFile, `walks[${index}].from: ${meshFile} has no floor within ${FLOOR_SEARCH_RADIUS} m`);
  });
  return { walks };
}
