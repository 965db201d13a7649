import type { Vec3 } from '../math/vector';

/** What happened in a tick. Pictures, captions and enemies' ears listen; no system calls them. */
export type WorldEvent =
  | { type: 'footstep'; position: Vec3; running: boolean }
  | { type: 'shot'; position: Vec3; owner: string }
  | { type: 'tracer'; from: Vec3; to: Vec3 }
  | { type: 'bulletHit'; position: Vec3; direction: Vec3; struck: 'level' | 'object' | 'body' }
  | { type: 'dryFire' | 'reloaded' | 'playerDied' | 'levelEntered' }
  | { type: 'playerHurt'; damage: number }
  | { type: 'enemyAlerted' | 'enemyDied'; id: string }
  | { type: 'itemTaken' | 'itemDropped' | 'itemUsed'; item: string; count: number }
  | { type: 'doorLocked' | 'doorUnlocked'; id: string; key: string }
  | { type: 'doorOpened' | 'leverPulled' | 'liftStarted'; id: string }
  | { type: 'crateBroken'; id: string; position: Vec3 };
