/** Rows of numbers, in rising order of their first. */
export type Table = readonly (readonly number[])[];

/**
 * A smooth curve through one column of a table. It never overshoots, so it is still between two equal rows.
 * It starts and ends at rest unless `endsSloped`, and holds its end values beyond them.
 */
export function spline(rows: Table, at: number, column = 1, endsSloped = false): number {
  const last = rows.length - 1;
  if (at <= rows[0][0]) return rows[0][column];
  if (at >= rows[last][0]) return rows[last][column];
  const span = rows.findIndex(([start]) => start > at) - 1;
  const slopeOf = (row: number): number =>
    (rows[row + 1][column] - rows[row][column]) / (rows[row + 1][0] - rows[row][0]);
  const slopeAt = (row: number): number => {
    if (row === 0 || row === last) return endsSloped ? slopeOf(span) : 0;
    const [before, after] = [slopeOf(row - 1), slopeOf(row)];
    return before * after > 0 ? (2 * before * after) / (before + after) : 0;
  };
  const width = rows[span + 1][0] - rows[span][0];
  const share = (at - rows[span][0]) / width;
  const [from, to] = [rows[span][column], rows[span + 1][column]];
  const lean = share * (1 - share) * ((1 - share) * slopeAt(span) - share * slopeAt(span + 1));
  return from + (to - from) * share * share * (3 - 2 * share) + width * lean;
}
