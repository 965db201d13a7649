// What becomes of a level's scripts when the player leaves it. Each is hurried up to its next `wait`, and from there it
// keeps its time. What it then does to its level is owed to that level, and is done as the player comes back.
import type { Script, World } from '../actors/World';
import { fieldOf, namesIn, type Mention } from '../schema/namesIn';
import type { PackedMemory } from '../schema/save';
import { actions as actionsSchema, everyAction, type Action } from '../schema/script';
import { perform, ruleOf } from './actions';
import { factsAbout } from './conditions';
import { endCutscene } from './cutscenes';
import { isGameWide, LEFT_BEHIND, levelOfSource } from './scriptSources';
import { takeAction } from './takeAction';

/** For each tick in a doorway. */
export function carryScripts(world: World): void {
  for (const script of world.scripts) {
    if (!script.away && !isGameWide(script.source)) leaveBehind(world, script);
    endCutscene(world, script, false);
    if (script.wholeWait && script.wait > 1) script.wait--;
  }
}

export const hurtsPlayer = (action: Action): boolean => action.do === 'hurt' && action.id === undefined;

/** For an action whose turn has come while the player is in another level than its script's. */
export function performFromAfar(world: World, script: Script, action: Action): void {
  const { isGameWide, isForShow } = ruleOf(action);
  const memory = world.elsewhere.find(({ level }) => level === levelOfSource(script.source))?.memory;
  if (isGameWide || hurtsPlayer(action)) perform(world, script, action);
  else if (memory && !isForShow) (memory.owed ??= []).push({ source: script.source, action });
}

/** As the player comes into a level, its scripts are at home again, and no trigger of a level has been found unmet. */
export function rejoinScripts(world: World): void {
  for (const script of world.scripts) if (levelOfSource(script.source) === world.level) delete script.away;
  if (world.unmet) world.unmet = world.unmet.filter(isGameWide);
}

export function payOwed(world: World, owed: PackedMemory['owed'] = []): void {
  for (const { source, action } of owed) {
    const { perform, skip = perform } = ruleOf(action);
    skip(world, action, { source, left: [], wait: 0, hasScene: false });
    // That visit is over.
    world.here.musicOfVisit = null;
  }
}

function leaveBehind(world: World, script: Script): void {
  const words = script.wholeWait && canKeepTime(script.left) ? [] : hurry(world, script);
  const asked = idsIn(script.left).filter(isAsked);
  if (script.left.length > 0) script.away = factsAbout(world, [...new Set(asked.map(({ name }) => name))]);
  if (everyAction(script.left).every((action) => ruleOf(action).isForShow)) script.source = LEFT_BEHIND;
  script.left.unshift(...words);
}

/** Gives the words that are yet to be said. */
function hurry(world: World, script: Script): Action[] {
  const words: Action[] = [];
  while (script.left.length > 0) {
    const action = takeAction(world, script);
    if (action?.do === 'wait' && canKeepTime(script.left)) {
      script.left.unshift(action);
      break;
    }
    if (action?.do === 'caption') words.push(action);
    else if (action && !ruleOf(action).isForShow) perform(world, script, action);
  }
  return words;
}

/** A level stands still while the player is away, so a script cannot then do something to a thing and ask how it went. */
export function canKeepTime(left: readonly Action[]): boolean {
  const ids = idsIn(left);
  const turnOf = ({ path }: Mention): number => Number(path[0]);
  const follows = (asked: Mention, changed: Mention): boolean =>
    turnOf(asked) > turnOf(changed) || (turnOf(asked) === turnOf(changed) && asked.path[1] !== 'if');
  const changes = ids.filter((id) => !isAsked(id));
  return !ids.filter(isAsked).some((asked) => changes.some((each) => each.name === asked.name && follows(asked, each)));
}

const idsIn = (actions: readonly Action[]): Mention[] =>
  namesIn(actionsSchema, actions).filter(({ kind }) => kind === 'id');

const isAsked = (id: Mention): boolean => fieldOf(id) === 'dead' || id.path.includes('placed');
