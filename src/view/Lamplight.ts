import type { Effect } from '@babylonjs/core/Materials/effect';
import { CUBE_NORMALS } from '../formats/probes';
import { lookOf, onCurve } from '../light/look';
import type { PointLight } from '../light/scene';
import { addScaled, distance, dot, normalise, scale, subtract, type Vec3 } from '../math/vector';
import type { Lighting } from '../schema/lighting';
import { MOST_LAMPS, UNBAKED } from './shaders/lamplight';

const DARK: Vec3 = [0, 0, 0];
/** With no shadows, the sky reaches indoors, so only some of it is given. */
const SKY_SHARE = 0.4;

/** A mesh's lights before they are baked. Those nearest the eye are drawn, with no shadows. */
export class Lamplight {
  private readonly lamps: PointLight[];
  private readonly moon: { toward: Vec3; light: Vec3 };
  private readonly everywhere: Vec3;
  private uniforms: number[] = [];
  private eye: Vec3 | undefined;

  constructor(lighting: Lighting) {
    const { lights, sky, ambient } = lookOf(lighting);
    this.lamps = lights.filter((light) => 'position' in light);
    this.moon = lights.find((light) => 'toward' in light) ?? { toward: DARK, light: DARK };
    this.everywhere = addScaled(ambient, sky, SKY_SHARE);
  }

  get count(): number {
    return Math.min(this.lamps.length, MOST_LAMPS);
  }

  bind(effect: Effect, eye: Vec3): void {
    if (!this.eye || (this.lamps.length > MOST_LAMPS && distance(this.eye, eye) > 0)) {
      this.eye = [...eye];
      this.lamps.sort((a, b) => distance(a.position, eye) - distance(b.position, eye));
      const lamps = this.lamps.slice(0, MOST_LAMPS).flatMap(({ position, light }) => [position, light]);
      this.uniforms = [this.everywhere, this.moon.toward, this.moon.light, ...lamps].flat();
    }
    effect.setArray3('lamps', this.uniforms);
  }

  /** The shader's own sum, for what moves. */
  fillCube(point: Vec3, cube: Float32Array): void {
    CUBE_NORMALS.forEach((normal, face) => {
      let sum = scale(this.everywhere, 1 + dot(normal, UNBAKED.shaping));
      sum = addScaled(sum, this.moon.light, Math.max(0, dot(normal, this.moon.toward)));
      for (const { position, light, core } of this.lamps.slice(0, MOST_LAMPS)) {
        const toLamp = subtract(position, point);
        const share = Math.max(0, dot(normal, normalise(toLamp))) + UNBAKED.bounce;
        sum = addScaled(sum, light, share / (dot(toLamp, toLamp) + core * core));
      }
      cube.set(sum.map(onCurve), face * 3);
    });
  }
}
