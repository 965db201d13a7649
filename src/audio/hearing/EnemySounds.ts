import { isAlive } from '../../actors/Actor';
import { isDown, isLow, type Enemy } from '../../actors/Enemy';
import type { World } from '../../actors/World';
import { ticksIn } from '../../math/time';
import { distance, flatDistance, type Vec3 } from '../../math/vector';
import type { Cue } from '../cues';
import type { Dice } from '../dsp/signal';
import { falling } from './combatCues';
import { splashAt } from './surfaces';
import { cryOf, traitOf } from './voices';

/** A crowd is no more frightening for being heard in full. */
const MOST_HEARD = 5;
/** Metres. */
const EARSHOT = 45;
const USUAL_STRIDE = 0.6;
/** Seconds between mutters, the least and the most. */
const MUTTERS = { calm: [5, 12], hunting: [2.5, 5], feeding: [1.5, 3.5] } as const;
const MUTTERS_IN: readonly Enemy['state'][] = ['idle', 'chase', 'detour', 'search', 'feeding'];
const FEEDING_GAIN = 0.5;

/** The living that are nearest to the player, nearest first. */
export function nearestEnemies({ here, player }: World): Enemy[] {
  const nearest: { enemy: Enemy; away: number }[] = [];
  for (const enemy of here.enemies) {
    const away = distance(enemy.position, player.position);
    if (!isAlive(enemy) || away > (nearest.at(MOST_HEARD - 1)?.away ?? EARSHOT)) continue;
    nearest.splice(nearest.findLastIndex((other) => other.away <= away) + 1, 0, { enemy, away });
    nearest.length = Math.min(nearest.length, MOST_HEARD);
  }
  return nearest.map(({ enemy }) => enemy);
}

/** The sounds that enemies make with no event: their steps, their mutters, and their bodies meeting the floor. */
export class EnemySounds {
  private readonly heard = new WeakMap<Enemy, { lastStep: Vec3; nextMutter: number }>();

  private standing: Enemy[] = [];

  constructor(private readonly dice: Dice) {}

  cues(world: World, enemies: Enemy[]): Cue[] {
    const falls = this.standing.filter(isDown).map(({ position }) => falling(world, position));
    this.standing = enemies.filter((enemy) => !isLow(enemy, world.game.enemies[enemy.kind]));
    return [...falls, ...enemies.filter((enemy) => !isDown(enemy)).flatMap((enemy) => this.cuesOf(world, enemy))];
  }

  private cuesOf(world: World, enemy: Enemy): Cue[] {
    const { game, tick } = world;
    const { position, state } = enemy;
    const known = this.heard.get(enemy) ?? { lastStep: [...position], nextMutter: tick + ticksIn(this.dice(0.5, 4)) };
    this.heard.set(enemy, known);
    const cues: Cue[] = [];
    if (flatDistance(position, known.lastStep) >= (traitOf(game, enemy.kind, 'stride') ?? USUAL_STRIDE)) {
      known.lastStep = [...position];
      const step = cryOf(game, enemy, 'step');
      if (state !== 'leap') cues.push({ ...step, name: splashAt(world, position) ?? step.name });
    }
    const [least, most] = MUTTERS[state === 'feeding' ? 'feeding' : state === 'idle' ? 'calm' : 'hunting'];
    // A mutter must never cut short a warning.
    if (!MUTTERS_IN.includes(state) || world.events.some((event) => 'id' in event && event.id === enemy.id)) {
      known.nextMutter = tick + ticksIn(least);
    } else if (tick >= known.nextMutter && !enemy.headless) {
      known.nextMutter = tick + ticksIn(this.dice(least, most));
      const mutter = cryOf(game, enemy, 'idle');
      cues.push(state === 'feeding' ? { ...mutter, name: 'bite', gain: FEEDING_GAIN } : mutter);
    }
    return cues;
  }
}
