import { resumeWorld } from '../../src/world/enterLevel';
import { readSave, saveOf } from '../../src/world/save';
import { GAME } from './world';

export const bytesOf = (value) => new TextEncoder().encode(typeof value === 'string' ? value : JSON.stringify(value));

export const written = (world) => JSON.parse(JSON.stringify(saveOf(world, { savedAt: 5, count: 1 })));

export const read = (save, game = GAME) => readSave('slot 1', bytesOf(save), game);

export const reloaded = (world, level, game = world.game) => resumeWorld(game, level, read(written(world), game).state);
