import { EYE_HEIGHT, isAlive } from '../actors/Actor';
import { peopleAmong } from '../actors/Person';
import { PLAYER, type PlayerState } from '../actors/Player';
import type { World } from '../actors/World';
import { isInSight } from '../depth/ray';
import { angleBetween, headingTo, radians } from '../math/angle';
import { clamp, smoothstep } from '../math/scalar';
import { TICK } from '../math/time';
import { distance, raised, type Vec3 } from '../math/vector';
import { aimDirection } from '../systems/AutoAimSystem';
import { STAMP } from '../systems/StampSystem';
import { isFinished } from './AnimationLayer';
import type { Performer } from './Performer';
import type { Intent } from './Posture';
import { blowIn } from './Rig';

const FADE = {
  toAim: 0.16,
  toFire: 0.03,
  toReload: 0.12,
  toQuickTurn: 0.06,
  toHurt: 0.07,
  toTake: 0.15,
  toBlow: 0.08,
  toStruggle: 0.1,
};
/** The limp begins at one health, and is full at the other. A run shows only a share of it. */
const LIMP = { from: 85, to: 25, running: 0.3 };
/** Metres a second. Slower than this, as against a wall, a run becomes a walk. */
const SLOWEST_RUN = 1.5;
/** Metres and the arc within which the player notices things, and how often they look about. */
const NOTICE = { enemies: 7, people: 4, items: 3, arc: radians(100), ticks: 10 };
/** Metres above the feet, below which the player stoops for a thing. */
const LOW = 0.5;
/** Radians, for a model with no clip for these. */
const LEAN = { hurt: -0.4, push: 0.4, recoil: -0.25, stamp: 0.6, grabbed: -0.3, wrench: 0.2 };
/** Radians: how far up a model with no clip to swing by raises its arm; and the steepest that anyone is seen to aim. */
const ARM_RAISED = 1.1;
const STEEPEST_AIM = radians(55);
/** How fast the struggle plays when passive and just after an effort, and the share of that left a tick later. */
const STRUGGLING = { passive: 0.7, effort: 1.6, fade: 0.93 };

/** What the player holds: its model's name, and whether it takes both hands to carry. */
export interface Held {
  name: string;
  isLong: boolean;
}

/** Returns what chooses the player's clips in each tick. */
export function playerActing(
  performer: Performer,
  world: World,
  holding: () => Held | undefined,
  isAtWork = (): boolean => false,
): () => Intent {
  const { character, animator } = performer;
  const { player } = world;
  let lastState: PlayerState = 'free';
  let noticed: (() => Vec3) | undefined;
  let lying = pickupsIn(world);
  let effort = 0;

  function begin(state: PlayerState, weapon: string | undefined): void {
    if (state === 'quickTurn') {
      const options = { fade: FADE.toQuickTurn, keepsRootMotion: false };
      performer.act(character.clip('quick-turn'), options, PLAYER.quickTurnTicks * TICK);
    } else if (state === 'reloading') {
      performer.gesture(character.clip('reload', `reload-${weapon}`), FADE.toReload, player.timer * TICK);
    } else if (state === 'swinging') strike('swing', player.timer);
    else if (state === 'stamping') strike('stamp', STAMP.landsAfter);
    else if (state === 'grabbed') {
      animator.upperBody.stop(FADE.toHurt);
      performer.act(character.clip('grabbed'), { fade: FADE.toHurt });
    } else if (state === 'aiming' && lastState !== 'reloading') animator.upperBody.stop(FADE.toAim);
  }

  /** Timed so that the clip's blow lands when the rules' does. */
  function strike(role: 'swing' | 'stamp', ticks: number): void {
    const clip = character.clip(role);
    animator.upperBody.stop(FADE.toBlow);
    if (clip) performer.act(clip, { fade: FADE.toBlow }, (Math.max(1, ticks) * TICK) / (blowIn(clip) ?? 0.5));
  }

  function struggle(): void {
    const [playing, clip] = [animator.body.current, character.clip('struggle')];
    if (!clip || (playing && !playing.loops && !isFinished(playing))) return;
    performer.loop(clip, { fade: FADE.toStruggle }).speed = STRUGGLING.passive + effort * STRUGGLING.effort;
  }

  function react(weapon: string | undefined): void {
    effort *= STRUGGLING.fade;
    for (const event of world.events) {
      if (event.type === 'shot' && event.owner === player.id) {
        performer.gesture(character.clip('fire', `fire-${weapon}`), FADE.toFire);
      } else if (event.type === 'struggled') effort = 1;
      else if (event.type === 'brokeFree')
        performer.gesture(character.clip('push'), FADE.toBlow, player.timer * TICK * 2);
      else if (event.type === 'playerHurt' && player.state !== 'grabbed') {
        performer.act(character.clip('hurt'), { fade: FADE.toHurt });
        animator.upperBody.stop(FADE.toHurt);
        if (character.spine !== undefined) performer.gesture(character.clip('hurt'), FADE.toHurt);
      } else if (event.type === 'itemTaken' || (event.type === 'leverPulled' && !isAtWork())) {
        const taken = lying.find(({ active }) => !active);
        const isLow = taken !== undefined && taken.position[1] < player.position[1] + LOW;
        const clip = (isLow ? character.clip('take-low') : undefined) ?? character.clip('take');
        if (performer.isMoving) performer.gesture(character.clip('take'), FADE.toTake);
        else performer.act(clip, { fade: FADE.toTake });
      }
    }
    lying = pickupsIn(world);
  }

  /** Says whether the player is in the middle of something, which they finish unless made to move. */
  function move(): boolean {
    const playing = animator.body.current;
    const isSteered = performer.isMoving || performer.isTurning;
    if (playing && !playing.loops && !isFinished(playing) && !isSteered) return true;
    const limp = smoothstep(LIMP.from, LIMP.to, player.health);
    if (player.pushing > 0) performer.push();
    else if (player.running && performer.speed > SLOWEST_RUN) performer.goAbout('run', limp * LIMP.running);
    else performer.goAbout('walk', limp);
    return false;
  }

  return () => {
    const { state } = player;
    const held = holding();
    if (state !== lastState) begin(state, held?.name);
    react(held?.name);
    // The rules leave the player free for one tick between a reload and the aim that resumes.
    const isArmed = state === 'aiming' || state === 'swinging' || state === 'reloading' || lastState === 'reloading';
    // The tick that ends a quick turn still turns the player.
    const isFree = state === 'free' && lastState !== 'quickTurn';
    lastState = state;
    const playing = animator.body.current;
    const isSwinging =
      isArmed && playing !== undefined && playing.clip === character.clip('swing') && !isFinished(playing);
    let isBusy = isSwinging || state === 'hurt' || state === 'stamping' || state === 'grabbed';
    const aim = isArmed ? (character.clip('aim', `aim-${held?.name}-level`) ?? character.idle) : undefined;
    if (aim && !isBusy) performer.loop(aim, { fade: FADE.toAim });
    else if (state === 'grabbed') struggle();
    else if (isFree) isBusy = move();
    performer.afterGesture(held?.isLong && !isArmed && !isBusy ? character.clip('carry') : undefined);
    if (world.tick % NOTICE.ticks === 0) noticed = notice(world);
    return {
      gaze: state === 'free' && !isBusy ? noticed?.() : undefined,
      aim: pitchOf(performer, world),
      lean: standInLean(performer, world, effort),
    };
  };
}

