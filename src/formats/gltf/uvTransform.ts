/** KHR_texture_transform, which Blender writes for a Mapping node. */
export interface UvTransform {
  offset?: number[];
  scale?: number[];
  /** Radians. */
  rotation?: number;
}

export const transformUv = (
  { offset = [0, 0], scale = [1, 1], rotation = 0 }: UvTransform,
  [u, v]: number[],
): number[] => [
  offset[0] + Math.cos(rotation) * u * scale[0] + Math.sin(rotation) * v * scale[1],
  offset[1] - Math.sin(rotation) * u * scale[0] + Math.cos(rotation) * v * scale[1],
];
