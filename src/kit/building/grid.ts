import { mix } from '../../math/vector';
import type { Lighting } from '../../schema/lighting';
import type { FlightPlan, GalleryPlan, GridPlan } from '../../schema/scenery';
import type { Builder } from '../Builder';
import { SceneryFault } from '../checks';
import { buildBalustrades } from './balustrade';
import { Cells } from './cells';
import { buildGallery, galleryEdges } from './galleries';
import { buildOpening, facesOf } from './openings';
import { wallRuns } from './runs';
import { buildSlabs } from './slabs';
import { buildFlight, flightEdges } from './stairs';
import { buildWall } from './walls';

export function buildGrid(builder: Builder, grid: GridPlan, lighting?: Lighting): void {
  const { openings, galleries, stairs } = grid;
  const cells = new Cells(grid);
  const runs = wallRuns(cells);
  const flights = stairs.map(flightEdges);
  const ledges = [...galleries.flatMap(galleryEdges), ...flights.flatMap(({ sides }) => sides)];
  const stairEnds = flights.flatMap(({ ends }) => ends);

  buildSlabs(builder, cells);
  for (const run of runs) buildWall(builder, run, openings, ledges);
  openings.forEach((opening, index) => {
    const faces = facesOf(opening, runs);
    if (faces.length === 0) {
      const reason = `no wall at [${opening.position.join(', ')}] has room for a ${opening.type} of ${opening.size.join(' x ')} m`;
      throw new SceneryFault(`grid.openings[${index}]`, reason);
    }
    buildOpening(builder, faces, lighting);
  });
  buildBalustrades(builder, [
    ...galleries.flatMap((gallery) => buildGallery(builder, gallery, { runs, galleries, stairEnds })),
    ...stairs.flatMap((flight) => buildFlight(builder, flight, runs, isGrounded(flight, cells, galleries))),
  ]);
}

/** Whether there is a floor under the middle of a flight, level with its foot. */
function isGrounded({ from: foot, to: head }: FlightPlan, cells: Cells, galleries: GalleryPlan[]): boolean {
  const [x, , z] = mix(foot, head, 0.5);
  const isUnder = ({ from, to, y }: GalleryPlan): boolean =>
    y === foot[1] && (x - from[0]) * (x - to[0]) < 0 && (z - from[1]) * (z - to[1]) < 0;
  return cells.find(Math.floor(x), Math.floor(z), foot[1]) !== undefined || galleries.some(isUnder);
}
