export const MAX_TRIANGLES = 4_000_000;
/** Along any axis, in metres. */
export const MAX_EXTENT = 2_000;
export const MAX_DISTANCE_FROM_ORIGIN = 20_000;
/** Spans in one texel. Beyond it, gaps too low to stand in are closed; storeys are refused. */
export const MAX_LAYERS = 60;
/** Triangles, each counted once for every region that its bounds touch. */
export const MAX_REGION_ENTRIES = 40_000_000;

/** Geometry that cannot be baked. Whoever knows the file's name adds it. */
export class UnbakeableError extends Error {
  override name = 'UnbakeableError';
}

/** Advice for a mesh that is `size` across where metres were expected. */
export function scaleHint(size: number): string {
  const [unit, factor] =
    size > 3 * MAX_EXTENT ? ['millimetres', 0.001] : ['millimetres or centimetres', '0.001 or 0.01'];
  return `One unit is one metre: if the mesh is in ${unit}, scale it by ${factor}`;
}
