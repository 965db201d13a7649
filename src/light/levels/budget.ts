// How many texels a level gets, and how its atlases are padded.
import { packAtlas, type Atlas, type Padding, type Size } from '../../formats/atlas';

export interface LightmapBudget {
  /** What a room gets. A level too large for that gets less. */
  texelsPerMetre: number;
  /** The most texels in the atlas. */
  texels: number;
  padding: Padding;
}

/** Every device takes a texture this wide. */
const LARGEST_SIDE = 4096;

// A chart that is a few texels wide is a pixel wide before its deeper mipmaps are read, so its gutter is thinner.
const isBroad = ({ width, height }: Size, texels: number): boolean => Math.min(width, height) >= texels;

export const COLOUR_BUDGET: LightmapBudget = {
  texelsPerMetre: 68,
  texels: 5_000_000,
  padding: { block: 4, gutter: (chart) => (isBroad(chart, 24) ? 8 : isBroad(chart, 8) ? 2 : 1) },
};

export const LIGHT_BUDGET: LightmapBudget = {
  texelsPerMetre: 32,
  texels: 1_200_000,
  padding: { block: 2, gutter: (chart) => (isBroad(chart, 12) ? 2 : 1) },
};

/** The level's fault, and not the program's. */
export class TooManyCharts extends RangeError {}

/** Packs charts at the highest rate that the budget allows, times `detail`. */
export function fitAtlas(
  budget: LightmapBudget,
  detail: number,
  chartsAt: (texelsPerMetre: number) => Size[],
): { atlas: Atlas; texelsPerMetre: number } {
  const { padding } = budget;
  const areaOf = (charts: Size[]): number =>
    charts.reduce((sum, chart) => {
      const margin = 2 * padding.gutter(chart) + padding.block / 2;
      return sum + (chart.width + margin) * (chart.height + margin);
    }, 0);

  // However coarse, a chart takes some room; a mesh with very many gets that on top of its budget.
  const smallest = chartsAt(0);
  const allowed = Math.max(budget.texels, areaOf(smallest) + budget.texels / 2);
  if (allowed > LARGEST_SIDE * LARGEST_SIDE * 0.9)
    throw new TooManyCharts(`its ${smallest.length} separate surfaces do not fit one texture; split it up`);

  const fits = (charts: Size[]): boolean =>
    areaOf(charts) <= allowed && charts.every(({ width, height }) => Math.max(width, height) <= LARGEST_SIDE * 0.98);
  let rate = budget.texelsPerMetre;
  while (!fits(chartsAt(rate))) rate *= 0.96;
  const texelsPerMetre = rate * detail;
  return { atlas: packAtlas(chartsAt(texelsPerMetre), padding), texelsPerMetre };
}
