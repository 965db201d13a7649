import type { Vec3 } from '../math/vector';

/** Only a flare outlasts its flight: it drops to the floor, and lies there alight. */
export const BULLET_PHASES = ['flying', 'dropping', 'lying'] as const;

export interface Bullet {
  active: boolean;
  phase: (typeof BULLET_PHASES)[number];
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
  /** A row of the game's weapons. An enemy's glob has none. */
  weapon: string | null;
}

export const BULLET_POOL_SIZE = 64;

export const emptyBulletPool = (): Bullet[] =>
  Array.from({ length: BULLET_POOL_SIZE }, () => ({
    active: false,
    phase: 'flying',
    position: [0, 0, 0],
    direction: [0, 0, 1],
    speed: 0,
    power: 0,
    lifetime: 0,
    owner: '',
    weapon: null,
  }));
