import { EYE_HEIGHT } from '../actors/Actor';
import { RISING_TICKS, type Enemy, type EnemyState } from '../actors/Enemy';
import type { World } from '../actors/World';
import { smoothstep } from '../math/scalar';
import { TICK, ticksIn } from '../math/time';
import { raised } from '../math/vector';
import type { EnemyKind } from '../schema/combat';
import { isFinished } from './AnimationLayer';
import type { Performer } from './Performer';
import type { Intent } from './Posture';
import { blowIn, secondsOf } from './Rig';

const FADE = { toLunge: 0.15, toRecover: 0.06, toFlinch: 0.07, toBite: 0.2, toIdle: 0.3 };
/** Radians. Most stand in for a clip that the model lacks. */
const LEAN = { lunge: 0.5, flinch: -0.4, feed: 1.2, bite: 0.5, reel: 0.5, rear: -1.1 };
/** The share of a leaper's lunge that is its crouch, and the metres that it clears. */
const LEAP = { crouch: 0.5, height: 0.3 };
/** A crawler's, in radians, and the metres by which it darts at the player's ankles. */
const CRAWLING = { rear: -0.7, flinch: -0.35, dart: 0.28, dartTicks: ticksIn(0.3) };
const REEL_SECONDS = 1;
const GOING_ABOUT: readonly EnemyState[] = ['idle', 'chase', 'detour', 'search'];

/** Returns what chooses an enemy's clips in each tick that it is not lying down. */
export function enemyActing(performer: Performer, world: World, enemy: Enemy, quirk: number): () => Intent {
  const { character, gait, animator } = performer;
  // Most favour one shamble or the other, and some are between the two.
  const limp = smoothstep(0.15, 0.85, (quirk * 3) % 1);
  let lastState: EnemyState | undefined;
  /** The ticks that its state was to last. */
  let span = 1;

  return () => {
    const { state, timer } = enemy;
    const kind = world.game.enemies[enemy.kind];
    const isHit = world.events.some((event) => event.type === 'enemyHurt' && event.id === enemy.id);
    const isNew = state !== lastState || (isHit && state === 'flinch');
    if (isNew) span = Math.max(1, timer);
    lastState = state;
    const isWatching = enemy.seesPlayer && (GOING_ABOUT.includes(state) || state === 'windUp' || state === 'recover');
    const gaze = isWatching && !kind.blind ? raised(world.player.position, EYE_HEIGHT) : undefined;
    if (kind.crawls) {
      performer.crawl();
      performer.afterGesture();
      return crawlerIntent(enemy, span);
    }

    if (isNew) begin(performer, enemy, kind, quirk);
    else if (isHit && GOING_ABOUT.includes(state)) shrug(performer);
    const playing = animator.body.current;
    if (GOING_ABOUT.includes(state)) {
      const role = gait.roleFor(performer.speed);
      performer.goAbout(role, role === 'walk' ? limp : 0);
    } else if ((state === 'recover' || state === 'reel') && playing && isFinished(playing)) performer.idle(FADE.toIdle);
    performer.afterGesture();
    return {
      gaze,
      lean: leanOf(performer, enemy, kind, timer / span),
      shift: [0, state === 'leap' ? LEAP.height * Math.sin((Math.PI * timer) / span) : 0, 0],
      isOffItsFeet:
        state === 'leap' || (state === 'feeding' && character.clip('feed') !== undefined) || state === 'rising',
    };
  };
}

function begin(performer: Performer, { state, timer }: Enemy, { attack }: EnemyKind, quirk: number): void {
  const { character, animator } = performer;
  const [lunge, recover] = [character.clip('lunge'), character.clip('recover')];
  switch (state) {
    case 'windUp': {
      // The blow is timed to land when the rules say. An unmarked clip that also recovers is taken to land half way.
      const share = (blowIn(lunge) ?? (recover ? 1 : 0.5)) * (attack.leap ? LEAP.crouch : 1);
      animator.upperBody.stop(FADE.toLunge);
      return performer.act(lunge, { fade: FADE.toLunge }, (attack.windUpSeconds - TICK / 2) / share);
    }
    case 'leap':
      if (animator.body.current) animator.body.current.speed = 1;
      return;
    case 'grab': {
      const bite = character.clip('bite');
      if (!bite || !attack.grab) return;
      // It starts just after a bite, so that the next falls when the rules' first does.
      const phase = ((blowIn(bite) ?? 0.5) + 1 - ((timer - 0.1) * TICK) / attack.grab.biteSeconds) % 1;
      performer.loop(bite, { fade: FADE.toBite, phase, speed: secondsOf(bite) / attack.grab.biteSeconds });
      return;
    }
    case 'recover':
      return recover && performer.act(recover, { fade: FADE.toRecover }, attack.recoverSeconds);
    case 'flinch':
      performer.act(character.clip('hurt'), { fade: FADE.toFlinch });
      return shrug(performer);
    case 'reel':
      return performer.act(character.clip('hurt'), { fade: FADE.toFlinch }, REEL_SECONDS);
    case 'feeding':
      performer.loop(character.clip('feed') ?? character.idle, { fade: 0, phase: quirk });
      return;
    case 'rising':
      // From the floor, it is getting up already.
      if (performer.fallen > 0) return;
      return performer.act(character.clip('rise'), { phase: 1 - timer / RISING_TICKS }, RISING_TICKS * TICK);
    default:
      return;
  }
}

/** A flinch that leaves the legs to what they were doing. */
function shrug(performer: Performer): void {
  if (performer.character.spine !== undefined) performer.gesture(performer.character.clip('hurt'), FADE.toFlinch);
}

/** `left` is the share of its state's time that is still to run. */
function leanOf({ character }: Performer, { state }: Enemy, { attack }: EnemyKind, left: number): number {
  if (state === 'windUp' && attack.leap) return LEAN.rear * smoothstep(0.1, 0.35, left);
  if (state === 'windUp' || state === 'leap') return character.clip('lunge') ? 0 : LEAN.lunge;
  if (state === 'flinch') return character.clip('hurt') ? 0 : LEAN.flinch;
  if (state === 'grab') return character.clip('bite') ? 0 : LEAN.bite * (1 - left);
  if (state === 'feeding') return character.clip('feed') ? 0 : LEAN.feed;
  return state === 'reel' ? LEAN.reel * smoothstep(0.85, 0.6, left) * smoothstep(0, 0.25, left) : 0;
}

/** It has one clip. It rears up on its arms, which warns the player, and darts. */
function crawlerIntent({ state, timer }: Enemy, span: number): Intent {
  const isDarting = (state === 'windUp' && timer < CRAWLING.dartTicks / 3) || state === 'grab';
  const hasDarted = state === 'recover' && span - timer < CRAWLING.dartTicks;
  if (isDarting || hasDarted) return { isCrawling: true, shift: [0, 0, CRAWLING.dart] };
  return { isCrawling: true, lean: state === 'windUp' ? CRAWLING.rear : state === 'flinch' ? CRAWLING.flinch : 0 };
}
