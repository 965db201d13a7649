import type { Bullet } from '../world/schema/actors';

export type { Bullet };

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
