import type { Bullet } from '../actors/Bullet';
import type { Difficulty } from '../actors/difficulty';
import type { Enemy } from '../actors/Enemy';
import type { Stack } from '../actors/inventory';
import type { LevelObject } from '../actors/LevelObject';
import type { Player } from '../actors/Player';
import type { DepthMap } from '../depth/DepthMap';
import type { FlowField } from '../depth/routes/FlowField';
import type { RandomStream } from '../math/random';
import type { Vec3 } from '../math/vector';
import type { WorldEvent } from './events';
import type { Game } from './schema/game';
import type { LevelPlan } from './schema/level';
import type { PackedMemory } from './schema/save';
import type { Action, ActionOf } from './schema/script';

/** A level, ready to be entered. */
export interface Level {
  id: string;
  /** What to call it in an error. */
  file: string;
  plan: LevelPlan;
  map: DepthMap;
}

/** What has changed in a level. It is packed while the player is away. */
export interface LevelMemory {
  enemies: Enemy[];
  /** Enemies that have yet to appear, and the ids of those that a script has taken away. */
  waiting: Enemy[];
  removed: string[];
  objects: LevelObject[];
  waterHeight: number | null;
  /** The flow field's goal, and how many ticks it has had to spread. */
  trail: { goal: Vec3; age: number } | null;
  /** The share of the baked light that scripts have left on. */
  light: number;
  /** Triggers that have fired. One that repeats leaves the list when it ceases to hold. */
  fired: string[];
  /** For the paper map: the cells that she has been in, as "x,y,z" in units of `CHART_CELL`. */
  trodden: string[];
}

/** The way through a teleporter. At 0 ticks left, the world waits for the next level. */
export interface Transit {
  level: string;
  spawn: string;
  through: string;
  ticksLeft: number;
}

/** A list of actions, part way through. */
export interface Script {
  /** The trigger or object that started it. */
  source: string;
  left: Action[];
  /** Ticks until the next. */
  wait: number;
  /** Whether the scene that is playing is its own. */
  hasScene: boolean;
}

/** While there is one, the controls do nothing, and nothing can hurt her. */
export interface Scene {
  camera: { move: ActionOf<'camera'>; ticks: number } | null;
}

/** Everything that changes, as plain data. Packed, it is what is saved and hashed. */
export interface WorldState {
  tick: number;
  random: RandomStream;
  player: Player;
  bullets: Bullet[];
  flags: string[];
  level: string;
  here: LevelMemory;
  elsewhere: { level: string; memory: PackedMemory }[];
  transit: Transit | null;
  difficulty: Difficulty;
  trunk: Stack[];
  radioOn: boolean;
  /** Where a pursuer is about to come in. */
  pursuit: { ticksLeft: number; position: Vec3; heading: number } | null;
  scripts: Script[];
  scene: Scene | null;
  /** What she means to do next. */
  lead: string | null;
  /** Once there is one, no tick changes anything. */
  ending: string | null;
  /** For the results. */
  tally: { shots: number; kills: number; wounds: number; medicines: number };
}

export interface World extends WorldState {
  readonly game: Game;
  /** The rest is worked out from the state and the level's files. */
  place: Level;
  flow: FlowField;
  /** How many enemies gravity has looked under, and in which version of the map. */
  supported: { mapVersion: number; enemies: number };
  /** The last tick's. */
  events: WorldEvent[];
}
