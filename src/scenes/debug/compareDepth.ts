import type { DepthMap } from '../../depth/DepthMap';
import { spansAt } from '../../depth/floors';

/** Metres. */
export const TOLERANCE = 0.01;
/** Metres by which three heights in a row may miss a straight line, and still be away from any edge. */
const STRAIGHT = 0.002;

export interface Comparison {
  compared: number;
  disagreeing: number;
  /** Metres. */
  worst: number;
  /** RGBA: green agrees, red does not, grey is an edge, and black is empty. */
  picture: Uint8ClampedArray<ArrayBuffer>;
}

type Heights = (column: number, row: number) => number;

/** Holds the map's top layer to heights measured at the corners of its texels. */
export function compareDepth(
  map: DepthMap,
  corners: Float64Array,
  left: number,
  back: number,
  texels: number,
): Comparison {
  const tops = Float64Array.from({ length: texels * texels }, (_, texel) => {
    return spansAt(map, left + (texel % texels), back + Math.floor(texel / texels)).at(-1)?.top ?? NaN;
  });
  const ours: Heights = (column, row) => tops[row * texels + column];
  // A texel keeps the highest point in it, and on a plane that is one of its corners.
  const theirs: Heights = (column, row) => {
    const at = row * (texels + 1) + column;
    return Math.max(corners[at], corners[at + 1], corners[at + texels + 1], corners[at + texels + 2]);
  };
  const result = { compared: 0, disagreeing: 0, worst: 0, picture: new Uint8ClampedArray(texels * texels * 4) };
  for (let row = 1; row < texels - 1; row++) {
    for (let column = 1; column < texels - 1; column++) {
      const [our, their] = [ours(column, row), theirs(column, row)];
      if (Number.isNaN(our) && Number.isNaN(their)) continue;
      let colour = [90, 90, 90, 255];
      if (isEven(ours, column, row) && isEven(theirs, column, row)) {
        const error = Number.isNaN(our - their) ? Infinity : Math.abs(our - their);
        result.compared++;
        result.worst = Math.max(result.worst, error);
        if (error > TOLERANCE) result.disagreeing++;
        colour = error > TOLERANCE ? [255, 40, 30, 255] : [40, 150, 70, 255];
      }
      result.picture.set(colour, (row * texels + column) * 4);
    }
  }
  return result;
}

/** Whether a texel and the eight round it lie in one plane, or are all empty. */
function isEven(heights: Heights, column: number, row: number): boolean {
  const middle = heights(column, row);
  return [
    [1, 0],
    [0, 1],
    [1, 1],
    [1, -1],
  ].every(([across, down]) => {
    const [before, after] = [heights(column - across, row - down), heights(column + across, row + down)];
    return [before, middle, after].every(Number.isNaN) || Math.abs(before + after - 2 * middle) < STRAIGHT;
  });
}
