import type { DepthMap } from '../depth/DepthMap';
import type { FlowField } from '../depth/routes/FlowField';
import type { Game } from '../schema/game';
import type { LevelPlan } from '../schema/level';
import type { LevelState, PackedState, Cutscene, Script, Transit } from '../schema/save';
import type { Bullet } from './Bullet';
import type { Enemy } from './Enemy';
import type { WorldEvent } from './events';
import type { LevelObject } from './LevelObject';

export type { Cutscene, Script, Transit };

/** A level, ready to be entered. No world changes it, so any number may share it. */
export interface Level {
  id: string;
  /** What to call it in an error. */
  file: string;
  plan: LevelPlan;
  map: DepthMap;
}

/** What has changed in a level. It is packed while the player is away. */
export interface LevelMemory extends LevelState {
  enemies: Enemy[];
  /** Enemies that have yet to appear. */
  waiting: Enemy[];
  objects: LevelObject[];
}

/** Everything that changes, as plain data. Packed, it is what is saved and hashed. */
export interface WorldState extends Omit<PackedState, 'bullets' | 'here'> {
  bullets: Bullet[];
  here: LevelMemory;
}

export interface World extends WorldState {
  readonly game: Game;
  /** The rest is worked out from the state and the level's files. This has the world's own fork of the depth map. */
  place: Level;
  flow: FlowField;
  /** How many enemies gravity has looked under, and in which version of the map. */
  supported: { mapVersion: number; enemies: number };
  /** The last tick's. */
  events: WorldEvent[];
}
