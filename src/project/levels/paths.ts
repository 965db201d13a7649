// Where a game's folder keeps a level.

export const LEVELS = 'levels/';
export const LEVEL_ENDING = '.level.json';

export const levelFileOf = (id: string): string => `${LEVELS}${id}${LEVEL_ENDING}`;
export const builtFileOf = (id: string): string => `${LEVELS}${id}.glb`;
