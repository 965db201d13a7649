import { randomBetween, type RandomStream } from '../../math/random';
import { lerp } from '../../math/scalar';
import { TICK } from '../../math/time';
import { add, addScaled, scale, type Vec3 } from '../../math/vector';
import { GRAVITY } from '../../systems/GravitySystem';
import type { Cards, CardLook } from './Cards';

/** Speeds are metres a second, and sizes are radii in metres. */
export interface Burst {
  count: number;
  look: CardLook;
  speed: number;
  scatter: number;
  ticks: number;
  size: [start: number, end: number];
  /** The share of gravity that it feels. */
  weight: number;
}

/** Seconds of flight that a streak shows. */
const STREAK_SECONDS = 0.035;
const MOST_PARTICLES = 400;

interface Particle {
  burst: Burst;
  position: Vec3;
  velocity: Vec3;
  colour: Vec3;
  age: number;
}

export class Particles {
  private particles: Particle[] = [];

  constructor(private readonly chance: RandomStream) {}

  /** `brightness` is the light where it happens. What glows ignores it. */
  burst(burst: Burst, position: Vec3, direction: Vec3, brightness: number): void {
    const scattered = (): number => randomBetween(this.chance, -burst.scatter, burst.scatter);
    const colour = scale(burst.look.colour, burst.look.glows ? 1 : brightness);
    for (let made = 0; made < burst.count && this.particles.length < MOST_PARTICLES; made++) {
      const velocity = add(scale(direction, burst.speed), [scattered(), scattered(), scattered()]);
      this.particles.push({ burst, position, velocity, colour, age: 0 });
    }
  }

  tick(): void {
    this.particles = this.particles.filter((particle) => ++particle.age < particle.burst.ticks);
    for (const particle of this.particles) {
      particle.velocity[1] -= GRAVITY * particle.burst.weight * TICK;
      particle.position = addScaled(particle.position, particle.velocity, TICK);
    }
  }

  draw(cards: Cards): void {
    for (const { burst, position, velocity, colour, age } of this.particles) {
      const spent = age / burst.ticks;
      const size = lerp(...burst.size, spent);
      const look = { ...burst.look, colour, alpha: burst.look.alpha * (1 - spent * spent), seed: velocity[0] * 50 };
      if (look.shape === 'streak') cards.line(addScaled(position, velocity, -STREAK_SECONDS), position, size, look);
      else cards.facingCamera(position, size, look);
    }
  }
}
