import { hex } from '../math/colour';
import type { Vec3 } from '../math/vector';
import type { WaterPlan } from '../schema/level';
import type { Lamp } from '../schema/lighting';
import { FIRES, FLICKERING_LAMPS, MIRRORED_LAMPS, SINGLE, SLOT, SLOTS } from './shaders/atmosphere';

/** At the distance of `sight`, this is the exponent: a quarter of a thing's own colour is left. */
const DEPTH_AT_SIGHT = 1.15;
/** Metres. */
const EVERYWHERE = 1e6;
/** Metres. A floor at the very bottom of the water's zone is under the water, and a room below that is not. */
const BED_MARGIN = 0.1;

export interface GutteringLamp {
  position: Vec3;
  power: number;
  /** How much of its light is missing now, from 0 to 1. */
  dip: number;
}

/** The numbers that every shader reads in a frame. */
export class Atmosphere {
  readonly uniforms = new Float32Array(SLOTS * 4);
  fogColour: Vec3 = [0, 0, 0];

  setEye(eye: Vec3, clearing: number): void {
    this.uniforms.set(eye, SLOT.eye * 4);
    this.uniforms[SINGLE.clearing] = clearing;
  }

  /** The share of the baked light that is on. */
  get light(): number {
    return 1 - this.uniforms[SINGLE.lightLost];
  }

  set light(share: number) {
    this.uniforms[SINGLE.lightLost] = 1 - share;
  }

  setSeconds(seconds: number): void {
    this.uniforms[SLOT.eye * 4 + 3] = seconds;
  }

  setFog(colour: Vec3, sight: number): void {
    this.fogColour = colour;
    this.put(SLOT.fog, colour, DEPTH_AT_SIGHT / sight);
  }

  setTorch(position: Vec3, power: number): void {
    this.put(SLOT.torch, position, power);
  }

  setFlash(position: Vec3, power: number): void {
    this.put(SLOT.flash, position, power);
  }

  /** The first few are used. */
  setFires(fires: readonly { position: Vec3; power: number }[]): void {
    for (let index = 0; index < FIRES; index++) {
      const { position, power } = fires.at(index) ?? { position: [0, 0, 0], power: 0 };
      this.put(SLOT.fires + index, position, power);
    }
  }

  setWater({ zone, colour, clarity, chop }: WaterPlan, height: number, light: Vec3): void {
    const [xs, ys, zs] = [0, 1, 2].map((axis) => (zone ? [zone.from[axis], zone.to[axis]] : [-EVERYWHERE, EVERYWHERE]));
    this.put(SLOT.water, light, height);
    this.put(SLOT.waterColour, hex(colour), clarity);
    this.put(SLOT.waterZone, [Math.min(...xs), Math.min(...zs), Math.max(...xs)], Math.max(...zs));
    this.uniforms[SINGLE.waterBed] = Math.min(...ys) - BED_MARGIN;
    this.uniforms[SINGLE.waterChop] = chop;
  }

  /** The first few are used. */
  setMirroredLamps(lamps: readonly Lamp[]): void {
    for (let index = 0; index < MIRRORED_LAMPS; index++) {
      const { position, power, colour } = lamps.at(index) ?? { position: [0, 0, 0], power: 0, colour: '#000000' };
      this.put(SLOT.mirrored + 2 * index, position, power);
      this.put(SLOT.mirrored + 2 * index + 1, hex(colour), 0);
    }
  }

  /** Rings spread from the player's feet when they are in the water. */
  setWader(feet: Vec3): void {
    this.put(SLOT.wader, feet, 0);
  }

  drainWater(): void {
    this.put(SLOT.waterZone, [0, 0, 0], 0);
  }

  setGutteringLamps(lamps: readonly GutteringLamp[]): void {
    for (let index = 0; index < FLICKERING_LAMPS; index++) {
      const { position, power, dip } = lamps.at(index) ?? { position: [0, 0, 0], power: 0, dip: 0 };
      this.put(SLOT.lamps + index, position, dip);
      this.uniforms[SLOT.lampPowers * 4 + index] = power;
    }
  }

  private put(slot: number, vector: Vec3, fourth: number): void {
    this.uniforms.set(vector, slot * 4);
    this.uniforms[slot * 4 + 3] = fourth;
  }
}
