import type { Lighting } from '../../world/schema/lighting';
import type { GridPlan } from '../../world/schema/scenery';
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
    ...stairs.flatMap((flight) => {
      const [x, z] = [0, 2].map((axis) => Math.floor((flight.from[axis] + flight.to[axis]) / 2));
      return buildFlight(builder, flight, runs, cells.find(x, z, flight.from[1]) !== undefined);
    }),
  ]);
}
