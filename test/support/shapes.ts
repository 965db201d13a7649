import { boxPart } from '../../src/formats/boxPart';
import { turned } from '../../src/math/angle';

export const part = (points, indices, extras = {}) => ({
  name: 'shape',
  positions: Float32Array.from(points.flat()),
  indices: Uint32Array.from(indices),
  solid: true,
  shootThrough: false,
  ...extras,
});

export const quad = (a, b, c, d, extras = {}) => part([a, b, c, d], [0, 1, 2, 0, 2, 3], extras);

export const floor = (x0, z0, x1, z1, y = 0) => quad([x0, y, z0], [x0, y, z1], [x1, y, z1], [x1, y, z0]);

/** It has no thickness at all. */
export const wall = (x0, z0, x1, z1, bottom = 0, top = 3, extras = {}) =>
  quad([x0, bottom, z0], [x1, bottom, z1], [x1, top, z1], [x0, top, z0], extras);

export const box = (x0, y0, z0, x1, y1, z1) =>
  boxPart('box', { base: [(x0 + x1) / 2, y0, (z0 + z1) / 2], heading: 0, size: [x1 - x0, y1 - y0, z1 - z0] });

/** Rises along +Z. */
export const ramp = (x0, z0, x1, z1, y0, y1) => quad([x0, y0, z0], [x0, y1, z1], [x1, y1, z1], [x1, y0, z0]);

export const room = (x0, z0, x1, z1, y = 0) => [
  floor(x0, z0, x1, z1, y),
  wall(x0, z0, x1, z0, y, y + 3),
  wall(x1, z0, x1, z1, y, y + 3),
  wall(x1, z1, x0, z1, y, y + 3),
  wall(x0, z1, x0, z0, y, y + 3),
];

/** Rises along +Z from (y, z). With `thickness`, the treads are open planks. */
export const stairs = (x0, x1, z, steps, { rise = 0.18, run = 0.28, y = 0, thickness = undefined, gap = 0 } = {}) =>
  Array.from({ length: steps }, (_, step) => {
    const top = y + rise * (step + 1);
    return box(x0, thickness ? top - thickness : y, z + run * step + gap, x1, top, z + run * (step + 1));
  });

export const onCircle = (radius, angle, y) => [radius * Math.sin(angle), y, radius * Math.cos(angle)];

/** Open treads round a post at the origin, sixteen to a turn. */
export const spiralStairs = (steps, rise = 0.18) => [
  box(-0.08, 0, -0.08, 0.08, steps * rise + 2, 0.08),
  ...Array.from({ length: steps }, (_, step) => {
    const [from, to, y] = [(step * Math.PI) / 8, ((step + 1.1) * Math.PI) / 8, (step + 1) * rise];
    return quad(onCircle(0.05, from, y), onCircle(1.5, from, y), onCircle(1.5, to, y), onCircle(0.05, to, y));
  }),
];

export const table = (x, z, height = 0.75) => [
  box(x - 0.6, height - 0.03, z - 0.4, x + 0.6, height, z + 0.4),
  ...[-0.5, 0.5].flatMap((dx) =>
    [-0.3, 0.3].map((dz) => box(x + dx - 0.02, 0, z + dz - 0.02, x + dx + 0.02, height, z + dz + 0.02)),
  ),
];

export const chair = (x, z) => [
  box(x - 0.22, 0.42, z - 0.22, x + 0.22, 0.45, z + 0.22),
  box(x - 0.22, 0.45, z + 0.19, x + 0.22, 0.9, z + 0.22),
  box(x - 0.2, 0.18, z - 0.27, x + 0.2, 0.2, z - 0.24),
  ...[-0.2, 0.2].flatMap((dx) =>
    [-0.2, 0.2].map((dz) => box(x + dx - 0.015, 0, z + dz - 0.015, x + dx + 0.015, 0.45, z + dz + 0.015)),
  ),
];

export const mapped = (parts, place) =>
  parts.map((each) => {
    const points = Array.from({ length: each.positions.length / 3 }, (_, at) =>
      place([...each.positions.subarray(at * 3, at * 3 + 3)]),
    );
    return { ...each, positions: Float32Array.from(points.flat()) };
  });

export const rotated = (parts, heading) => mapped(parts, (point) => turned(point, heading));

export const toObj = (parts) =>
  parts
    .flatMap(({ positions, indices }) =>
      Array.from(
        indices,
        (index, corner) =>
          `v ${positions.subarray(index * 3, index * 3 + 3).join(' ')}\n${corner % 3 === 2 ? 'f -3 -2 -1\n' : ''}`,
      ),
    )
    .join('');
