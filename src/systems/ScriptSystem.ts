// Decides when a script's actions happen. What each does is in actions.ts.
import { isAlive } from '../actors/Actor';
import type { Command } from '../actors/Command';
import type { Script, World } from '../actors/World';
import type { Action } from '../schema/script';
import { perform, ruleOf } from './actions';
import { holds } from './conditions';
import { chooseTopic, isInConversation, skipLine } from './conversations';
import { endCutscene } from './cutscenes';
import { fromTrigger, scriptFrom, sourceOf } from './scriptSources';
import { isInZone } from './zones';

/** The source of words that have followed the player out of a level. They keep nothing there from starting again. */
const LEFT_BEHIND = '/left-behind';

/** A source runs one script at a time: using a thing twice would only make its lines overlap. */
export function startScript(world: World, from: string, actions: readonly Action[] = []): void {
  if (actions.length === 0 || scriptFrom(world, from)) return;
  world.scripts.push({ source: sourceOf(world, from), left: [...actions], wait: 0, hasScene: false });
}

export function fireTriggers(world: World): void {
  const { here, place, player } = world;
  if (!isAlive(player)) return;
  for (const trigger of place.plan.triggers) {
    const hasFired = here.fired.includes(trigger.id);
    if (hasFired && !trigger.repeats) continue;
    const isMet = (!trigger.zone || isInZone(trigger.zone, player.position)) && holds(world, trigger.if);
    if (isMet === hasFired) continue;
    here.fired = isMet ? [...here.fired, trigger.id] : here.fired.filter((id) => id !== trigger.id);
    if (isMet) startScript(world, fromTrigger(trigger.id), trigger.actions);
  }
}

export function runScripts(world: World, { skip, topic }: Command): void {
  if (world.scripts.length === 0 || !isAlive(world.player)) return;
  if (world.scene?.camera) world.scene.camera.ticks++;
  for (const script of world.scripts) {
    if (topic !== undefined && script.hasScene) chooseTopic(world, script, topic);
    else if (skip && script.hasScene) (isInConversation(world) ? skipLine : skipCutscene)(world, script);
    advance(world, script);
  }
  dropFinished(world);
}

/** As the player leaves a level, all that its scripts would have done is done. Only their words carry on. */
export function wrapUpScripts(world: World): void {
  for (const script of world.scripts) {
    const words: Action[] = [];
    for (const { if: condition, ...action } of script.left) {
      if (!holds(world, condition)) continue;
      if (action.do === 'caption') words.push(action);
      else if (!ruleOf(action).isForShow) perform(world, script, action);
    }
    endCutscene(world, script, false);
    script.left = words;
    script.source = LEFT_BEHIND;
  }
}

function advance(world: World, script: Script): void {
  if (script.wait > 0) script.wait--;
  while (script.wait === 0 && script.left.length > 0 && !world.transit && world.ending === null) {
    const [action] = script.left;
    if (ruleOf(action).needsCutscene && world.scene && !script.hasScene) return;
    script.left.shift();
    if (holds(world, action.if)) perform(world, script, action);
  }
}

function skipCutscene(world: World, script: Script): void {
  for (let action = script.left.shift(); action; action = script.left.shift()) {
    if (!holds(world, action.if)) continue;
    if (action.do === 'resume') break;
    const { isForShow, perform, skip = isForShow ? undefined : perform } = ruleOf(action);
    skip?.(world, action, script);
  }
  script.wait = 0;
  endCutscene(world, script, true);
}

function dropFinished(world: World): void {
  const isFinished = ({ left, wait }: Script): boolean => left.length === 0 && wait === 0;
  for (const script of world.scripts.filter(isFinished)) endCutscene(world, script, false);
  world.scripts = world.scripts.filter((script) => !isFinished(script));
}
