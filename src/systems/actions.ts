// What each of a script's actions does.
import { isAlive } from '../actors/Actor';
import type { Script, World } from '../actors/World';
import { ticksIn } from '../math/time';
import type { Action, ActionOf, Verb } from '../schema/script';
import { atOnce, express, follow, hold, look, play, release, turn, walk } from './actingActions';
import { remove, spawn } from './AppearanceSystem';
import { talk } from './conversations';
import { addToCounter, setCounter } from './counters';
import { beginCutscene, endCutscene } from './cutscenes';
import { hurtEnemy, hurtPlayer } from './DamageSystem';
import { closeDoor, openDoor, teleport } from './DoorSystem';
import { clearFlag, setFlag } from './flags';
import { playOnProp, startGlide, startSwing, swingAtOnce } from './GlideSystem';
import { become, revert } from './guise';
import { giveItem, takeAway } from './InventorySystem';
import { startLift } from './LiftSystem';
import { noteLine, sayLine } from './lines';
import { chooseMusic } from './music';
import { closeObjective, openObjective } from './objectives';
import { notice } from './SenseSystem';
import { startTimer, stopTimer } from './timers';
import { turnTide } from './WaterSystem';

type Perform<V extends Verb> = (world: World, action: ActionOf<V>, script: Script) => void;

interface ActionRule<V extends Verb> {
  perform: Perform<V>;
  /** It changes nothing that lasts, so it is left out when a script is skipped or left behind. */
  isForShow?: true;
  /** What a skipped cutscene does in its place: the same, but at once. */
  skip?: Perform<V>;
  /** It waits until no other script's cutscene is playing. */
  needsCutscene?: true;
  /** It needs nothing of its script's level, and so is done on time wherever the player has gone. */
  isGameWide?: true;
}

const ACTIONS: { [V in Verb]: ActionRule<V> } = {
  set: { perform: (world, { flag }) => setFlag(world, flag), isGameWide: true },
  clear: { perform: (world, { flag }) => clearFlag(world, flag), isGameWide: true },
  count: { perform: (world, { counter, to }) => setCounter(world, counter, to), isGameWide: true },
  add: { perform: addToCounter, isGameWide: true },
  // `takeAction` has put one of its lists in its place.
  branch: { perform: () => undefined, isForShow: true },
  startTimer: { perform: startTimer, isGameWide: true },
  stopTimer: { perform: (world, { timer }) => stopTimer(world, timer), isGameWide: true },
  objective: { perform: (world, { objective }) => openObjective(world, objective), isGameWide: true },
  complete: { perform: (world, { objective }) => closeObjective(world, objective), isGameWide: true },
  give: { perform: (world, stack) => giveItem(world, stack), isGameWide: true },
  take: { perform: (world, stack) => takeAway(world, stack), isGameWide: true },
  spawn: { perform: (world, { id }) => spawn(world, id) },
  remove: { perform: (world, { id }) => remove(world, id) },
  move: {
    perform: startGlide,
    skip: (world, move) => startGlide(world, { ...move, seconds: 0 }),
  },
  swing: { perform: startSwing, skip: swingAtOnce },
  walk: { perform: walk, skip: atOnce(walk) },
  turn: { perform: turn, skip: atOnce(turn) },
  look: { perform: look, isForShow: true },
  hold: { perform: hold, isForShow: true },
  express: { perform: express, isForShow: true },
  play: { perform: play, skip: (world, { who, clip }) => playOnProp(world, who, clip) },
  follow: { perform: follow },
  become: { perform: become, isGameWide: true },
  revert: { perform: revert, isGameWide: true },
  open: { perform: (world, { id }) => work(world, id, true) },
  close: { perform: (world, { id }) => work(world, id, false) },
  tide: { perform: (world, { to }) => turnTide(world, to), isGameWide: true },
  teleport: { perform: (world, destination) => teleport(world, destination), isGameWide: true },
  hurt: { perform: hurt },
  send: { perform: send },
  lead: { perform: setObjective, isGameWide: true },
  music: { perform: (world, { name }, script) => chooseMusic(world, script, name) },
  lights: { perform: ({ here }, { to }) => (here.light = to) },
  ending: { perform: end, isGameWide: true },
  resume: { perform: (world, _, script) => endCutscene(world, script, false) },
  scene: { perform: (world, _, script) => beginCutscene(world, script), isForShow: true, needsCutscene: true },
  camera: { perform: moveCamera, isForShow: true, needsCutscene: true },
  caption: { perform: sayLine, isForShow: true, skip: noteLine, isGameWide: true },
  talk: { perform: talk, isForShow: true, needsCutscene: true },
  wait: { perform: wait, isForShow: true, isGameWide: true },
  sound: {
    perform: ({ events }, { name, position }) => events.push({ type: 'sound', name, position }),
    isForShow: true,
  },
  shake: { perform: ({ events }, { strength }) => events.push({ type: 'shake', strength }), isForShow: true },
};

export const ruleOf = <V extends Verb>(action: { do: V }): ActionRule<V> => ACTIONS[action.do];

export const perform = (world: World, script: Script, action: Action): void =>
  ruleOf(action).perform(world, action, script);

function hurt(world: World, { id, damage, reels }: ActionOf<'hurt'>): void {
  const enemy = world.here.enemies.find((each) => each.id === id);
  if (enemy) hurtEnemy(world, enemy, damage, reels);
  else if (id === undefined) hurtPlayer(world, damage);
}

function wait(_: World, { seconds }: ActionOf<'wait'>, script: Script): void {
  script.wait = ticksIn(seconds);
  if (script.wait > 0) script.wholeWait = script.wait;
}

function send(world: World, { id, to }: ActionOf<'send'>): void {
  const enemy = world.here.enemies.find((each) => each.id === id);
  if (!enemy || !isAlive(enemy)) return;
  release(world, enemy);
  notice(world, enemy, to ?? world.player.position);
}

function setObjective(world: World, { text }: ActionOf<'lead'>): void {
  if (world.lead === text) return;
  if (world.lead !== null) world.events.push({ type: 'objectiveClosed', text: world.lead });
  world.events.push({ type: 'objectiveChanged', text });
  world.lead = text;
}

function end(world: World, { name }: ActionOf<'ending'>): void {
  if (world.ending === null) world.events.push({ type: 'ending', name });
  world.ending ??= name;
}

function moveCamera(world: World, move: ActionOf<'camera'>, script: Script): void {
  beginCutscene(world, script).camera = { move, ticks: 0 };
  script.wait = ticksIn(move.seconds);
}

/** Opening needs no key or code, then or after. A lift opens upward. */
function work(world: World, id: string, isOpening: boolean): void {
  const object = world.here.objects.find((each) => each.id === id);
  if (!object) return;
  if (isOpening) object.keyTurned = object.codeGiven = true;
  if (object.behaviour === 'door') (isOpening ? openDoor : closeDoor)(world, object);
  if (object.behaviour === 'lift' && object.goal !== Number(isOpening)) startLift(world, object);
}
