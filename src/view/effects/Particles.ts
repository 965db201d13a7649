import { randomBetween, type RandomStream } from '../../math/random';
import { add, addScaled, scale, type Vec3 } from '../../math/vector';
import { GRAVITY } from '../../systems/GravitySystem';
import { TICK } from '../../world/time';
import type { Cards, Look } from './Cards';

/** Speeds are metres a second, and sizes are radii in metres. */
export interface Burst {
  count: number;
  look: Look;
  speed: number;
  scatter: number;
  ticks: number;
  size: [start: number, end: number];
  /** The share of gravity that it feels. */
  weight: number;
}

export const BURSTS = {
  sparks: {
    count: 9,
    look: { shape: 'streak', colour: [1, 0.75, 0.35], alpha: 1, glows: true },
    speed: 2.5,
    scatter: 2.6,
    ticks: 16,
    size: [0.012, 0.004],
    weight: 1,
  },
  dust: {
    count: 3,
    look: { shape: 'disc', colour: [0.6, 0.58, 0.52], alpha: 0.35 },
    speed: 0.5,
    scatter: 0.25,
    ticks: 40,
    size: [0.05, 0.26],
    weight: 0.02,
  },
  smoke: {
    count: 3,
    look: { shape: 'disc', colour: [0.7, 0.7, 0.7], alpha: 0.16 },
    speed: 0.6,
    scatter: 0.15,
    ticks: 45,
    size: [0.04, 0.22],
    weight: -0.04,
  },
  blood: {
    count: 14,
    look: { shape: 'streak', colour: [0.42, 0.04, 0.03], alpha: 1 },
    speed: 1.1,
    scatter: 1.3,
    ticks: 30,
    size: [0.02, 0.012],
    weight: 1,
  },
  bloodMist: {
    count: 3,
    look: { shape: 'splat', colour: [0.38, 0.04, 0.03], alpha: 0.75 },
    speed: 0.5,
    scatter: 0.4,
    ticks: 14,
    size: [0.08, 0.26],
    weight: 0.2,
  },
  splinters: {
    count: 26,
    look: { shape: 'streak', colour: [0.5, 0.38, 0.24], alpha: 1 },
    speed: 2,
    scatter: 2.2,
    ticks: 40,
    size: [0.035, 0.03],
    weight: 1,
  },
} satisfies Record<string, Burst>;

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
      const size = burst.size[0] + (burst.size[1] - burst.size[0]) * spent;
      const look = { ...burst.look, colour, alpha: burst.look.alpha * (1 - spent * spent), seed: velocity[0] * 50 };
      if (look.shape === 'streak') cards.line(addScaled(position, velocity, -STREAK_SECONDS), position, size, look);
      else cards.facingCamera(position, size, look);
    }
  }
}
