// Glowing triangles. A small one is seldom met by chance, so rays are also aimed at them, and the two ways of finding
// the same light are weighed against each other (Veach's balance heuristic).
import { cross, length, normalise, subtract, type Vec3 } from '../math/vector';
import { goldenShare, SAMPLE_MASK, sampleTables } from './sampling';
import { cornersOf, NO_SHADOW, triangleCount, TWO_SIDED, vectorAt, type Rgb } from './scene';
import type { Surfel } from './surfels';
import type { Tracer } from './rays/Tracer';

/** Rays aimed at emitters, for each ray cast at large. */
const AIMED_SHARE = 1 / 4;
/** A ray that brings less light than this is not always worth casting. */
const FAINT = 0.1;
/** Rays at large pass through a shadowless emitter, so its weight is capped instead. That dims only what it touches. */
const MOST_WEIGHT = 64;

interface Emitter {
  corner: Vec3;
  edges: [Vec3, Vec3];
  normal: Vec3;
  emission: Rgb;
  flags: number;
  /** Its power, and that of all before it with its own. */
  power: number;
  powerSoFar: number;
}

const brightness = (emission: Rgb): number => emission[0] + emission[1] + emission[2];

function add({ emission }: Emitter, weight: number, sum: Float64Array): void {
  for (let channel = 0; channel < 3; channel++) sum[channel] += emission[channel] * weight;
}

export class Emitters {
  private readonly list: Emitter[] = [];
  private readonly byTriangle: (Emitter | undefined)[];
  private totalPower = 0;

  constructor(private readonly tracer: Tracer) {
    const { triangles } = tracer.scene;
    this.byTriangle = Array.from({ length: triangleCount(triangles) }, (_, triangle) => {
      const emission = vectorAt(triangles.emission, triangle);
      const [corner, b, c] = cornersOf(triangles.positions, triangle);
      const edges: [Vec3, Vec3] = [subtract(b, corner), subtract(c, corner)];
      const power = (brightness(emission) * length(cross(...edges))) / 2;
      if (power === 0) return undefined;
      this.totalPower += power;
      const flags = triangles.flags[triangle];
      const normal = normalise(cross(...edges));
      this.list.push({ corner, edges, normal, emission, flags, power, powerSoFar: this.totalPower });
      return this.list.at(-1);
    });
  }

  /** Adds to `sum` what the tracer's last hit gives off toward a ray that left its surface at this cosine. */
  addMet(cosine: number, sum: Float64Array): void {
    const { triangle, direction, distance } = this.tracer;
    const emitter = this.byTriangle[triangle];
    if (!emitter) return;
    const { normal } = emitter;
    const facing = Math.abs(normal[0] * direction[0] + normal[1] * direction[1] + normal[2] * direction[2]);
    add(emitter, this.weightOf(emitter, cosine * facing, distance), sum);
  }

  /** Adds to `sum` the light found by aiming, on the scale of `rays` rays cast at large. */
  addAimed(surfel: Surfel, rays: number, sum: Float64Array): void {
    if (this.list.length === 0) return;
    const { tracer } = this;
    const { square } = sampleTables();
    const { position, normal, face, twoSided } = surfel;
    const aimed = rays * AIMED_SHARE;
    for (let ray = 0; ray < aimed; ray++) {
      const sample = ((surfel.order * aimed + ray) & SAMPLE_MASK) * 2;
      const choice = square[sample] * this.totalPower;
      const emitter = this.emitterAt(choice);
      const { corner, edges } = emitter;
      const out = Math.sqrt((emitter.powerSoFar - choice) / emitter.power);
      const v = out * square[sample + 1];
      const x = corner[0] + edges[0][0] * (out - v) + edges[1][0] * v - position[0];
      const y = corner[1] + edges[0][1] * (out - v) + edges[1][1] * v - position[1];
      const z = corner[2] + edges[0][2] * (out - v) + edges[1][2] * v - position[2];

      const side = face[0] * x + face[1] * y + face[2] * z < 0 ? -1 : 1;
      if (side < 0 && !twoSided) continue;
      const lift = side * surfel.lift;
      tracer.from(position[0] + face[0] * lift, position[1] + face[1] * lift, position[2] + face[2] * lift);
      const distance = tracer.aim(x - face[0] * lift, y - face[1] * lift, z - face[2] * lift);
      const { direction } = tracer;
      const cosine = side * (normal[0] * direction[0] + normal[1] * direction[1] + normal[2] * direction[2]);
      const toward = -(
        emitter.normal[0] * direction[0] +
        emitter.normal[1] * direction[1] +
        emitter.normal[2] * direction[2]
      );
      const facing = emitter.flags & TWO_SIDED ? Math.abs(toward) : toward;
      if (cosine <= 0 || facing <= 0) continue;
      const weight = this.weightOf(emitter, cosine * facing, distance);
      // Russian roulette: of rays that would bring little, only some are cast, and those count for the rest.
      const chance = Math.min(1, (weight * brightness(emitter.emission)) / FAINT);
      if (goldenShare(surfel.order * aimed + ray) >= chance || tracer.isBlocked(distance - surfel.lift / 2)) continue;
      add(emitter, weight / chance, sum);
    }
  }

  /** However a point of an emitter was found, it counts by the chance that either way finds it. */
  private weightOf({ emission, flags }: Emitter, cosines: number, distance: number): number {
    const chanceAtLarge = cosines / (Math.PI * distance * distance);
    const chanceAimed = (AIMED_SHARE * brightness(emission)) / this.totalPower;
    if (flags & NO_SHADOW) return Math.min(chanceAtLarge / chanceAimed, MOST_WEIGHT);
    return chanceAtLarge / (chanceAtLarge + chanceAimed);
  }

  private emitterAt(power: number): Emitter {
    let low = 0;
    let high = this.list.length - 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.list[middle].powerSoFar > power) high = middle;
      else low = middle + 1;
    }
    return this.list[low];
  }
}
