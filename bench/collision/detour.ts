import { init, NavMeshQuery, type NavMesh } from 'recast-navigation';
import { generateSoloNavMesh } from 'recast-navigation/generators';
import { BODY_HEIGHT, BODY_RADIUS, DEFAULT_STEP, MAX_SLOPE, TEXEL } from '../../src/depth/measures';
import type { MeshPart } from '../../src/depth/MeshPart';
import { degrees } from '../../src/math/angle';
import type { Walker } from './walks';

await init();

const cells = (metres: number): number => Math.round(metres / TEXEL);
/** A stride crosses few polygons, and a short list is quicker to set up than the default of 256. */
const MOVE_OPTIONS = { maxVisitedSize: 16 };

/** Recast's build, for our body and at our texel's size. */
export function buildNavMesh({ positions, indices }: MeshPart): NavMesh {
  const result = generateSoloNavMesh(positions, indices, {
    cs: TEXEL,
    ch: TEXEL,
    walkableHeight: cells(BODY_HEIGHT),
    walkableClimb: cells(DEFAULT_STEP),
    walkableRadius: cells(BODY_RADIUS),
    walkableSlopeAngle: degrees(Math.atan(MAX_SLOPE)),
    maxEdgeLen: cells(12),
  });
  if (!result.success) throw new Error(`Recast failed: ${result.error}`);
  return result.navMesh;
}

/** `moveAlongSurface`, then the height there, which that call leaves out. */
export function detourWalker(navMesh: NavMesh): Walker {
  const query = new NavMeshQuery(navMesh);
  let polygon = 0;
  let at = { x: 0, y: 0, z: 0 };
  return {
    place([x, y, z]) {
      ({ nearestRef: polygon, nearestPoint: at } = query.findNearestPoly({ x, y, z }));
    },
    walk(strideX, strideZ, ticks) {
      for (let tick = 0; tick < ticks; tick++) {
        const moved = query.moveAlongSurface(
          polygon,
          at,
          { x: at.x + strideX, y: at.y, z: at.z + strideZ },
          MOVE_OPTIONS,
        );
        if (!moved.success) continue;
        polygon = moved.visited.findLast((visited) => visited !== 0) ?? polygon;
        at = moved.resultPosition;
        const floor = query.getPolyHeight(polygon, at);
        if (floor.success) at.y = floor.height;
      }
    },
    feet: () => [at.x, at.y, at.z],
  };
}
