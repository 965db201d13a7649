// Casts a surfel's form-factor rays. What they meet is recorded once, and serves every bounce.
import { smoothstep } from '../math/scalar';
import { Emitters } from './emitters';
import { goldenShare, SAMPLE_MASK, sampleTables, writeTangents } from './sampling';
import type { Surfel } from './surfels';
import type { Tracer } from './rays/Tracer';

/** A ray that met the sky or the back of something, and so no texel. */
export const NO_TEXEL = -1;

/** Surfaces within this many metres count as occlusion. */
const OCCLUSION_REACH = 0.7;
/** A surface this many lifts away or nearer is lying on the surfel, as a rug does on a floor. */
const SMOTHERING_LIFTS = 12;
/** When this many rays in a row have found the surfel buried, the rest are not cast. */
const BURIED_RUN = 12;
const SIDE_RAYS = 8;

export class Gatherer {
  /** What the last `gather` found: light from the sky and from glowing surfaces. */
  readonly glow = new Float64Array(3);
  /** From 0 in the open to 1 when shut in. */
  occlusion = 0.5;
  /** The share of rays that found the surfel inside or under something. */
  burial = 0.5;

  private readonly emitters: Emitters;
  private readonly dome = sampleTables().dome;
  private readonly tangents = new Float64Array(6);

  constructor(private readonly tracer: Tracer) {
    this.emitters = new Emitters(tracer);
  }

  /** Writes the texel that each ray met into `hits`, from `first` on. */
  gather(surfel: Surfel, rays: number, hits: Int32Array, first: number): void {
    const { tracer, glow } = this;
    writeTangents(surfel.normal[0], surfel.normal[1], surfel.normal[2], this.tangents);
    const frontShare = surfel.twoSided ? this.frontShare(surfel) : 1;
    const smothering = surfel.lift * SMOTHERING_LIFTS;
    let escaped = 0;
    let buried = 0;
    let occluded = 0;
    glow.fill(0);

    for (let ray = 0; ray < rays; ray++) {
      if (buried === BURIED_RUN && ray === BURIED_RUN) {
        hits.fill(NO_TEXEL, first + ray, first + rays);
        buried = occluded = rays;
        break;
      }
      const sample = surfel.order * rays + ray;
      const cosine = this.aim(surfel, sample, goldenShare(sample) < frontShare ? 1 : -1);
      hits[first + ray] = NO_TEXEL;
      if (!tracer.nearest(Infinity)) {
        escaped++;
        continue;
      }
      if (tracer.distance < OCCLUSION_REACH) occluded += smoothstep(OCCLUSION_REACH, 0, tracer.distance);
      if (tracer.isBack || tracer.distance < smothering) buried++;
      if (tracer.isBack) continue;
      hits[first + ray] = tracer.texel();
      this.emitters.addMet(cosine, glow);
    }

    if (buried < rays) this.emitters.addAimed(surfel, rays, glow);
    for (let channel = 0; channel < 3; channel++)
      glow[channel] = (glow[channel] + escaped * tracer.scene.sky[channel]) / rays;
    this.occlusion = occluded / rays;
    this.burial = buried / rays;
  }

  /** Sets the tracer's ray, and returns its cosine to the normal. */
  private aim({ position, normal, face, lift }: Surfel, sample: number, side: number): number {
    const { dome, tangents } = this;
    const { origin, direction } = this.tracer;
    const at = (sample & SAMPLE_MASK) * 3;
    let rise = 0;
    for (let axis = 0; axis < 3; axis++) {
      origin[axis] = position[axis] + face[axis] * lift * side;
      direction[axis] =
        tangents[axis] * dome[at] + tangents[axis + 3] * dome[at + 1] + normal[axis] * dome[at + 2] * side;
      rise += direction[axis] * face[axis];
    }
    // A smooth normal can lean a ray into its own triangle: mirror it back out.
    if (rise * side < 0) for (let axis = 0; axis < 3; axis++) direction[axis] -= 2 * rise * face[axis];
    return dome[at + 2];
  }

  /** Both sides of a sheet show one texel, so it is lit mostly as the side with more room, which is the side seen. */
  private frontShare(surfel: Surfel): number {
    const room = (side: number): number => {
      let sum = 1e-6;
      for (let ray = 0; ray < SIDE_RAYS; ray++) {
        this.aim(surfel, surfel.order * SIDE_RAYS + ray, side);
        sum += !this.tracer.nearest(2) ? 2 : this.tracer.isBack ? 0 : this.tracer.distance;
      }
      return sum * sum;
    };
    const front = room(1);
    return front / (front + room(-1));
  }
}