const pickupsIn = ({ here }: World): World['here']['objects'] =>
  here.objects.filter(({ behaviour, active }) => behaviour === 'pickup' && active);

function pitchOf({ character }: Performer, world: World): number | undefined {
  const { state, aimHeight, weapon } = world.player;
  if (state === 'swinging' && !character.clip('swing')) return ARM_RAISED;
  if (state !== 'aiming' && state !== 'swinging') return undefined;
  if (weapon !== null && world.game.weapons[weapon].swing) return aimHeight * PLAYER.aimPitch;
  return clamp(Math.asin(aimDirection(world)[1]), -STEEPEST_AIM, STEEPEST_AIM);
}

function standInLean({ character }: Performer, { player, events }: World, effort: number): number {
  if (player.state === 'grabbed') return (character.clip('struggle') ? 0 : LEAN.grabbed) + effort * LEAN.wrench;
  if (player.state === 'stamping') return character.clip('stamp') ? 0 : LEAN.stamp;
  if (player.state === 'hurt') return character.clip('hurt') ? 0 : LEAN.hurt;
  if (player.pushing > 0) return character.clip('push') ? 0 : LEAN.push;
  return events.some(({ type }) => type === 'shot') && !character.clip('fire') ? LEAN.recoil : 0;
}

/** The nearest enemy in sight, or else the nearest person or item. It is followed until the player next looks about. */
function notice(world: World): (() => Vec3) | undefined {
  const { player, here, place } = world;
  const eye = raised(player.position, EYE_HEIGHT);
  const nearest = (things: { position: Vec3 }[], height: number, metres: number): (() => Vec3) | undefined => {
    const seen = things
      .filter(({ position }) => distance(position, player.position) < metres)
      .filter(({ position }) => angleBetween(headingTo(eye, position), player.heading) < NOTICE.arc)
      .sort((a, b) => distance(a.position, player.position) - distance(b.position, player.position))
      .find(({ position }) => isInSight(place.map, eye, raised(position, height)));
    return seen && (() => raised(seen.position, height));
  };
  return (
    nearest(here.enemies.filter(isAlive), EYE_HEIGHT, NOTICE.enemies) ??
    nearest(peopleAmong(here.objects), EYE_HEIGHT, NOTICE.people) ??
    nearest(pickupsIn(world), 0.15, NOTICE.items)
  );
}
