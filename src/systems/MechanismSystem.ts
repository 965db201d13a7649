// The player at a mechanism. The world goes on meanwhile, and whatever needs the player takes them away from it.
import { IDLE, type Command } from '../actors/Command';
import { stackOf } from '../actors/inventory';
import type { ObjectOf } from '../actors/LevelObject';
import {
  afterMove,
  choicesOf,
  handledPartOf,
  isAnswer,
  newlyConfirmed,
  pieceBrought,
  triesOf,
  UNTOUCHED,
  valuesOf,
  type Verdict,
} from '../actors/mechanism';
import type { World } from '../actors/World';
import { ticksIn } from '../math/time';
import type { HandledPart, Workings } from '../schema/mechanism';
import type { Action } from '../schema/script';
import { clearFlag, setFlag } from './flags';
import { takeAway } from './InventorySystem';
import { isLocked } from './LockSystem';
import { startScript } from './ScriptSystem';

export type HeldMechanism = ObjectOf<'mechanism'> & { workings: Workings };

/** Seconds for which the player sees it solved, before anything comes of that. */
const ADMIRING = 1.2;

export const heldMechanism = ({ here }: Pick<World, 'here'>): HeldMechanism | undefined =>
  here.objects.find((object): object is HeldMechanism => object.behaviour === 'mechanism' && !!object.workings?.isHeld);

export function takeHold(mechanism: ObjectOf<'mechanism'>): void {
  mechanism.workings = { ...(mechanism.workings ?? UNTOUCHED), isHeld: true };
}

/** Its flag and its actions. */
export const rewardOf = ({ sets, actions = [] }: { sets?: string; actions?: Action[] }): Action[] => [
  ...(sets === undefined ? [] : [{ do: 'set', flag: sets } as const]),
  ...actions,
];

/** At a mechanism, the player's hands are full. */
export const commandAtMechanism = (world: World, command: Command): Command =>
  heldMechanism(world)
    ? { ...IDLE, work: command.work, leave: command.leave, flashlight: command.flashlight }
    : command;

export function workMechanism(world: World, { work, leave }: Command): void {
  const mechanism = heldMechanism(world);
  if (!mechanism) return;
  const { workings } = mechanism;
  const isNeededElsewhere = world.scene ?? world.transit ?? world.player.state !== 'free';
  const isDone = workings.isSolved ? workings.busy === 0 : leave;
  if (isNeededElsewhere || isDone || !mechanism.active || isLocked(world, mechanism))
    mechanism.workings = { ...workings, isHeld: false, busy: 0 };
  else if (workings.busy > 0) mechanism.workings = { ...workings, busy: workings.busy - 1 };
  else if (work) move(world, mechanism, ...work);
}

function move(world: World, mechanism: HeldMechanism, partId: string, to: number): void {
  const { id, workings: before } = mechanism;
  const part = handledPartOf(mechanism, partId);
  if (!part) return;
  const values = valuesOf(mechanism, before);
  const item = pieceBrought(mechanism, before, part, to)?.item;
  const isPossible = choicesOf(mechanism, values, part).includes(to) && (!item || stackOf(world.player, item));
  const after = isPossible ? afterMove(mechanism, before, values, part, to) : part;
  if ('kind' in after) {
    world.events.push({ type: 'partRefused', id, part: partId, to, ...(after !== part && { by: after.id }) });
    if (after.refusal !== undefined) world.events.push({ type: 'examined', id, text: after.refusal });
    return;
  }
  if (item) takeAway(world, { item, count: 1 });
  mechanism.workings = after;
  world.events.push({ type: 'partMoved', id, part: partId, from: values.get(partId) ?? 0, to });
  const next = valuesOf(mechanism, after);
  for (const each of mechanism.parts) {
    if (!('sets' in each) || each.sets === undefined) continue;
    const [wasOn, isOn] = [values, next].map((all) => (all.get(each.id) ?? 0) > 0);
    if (isOn !== wasOn) (isOn ? setFlag : clearFlag)(world, each.sets);
  }
  judge(world, mechanism, part);
}

function judge(world: World, mechanism: HeldMechanism, moved: HandledPart): void {
  const { id, workings, order = [] } = mechanism;
  const tries = triesOf(mechanism);
  if (tries && moved !== tries) return;
  const values = valuesOf(mechanism, workings);
  const confirmed = newlyConfirmed(mechanism, workings, values);
  const isSolved = isAnswer(mechanism, workings, values);
  const isWrong = tries ?? (moved.kind === 'button' && order.length > 0 && workings.pressed % order.length === 0);
  if (!isSolved && confirmed.length === 0 && !isWrong) return;

  const verdict: Verdict = isSolved ? 'solved' : confirmed.length > 0 ? 'confirmed' : 'wrong';
  const seconds = tries?.plays ?? 0;
  const pause = seconds + (isSolved ? ADMIRING : 0);
  mechanism.workings = {
    ...workings,
    isSolved,
    confirmed: [...workings.confirmed, ...confirmed],
    busy: ticksIn(pause),
  };
  world.events.push({ type: 'mechanismJudged', id, verdict, seconds });
  if (isSolved) startScript(world, id, [{ do: 'wait', seconds: pause }, ...rewardOf(mechanism)]);
}
