// Joins patches into the few meshes that a built file holds.
import type { Atlas } from '../../formats/atlas';
import { triangleIndices, type Finish, type Patch } from '../../kit/patch';
import { uvsOf, type Geometry } from './model';
import { texelsOf, type PatchCharts } from './patchCharts';

export type PartFinish = Pick<Finish, 'solid' | 'shootThrough' | 'twoSided' | 'blend'>;

export interface Part extends Geometry, PartFinish {}

/** Steps in a metre. Snapping to them clears the low bits of a coordinate and lets it be compressed. */
const STEPS = { level: 1024, model: 8192 };

/** One part for each way of being drawn and collided with. */
export function partsOf(patches: readonly Patch[], colours: Atlas, light?: PatchCharts): Part[] {
  const steps = light ? STEPS.level : STEPS.model;
  const snapped = (metres: number): number => Math.round(metres * steps) / steps;
  const parts = new Map<string, Part>();
  patches.forEach((patch, index) => {
    const { solid, twoSided, blend } = patch;
    const finish: PartFinish = { solid, shootThrough: solid && patch.shootThrough, twoSided, blend };
    const key = JSON.stringify(finish);
    const part = parts.get(key) ?? { ...finish, positions: [], normals: [], colourUvs: [], indices: [] };
    parts.set(key, part);

    const first = part.positions.length / 3;
    for (const vertex of triangleIndices(patch)) part.indices.push(first + vertex);
    for (const point of patch.points) part.positions.push(...point.map(snapped));
    for (const normal of patch.normals) part.normals.push(...normal);
    append(part.colourUvs, uvsOf(texelsOf(colours.cells[index], { across: patch.us, up: patch.vs }), colours));
    if (!light || blend === 'additive') return;
    append((part.lightUvs ??= []), uvsOf(texelsOf(light.atlas.cells[index], light.stops[index]), light.atlas));
  });
  return [...parts.values()].filter(({ indices }) => indices.length > 0);
}

function append(list: number[] | undefined, values: number[]): void {
  for (const value of values) list?.push(value);
}
