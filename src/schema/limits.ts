// What both a save's schema and the rules must agree on.
export const FULL_HEALTH = 100;
export const BULLET_POOL_SIZE = 64;
export const DIFFICULTY_NAMES = ['easy', 'normal', 'hard'] as const;
