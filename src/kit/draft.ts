import type { MeshPart } from '../depth/MeshPart';
import { clamp } from '../math/scalar';
import { add, dot, normalise, scale } from '../math/vector';
import type { Colour } from './colour';
import { sample, triangleIndices, type Patch } from './patch';

const KINDS = [
  { name: 'solid', solid: true, shootThrough: false },
  { name: 'railings', solid: true, shootThrough: true },
  { name: 'dressing', solid: false, shootThrough: false },
];

const COLOUR_SAMPLES = [0.2, 0.43, 0.61, 0.83];
const KEY_LIGHT = normalise([0.45, 0.8, 0.3]);

/** The patches as plain triangles, each in its average colour: a level that can be played before it is built. */
export function draftMesh(patches: Patch[]): MeshPart[] {
  // With no opacity to draw them by, light shafts would be slabs.
  const drawn = patches.filter(({ blend }) => blend !== 'additive');
  return KINDS.map((kind) => ({
    ...kind,
    ...joined(
      drawn.filter(({ solid, shootThrough }) => solid === kind.solid && (solid && shootThrough) === kind.shootThrough),
    ),
  })).filter(({ indices }) => indices.length > 0);
}

function joined(patches: Patch[]): Pick<MeshPart, 'positions' | 'indices' | 'colours'> {
  const positions: number[] = [];
  const colours: number[] = [];
  const indices: number[] = [];
  for (const patch of patches) {
    const first = positions.length / 3;
    const colour = averageColour(patch);
    patch.points.forEach((point, index) => {
      // Shading by direction alone keeps one wall from melting into the next.
      const light = patch.emission > 0 ? 1 : 0.85 + 0.3 * dot(patch.normals[index], KEY_LIGHT);
      positions.push(...point);
      colours.push(...colour.map((part) => clamp(part * light, 0, 1)), 1);
    });
    const front = triangleIndices(patch);
    for (const index of patch.twoSided ? [...front, ...front.toReversed()] : front) indices.push(first + index);
  }
  return {
    positions: new Float32Array(positions),
    colours: new Float32Array(colours),
    indices: new Uint32Array(indices),
  };
}

function averageColour(patch: Patch): Colour {
  const colours = COLOUR_SAMPLES.map((u, index) =>
    patch.material(sample(patch, u, COLOUR_SAMPLES[(index * 3 + 1) % COLOUR_SAMPLES.length])),
  );
  return scale(colours.reduce(add), 1 / colours.length);
}
