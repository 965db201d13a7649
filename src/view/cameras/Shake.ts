import type { WorldEvent } from '../../actors/events';
import type { World } from '../../actors/World';
import { radians } from '../../math/angle';
import { addScaled, distance, raised, type Vec3 } from '../../math/vector';
import type { Shot } from './Shot';

/** Radians at full strength, and the share that is left after a tick. */
const SWAY = { most: 0.03, fade: 0.93 };
const KICK_FADE = 0.8;
/** Radians a second. They share no factor, so the shake never repeats. */
const RATES: Vec3 = [47, 61, 53];
const JOLTS: Partial<Record<WorldEvent['type'], number>> = {
  playerHurt: 0.35,
  grabbed: 0.25,
  stamp: 0.2,
  struggled: 0.08,
};

/** Radians by which an event throws the camera up: the recoil of a shot, or of a swing that has hit something. */
export function kickOf({ game, player }: Pick<World, 'game' | 'player'>, event: WorldEvent): number {
  const weapon = event.type === 'shot' ? event.weapon : event.type === 'meleeHit' ? player.weapon : undefined;
  return weapon ? radians(game.weapons[weapon].recoil) : 0;
}

/** Kicks the camera at a shot, and rattles it after a blow or when a script asks. */
export class Shake {
  private strength = 0;
  private kick = 0;

  tick(world: Pick<World, 'game' | 'player' | 'events'>): void {
    this.strength *= SWAY.fade;
    this.kick *= KICK_FADE;
    for (const event of world.events) {
      this.strength = Math.max(this.strength, event.type === 'shake' ? event.strength : (JOLTS[event.type] ?? 0));
      this.kick = Math.max(this.kick, kickOf(world, event));
    }
  }

  apply(shot: Shot, seconds: number): Shot {
    const sway = RATES.map((rate) => Math.sin(rate * seconds)) as Vec3;
    const away = distance(shot.eye, shot.target);
    return {
      ...shot,
      target: raised(addScaled(shot.target, sway, this.strength * SWAY.most * away), this.kick * away),
    };
  }
}
