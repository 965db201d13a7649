import { CELL, type OutlineCell } from './cells';

/** Metres. Floors nearer than this in height share a drawing, as a dais or a sunken bath does with its room. */
export const STOREY = 2.2;
/** Square metres at one height. Less is a tread or a half landing. */
const LEAST_FLOOR = 5;
/** Metres. */
const BAND = 0.1;
/** Metres below a storey's floor at which a thing still belongs to it. */
const SUNKEN = 1;

/** The heights at which there is most floor, lowest first. */
export function storeysOf(cells: readonly OutlineCell[]): number[] {
  const areas = new Map<number, number>();
  for (const { height } of cells) {
    const band = Math.round(height / BAND);
    areas.set(band, (areas.get(band) ?? 0) + CELL * CELL);
  }
  const storeys: number[] = [];
  for (const [band, area] of [...areas].sort((a, b) => b[1] - a[1])) {
    const isLarge = area >= LEAST_FLOOR || storeys.length === 0;
    if (isLarge && storeys.every((other) => Math.abs(other - band * BAND) >= STOREY)) storeys.push(band * BAND);
  }
  return storeys.sort((a, b) => a - b);
}

/** The index of the storey that something at a height is on. */
export const storeyAt = (storeys: readonly number[], height: number): number =>
  Math.max(
    0,
    storeys.findLastIndex((floor) => floor <= height + SUNKEN),
  );
