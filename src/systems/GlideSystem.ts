// Props that a script moves, swings or gives a clip. The depth map never changes: a solid one swings only for show.
import type { ObjectOf } from '../actors/LevelObject';
import type { World } from '../actors/World';
import { radians } from '../math/angle';
import { about, multiply, rotate, UNTURNED } from '../math/quaternion';
import { ticksIn } from '../math/time';
import { add, mix, subtract, type Vec3 } from '../math/vector';
import type { Swing, Tilt } from '../schema/actors';
import type { ActionOf } from '../schema/script';

const AXES: Record<Swing['axis'], Vec3> = { x: [1, 0, 0], y: [0, 1, 0], z: [0, 0, 1] };

const propNamed = ({ here }: World, id: string | undefined): ObjectOf<'prop'> | undefined =>
  here.objects.filter((each) => each.behaviour === 'prop').find((prop) => prop.id === id);

/** It starts from wherever the prop has got to, in place of any glide before. */
export function startGlide(world: World, { id, to, seconds, falls }: ActionOf<'move'>): void {
  const prop = propNamed(world, id);
  const ticksLeft = Math.max(1, ticksIn(seconds));
  if (prop && !prop.size) prop.glide = { to: [...to], ticksLeft, ...(falls && { fallen: 0 }) };
}

/** It follows any swing that is under way, and adds to it. */
export function startSwing(world: World, { id, angle, axis, hinge, seconds, falls }: ActionOf<'swing'>): void {
  const prop = propNamed(world, id);
  const swing = { angle: radians(angle), axis, hinge, falls, ticks: Math.max(1, ticksIn(seconds)), done: 0 };
  if (prop) (prop.swings ??= []).push(swing);
}

/** With no `began`, the clip is at its end. With no name, the prop is as it was placed. */
export function playOnProp(world: World, id: string | undefined, name: string | undefined, began?: number): void {
  const prop = propNamed(world, id);
  if (prop) prop.playing = name === undefined ? undefined : { name, began };
}

export function glideProps({ here }: World, isHurried = false): void {
  for (const prop of here.objects) {
    if (prop.behaviour !== 'prop') continue;
    glide(prop, isHurried);
    if (isHurried) finishSwings(prop);
    else if (prop.swings && ++prop.swings[0].done >= prop.swings[0].ticks) finishSwings(prop, 1);
  }
}

/** For a cutscene that is skipped. */
export function swingAtOnce(world: World, action: ActionOf<'swing'>): void {
  startSwing(world, action);
  const prop = propNamed(world, action.id);
  if (prop) finishSwings(prop);
}

/** A tilt, and then a share of a swing. */
export function afterSwing(tilt: Tilt | undefined, { axis, angle, hinge }: Swing, share = 1): Tilt {
  const turn = about(AXES[axis], angle * share);
  const shift = add(hinge, rotate(turn, subtract(tilt?.shift ?? [0, 0, 0], hinge)));
  return { turn: multiply(turn, tilt?.turn ?? UNTURNED), shift };
}

function glide(prop: ObjectOf<'prop'>, isHurried: boolean): void {
  const { glide } = prop;
  if (!glide) return;
  if (isHurried || glide.ticksLeft === 1) {
    prop.position = glide.to;
    delete prop.glide;
    return;
  }
  const left = glide.ticksLeft--;
  const next = mix(prop.position, glide.to, 1 / left);
  if (glide.fallen !== undefined) {
    // The drop grows as the square of the time. This is one tick's share of what is left of it.
    const share = (2 * glide.fallen + 1) / (left * (2 * glide.fallen++ + left));
    next[1] = mix(prop.position, glide.to, share)[1];
  }
  prop.position = next;
}

function finishSwings(prop: ObjectOf<'prop'>, count = Infinity): void {
  for (const swing of prop.swings?.splice(0, count) ?? []) prop.swung = afterSwing(prop.swung, swing);
  if (!prop.swings?.length) delete prop.swings;
}
