import type { Bullet } from '../schema/actors';
import { BULLET_POOL_SIZE } from '../schema/limits';

export type { Bullet };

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
