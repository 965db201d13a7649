import { EYE_HEIGHT } from '../../actors/Actor';
import type { Enemy, EnemyState } from '../../actors/Enemy';
import { smoothstep } from '../../math/scalar';
import { raised } from '../../math/vector';
import { TICK } from '../../world/time';
import type { World } from '../../world/World';
import { isFinished } from './Layer';
import type { Performer } from './Performer';
import type { Intent } from './Posture';
import { secondsOf } from './Rig';

const FADE = { toLunge: 0.15, toRecover: 0.06, toFlinch: 0.07, toIdle: 0.3 };
/** Radians, for a model with no clip to attack or flinch by. */
const LEAN = { lunge: 0.5, flinch: -0.4 };
const BLOWS = ['strike', 'bite', 'spit'];

/** Returns what chooses an enemy's clips in each tick. */
export function enemyActing(performer: Performer, world: World, enemy: Enemy, quirk: number): () => Intent {
  const { character, gait, animator } = performer;
  const { attack } = world.game.enemies[enemy.kind];
  const [lunge, recover, flinch] = [character.clip('lunge'), character.clip('recover'), character.clip('hurt')];
  // Most favour one shamble or the other, and some are between the two.
  const limp = smoothstep(0.15, 0.85, (quirk * 3) % 1);
  let last: { state: EnemyState | undefined; health: number } = { state: undefined, health: enemy.health };

  function begin(state: EnemyState): void {
    if (state === 'windUp') {
      // The blow is timed to land when the rules say. An unmarked clip that also recovers is taken to land half way.
      const marked = lunge?.events.find(({ name }) => BLOWS.includes(name))?.time;
      const share = lunge && marked ? marked / secondsOf(lunge) : recover ? 1 : 0.5;
      animator.upperBody.stop(FADE.toLunge);
      performer.act(lunge, { fade: FADE.toLunge }, (attack.windUpSeconds - TICK / 2) / share);
    } else if (state === 'recover' && recover) performer.act(recover, { fade: FADE.toRecover }, attack.recoverSeconds);
    else if (state === 'flinch') {
      performer.act(flinch, { fade: FADE.toFlinch });
      if (character.spine !== undefined) performer.gesture(flinch, FADE.toFlinch);
    }
  }

  return () => {
    const { state, health } = enemy;
    if (state !== last.state || health < last.health) begin(state);
    last = { state, health };
    const playing = animator.body.current;
    if (state !== 'windUp' && state !== 'recover' && state !== 'flinch') {
      const role = gait.roleFor(performer.speed);
      performer.goAbout(role, role === 'walk' ? limp : 0);
    } else if (state === 'recover' && !recover && playing && isFinished(playing)) performer.idle(FADE.toIdle);
    performer.afterGesture();
    return {
      gaze: enemy.seesPlayer && state !== 'flinch' ? raised(world.player.position, EYE_HEIGHT) : undefined,
      lean: state === 'windUp' && !lunge ? LEAN.lunge : state === 'flinch' && !flinch ? LEAN.flinch : 0,
    };
  };
}
