import type { Vec3 } from '../math/vector';
import type { BodyPart } from './anatomy';

/** `weapon` is a row of the game's weapons, and `id` is an enemy's. */
export type CombatEvent =
  /** One for each pull of a trigger, however many pellets fly. An enemy's has no weapon. */
  | { type: 'shot'; position: Vec3; owner: string; weapon?: string }
  | { type: 'tracer'; from: Vec3; to: Vec3 }
  | { type: 'bulletHit'; position: Vec3; direction: Vec3; struck: 'level' | 'object' | 'body' }
  | { type: 'swing' | 'reloadStarted'; weapon: string }
  | { type: 'meleeHit'; position: Vec3; struck: 'level' | 'object' | 'body' }
  | { type: 'stamp' | 'flareLanded' | 'spitLanded'; position: Vec3 }
  | { type: 'dryFire' | 'reloaded' | 'playerDied' | 'struggled' }
  | { type: 'playerHurt'; damage: number }
  | { type: 'grabbed' | 'bitten' | 'brokeFree'; id: string }
  | { type: 'enemyAlerted' | 'enemyWindUp' | 'enemyFell' | 'enemyRose' | 'enemyIgnited' | 'enemyDied'; id: string }
  | { type: 'enemyStruck'; id: string; landed: boolean }
  | { type: 'enemyHurt'; id: string; part: BodyPart };
