// Decides when a script's actions happen. What each does is in actions.ts.
import { isAlive } from '../actors/Actor';
import type { Command } from '../actors/Command';
import type { Script, World } from '../actors/World';
import type { Action } from '../schema/script';
import { perform, ruleOf } from './actions';
import { chooseTopic, isInConversation, skipLine } from './conversations';
import { endCutscene } from './cutscenes';
import { performFromAfar } from './leavingLevels';
import { scriptFrom, sourceOf } from './scriptSources';
import { takeAction } from './takeAction';

/** A source runs one script at a time: using a thing twice would only make its lines overlap. */
export function startScript(world: World, from: string, actions: readonly Action[] = []): void {
  if (actions.length === 0 || scriptFrom(world, from)) return;
  world.scripts.push({ source: sourceOf(world, from), left: [...actions], wait: 0, hasScene: false });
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

function advance(world: World, script: Script): void {
  if (script.wait > 0) script.wait--;
  if (script.wait === 0) delete script.wholeWait;
  while (script.wait === 0 && script.left.length > 0 && !world.transit && world.ending === null) {
    if (ruleOf(script.left[0]).needsCutscene && world.scene && !script.hasScene) return;
    const action = takeAction(world, script);
    if (action) (script.away ? performFromAfar : perform)(world, script, action);
  }
}

function skipCutscene(world: World, script: Script): void {
  while (script.left.length > 0) {
    const action = takeAction(world, script);
    if (!action) continue;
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
