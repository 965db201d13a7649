import type { Vec3 } from '../math/vector';

export interface Bullet {
  active: boolean;
  position: Vec3;
  /** A unit vector. */
  direction: Vec3;
  /** Metres a second. */
  speed: number;
  power: number;
  /** Ticks left. */
  lifetime: number;
  /** The actor that fired it, whom it passes through. */
  owner: string;
}

export const BULLET_POOL_SIZE = 64;

export const emptyBulletPool = (): Bullet[] =>
  Array.from({ length: BULLET_POOL_SIZE }, () => ({
    active: false,
    position: [0, 0, 0],
    direction: [0, 0, 1],
    speed: 0,
    power: 0,
    lifetime: 0,
    owner: '',
  }));
