import { PIECES } from '../../library/pieces';
import { validate } from '../../src/formats/json';
import { assembleLevel } from '../../src/kit/assemble';
import { sample, triangleIndices, type Patch } from '../../src/kit/patch';
import { cross, dot, normalise, subtract, type Vec3 } from '../../src/math/vector';
import { levelPlan } from '../../src/schema/level';

export const FILE = 'test.level.json';

export const assemble = (scenery: object) =>
  assembleLevel(validate(FILE, { version: 1, ...scenery }, levelPlan), PIECES, FILE);

/** The first triangle that a ray meets, from either side. It shares no code with the game's own rays. */
export function firstHit(patches: Patch[], origin: Vec3, toward: Vec3) {
  const direction = normalise(toward);
  let nearest: { distance: number; isFront: boolean; patch: Patch } | undefined;
  for (const patch of patches) {
    const indices = triangleIndices(patch);
    for (let at = 0; at < indices.length; at += 3) {
      const [a, b, c] = indices.slice(at, at + 3).map((index) => subtract(patch.points[index], origin));
      const sides = [cross(a, b), cross(b, c), cross(c, a)].map((normal) => dot(normal, direction));
      if (sides.some((side) => side < 0) && sides.some((side) => side > 0)) continue;
      const normal = cross(subtract(b, a), subtract(c, a));
      const distance = dot(normal, a) / dot(normal, direction);
      const isFront = dot(normal, direction) < 0 || patch.twoSided;
      if (distance > 0 && distance < (nearest?.distance ?? Infinity)) nearest = { distance, isFront, patch };
    }
  }
  return nearest;
}

export const reach = (patches: Patch[], origin: Vec3, toward: Vec3) =>
  firstHit(patches, origin, toward)?.distance ?? Infinity;

export const paintAt = (patch: Patch, u: number, v: number) => patch.material(sample(patch, u, v));
