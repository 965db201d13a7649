// An enemy, as a weapon finds it: an upright cylinder, as wide as the body that walks.
import type { EnemyKind } from '../schema/combat';
import { CHEST_HEIGHT } from './Actor';
import { isLow, type Enemy } from './Enemy';

export type BodyPart = 'head' | 'body' | 'legs';

/** Metres. */
const STOOPED = { low: 0.5, feeding: 0.9 };
/** Shares of its height: where each part begins, and where it is aimed at. */
const HEAD = { from: 0.85, mark: 0.92 };
const LEGS = { to: 0.45, mark: 0.25 };
const BODY_MARK = 0.7;

export function heightOf(enemy: Enemy, kind: EnemyKind): number {
  if (isLow(enemy, kind)) return STOOPED.low;
  return enemy.state === 'feeding' ? Math.min(kind.height, STOOPED.feeding) : kind.height;
}

/** Only what stands taller than the player's gun has a head and legs to tell apart. */
export const isUpright = (enemy: Enemy, kind: EnemyKind): boolean => heightOf(enemy, kind) > CHEST_HEIGHT;

/** `height` is metres above its feet. */
export function partAt(enemy: Enemy, kind: EnemyKind, height: number): BodyPart {
  if (!isUpright(enemy, kind)) return 'body';
  return height >= HEAD.from * kind.height ? 'head' : height <= LEGS.to * kind.height ? 'legs' : 'body';
}

/** Metres above its feet that the player aims for: 1 is high, 0 level and -1 low. */
export function markOn(enemy: Enemy, kind: EnemyKind, aimHeight: number): number {
  const height = heightOf(enemy, kind);
  if (!isUpright(enemy, kind)) return BODY_MARK * height;
  if (aimHeight === 0) return Math.min(CHEST_HEIGHT, (HEAD.from - 0.05) * height);
  return height * (aimHeight > 0 ? HEAD.mark : LEGS.mark);
}
