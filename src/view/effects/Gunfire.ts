import { random, type RandomStream } from '../../math/random';
import { distance, mix, type Vec3 } from '../../math/vector';
import type { Atmosphere } from '../Atmosphere';
import type { Cards } from './Cards';

const FLASH = { ticks: 4, power: 4.5, radius: 0.3, colour: [1, 0.78, 0.42] as Vec3 };
const TRACER = { ticks: 4, halfWidth: 0.012, colour: [1, 0.86, 0.55] as Vec3 };

/** The flash at the muzzle, the light that it throws, and the bullets' tracers. */
export class Gunfire {
  private flash = { position: [0, 0, 0] as Vec3, ticksLeft: 0, seed: 0 };
  private tracers: { from: Vec3; to: Vec3; ticksLeft: number }[] = [];
  /** The last shot's origin, and how far ahead of that its muzzle was. */
  private barrel = { origin: [0, 0, 0] as Vec3, length: 0 };

  constructor(private readonly chance: RandomStream) {}

  fire(origin: Vec3, muzzle: Vec3): void {
    this.flash = { position: muzzle, ticksLeft: FLASH.ticks, seed: 100 * random(this.chance) };
    this.barrel = { origin, length: distance(origin, muzzle) };
  }

  /** A bullet starts inside whoever fired it, but is seen only from the muzzle on. */
  trace(from: Vec3, to: Vec3): void {
    const hidden = from === this.barrel.origin ? this.barrel.length / distance(from, to) : 0;
    if (hidden < 1) this.tracers.push({ from: mix(from, to, hidden), to, ticksLeft: TRACER.ticks });
  }

  tick(): void {
    this.flash.ticksLeft = Math.max(0, this.flash.ticksLeft - 1);
    this.tracers = this.tracers.filter((tracer) => --tracer.ticksLeft > 0);
  }

  draw(cards: Cards, atmosphere: Atmosphere): void {
    const { position, ticksLeft, seed } = this.flash;
    const strength = ticksLeft / FLASH.ticks;
    atmosphere.setFlash(position, FLASH.power * strength * strength);
    if (strength > 0) {
      cards.facingCamera(position, FLASH.radius, {
        shape: 'star',
        colour: FLASH.colour,
        alpha: strength,
        glows: true,
        seed,
      });
      cards.facingCamera(position, 2 * FLASH.radius, {
        shape: 'glow',
        colour: FLASH.colour,
        alpha: 0.7 * strength,
        glows: true,
      });
    }
    for (const { from, to, ticksLeft: left } of this.tracers) {
      cards.line(from, to, TRACER.halfWidth, {
        shape: 'streak',
        colour: TRACER.colour,
        alpha: left / TRACER.ticks,
        glows: true,
      });
    }
  }
}
