import { random, type RandomStream } from '../../math/random';
import { distance, mix, type Vec3 } from '../../math/vector';
import type { Stage } from '../Stage';
import type { Cards } from './Cards';

const FLASH = { ticks: 4, power: 4.5, radius: 0.3, colour: [1, 0.78, 0.42] as Vec3 };
const GENTLE_SIZE = 0.5;
const TRACER = { ticks: 4, halfWidth: 0.012, colour: [1, 0.86, 0.55] as Vec3 };

/** The flash at the muzzle, the light that it throws, and the bullets' tracers. */
export class Gunfire {
  private flash = { position: [0, 0, 0] as Vec3, ticksLeft: 0, seed: 0, size: 1 };
  private tracers: { from: Vec3; to: Vec3; ticksLeft: number }[] = [];
  /** The last shot's origin, and how far ahead of that its muzzle was. */
  private barrel = { origin: [0, 0, 0] as Vec3, length: 0 };

  constructor(private readonly chance: RandomStream) {}

  /** `size` is 1 for a handgun. */
  fire(origin: Vec3, muzzle: Vec3, size: number): void {
    this.flash = { position: muzzle, ticksLeft: FLASH.ticks, seed: 100 * random(this.chance), size };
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

  draw(cards: Cards, { atmosphere, comfort }: Stage): void {
    const { position, ticksLeft, seed, size } = this.flash;
    const strength = ticksLeft / FLASH.ticks;
    // It is the lit room that flashes, so that is what is taken away for those who ask.
    atmosphere.setFlash(position, comfort.reducedFlashing ? 0 : size * FLASH.power * strength * strength);
    const radius = FLASH.radius * (comfort.reducedFlashing ? Math.min(size, GENTLE_SIZE) : size);
    if (strength > 0) {
      cards.facingCamera(position, radius, {
        shape: 'star',
        colour: FLASH.colour,
        alpha: strength,
        glows: true,
        seed,
      });
      cards.facingCamera(position, 2 * radius, {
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
