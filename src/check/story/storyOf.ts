import { boxOf, newObject, type LevelObject } from '../../actors/LevelObject';
import type { Game } from '../../schema/game';
import type { Terrain } from '../Terrain';
import { actionsIn, supplyOfAction } from './actionRules';
import { GameVariables } from './GameVariables';
import { itemMoves } from './itemRules';
import { canBeCleared, isPushable, objectMoves, supplyOfObject } from './objectRules';
import { looseObjectsIn, recall, type StoryProgress } from './StoryProgress';
import { ScriptAnalyser } from './ScriptAnalyser';
import {
  atLeast,
  none,
  put,
  type Move,
  type Solid,
  type Story,
  type StoryLevel,
  type Test,
  type StoryTrigger,
} from './Story';
import { suppliesIn } from './supplies';

/** Play begins in the first of `terrains`. Every name in them must lead somewhere. */
export function storyOf(game: Game, terrains: ReadonlyMap<string, Terrain>, progress: StoryProgress): Story {
  const looseIn = (id: string, { plan }: Terrain): LevelObject[] => {
    const memory = progress.memories.get(id);
    return memory ? looseObjectsIn(memory, plan) : [];
  };
  const supplies = [
    ...suppliesIn(
      game,
      [...terrains.values()].map(({ plan }) => plan),
    ),
    ...[...terrains].flatMap((level) => looseIn(...level)).map(supplyOfObject),
    ...progress.scripts.flatMap(({ left }) => left).map(supplyOfAction),
  ];
  const variables = new GameVariables(game, supplies, progress);
  const levels = [...terrains].map(([id, terrain]) => {
    const scripts = id === progress.start.level ? progress.scripts : [];
    const actions = [...actionsIn(terrain.plan), ...scripts.flatMap(({ left }) => left)];
    const analyser = new ScriptAnalyser(variables, id, terrain.plan, actions);
    const memory = progress.memories.get(id);
    if (memory) recall(analyser, memory);
    return { id, terrain, ...logicOf(analyser, looseIn(id, terrain), scripts) };
  });
  return { start: progress.start, levels };
}

function logicOf(
  analyser: ScriptAnalyser,
  loose: LevelObject[],
  scripts: StoryProgress['scripts'],
): Omit<StoryLevel, 'id' | 'terrain'> {
  const { plan, variables } = analyser;
  const objects = plan.objects.map(newObject);
  const there = objects.map((object) => analyser.isThere(object));
  const uses = [
    ...objects.flatMap((object, index) => objectMoves(analyser, object, `objects[${index}]`, there[index])),
    ...loose.flatMap((object) => objectMoves(analyser, object, '', [])),
  ];
  const triggers = [...resumptionsOf(analyser, scripts), ...triggersOf(analyser)];
  return {
    // Last, since only now is every script known.
    moves: [
      ...uses,
      ...recipesOf(variables),
      ...itemMoves(variables),
      ...killings(analyser),
      ...shiftings(analyser, objects),
      ...analyser.waits,
    ],
    triggers,
    reveals: [...plan.objects, ...plan.enemies].flatMap(({ id: thing, when }) =>
      when === undefined ? [] : put(analyser.fact('shown', thing), 1, [atLeast(variables.flag(when))]),
    ),
    solids: objects.flatMap((object, index) => solidOf(analyser, object, there[index])),
    tides: plan.water?.tides.map(({ when, height }) => ({ when: variables.flag(when), height })) ?? [],
  };
}

const triggersOf = (analyser: ScriptAnalyser): StoryTrigger[] =>
  analyser.plan.triggers.map(({ id, zone, repeats, actions, if: condition }, index) => {
    const event = { label: `walk into the zone of "${id}"`, path: `triggers[${index}]` };
    const script = analyser.script(actions, event);
    return { ...event, zone, repeats, script, if: analyser.tests(condition), fired: analyser.fact('fired', id) };
  });

/** A save's scripts go on as soon as it is loaded, as triggers with no condition do. */
const resumptionsOf = (analyser: ScriptAnalyser, scripts: StoryProgress['scripts']): StoryTrigger[] =>
  scripts.map(({ done, left }, index) => {
    const event = { label: 'load the save', path: '' };
    const script = analyser.script([...done, ...left], event, done.length);
    return { ...event, repeats: false, script, if: [], fired: analyser.variables.variable('resumed', String(index)) };
  });

function solidOf(analyser: ScriptAnalyser, object: LevelObject, there: Test[]): Solid[] {
  if (!boxOf(object) || isPushable(object)) return [];
  const cleared = canBeCleared(object) ? analyser.fact('spent', object.id) : undefined;
  return [{ object, if: there, cleared, unless: [] }];
}

const recipesOf = (variables: GameVariables): Move[] =>
  variables.game.recipes.map(({ of, makes }) => ({
    label: `combine "${of[0]}" with "${of[1]}"`,
    path: '',
    if: of.map((item) => atLeast(variables.item(item), of[0] === of[1] ? 2 : 1)),
    first: [...of.flatMap((item) => variables.take({ item, count: 1 })), ...variables.give({ item: makes, count: 1 })],
    script: [],
  }));

/** With a weapon the player can kill whatever is mortal, wherever it is. */
const killings = (analyser: ScriptAnalyser): Move[] =>
  analyser.plan.enemies.flatMap((enemy, index) => {
    const { variables } = analyser;
    const { immortal, mortalWhen } = variables.game.enemies[enemy.kind];
    if (immortal && mortalWhen === undefined) return [];
    const isMortal = immortal && mortalWhen !== undefined ? [atLeast(variables.flag(mortalWhen))] : [];
    const dead = analyser.fact('dead', enemy.id);
    return {
      ...{ label: `kill "${enemy.id}"`, path: `enemies[${index}]`, position: enemy.position },
      if: [...analyser.isThere(enemy), none(dead), atLeast(variables.armed), ...isMortal],
      first: [put(dead, 1)],
      script: [],
    };
  });

/** The player can push a crate or lead an enemy into any zone that a condition asks about, and out again. */
function shiftings(analyser: ScriptAnalyser, objects: LevelObject[]): Move[] {
  const crates = objects.flatMap((object, index) =>
    isPushable(object) ? { thing: object, object, verb: 'push', path: `objects[${index}]` } : [],
  );
  const enemies = analyser.plan.enemies.map((thing, index) => ({ thing, verb: 'lead', path: `enemies[${index}]` }));
  return [...crates, ...enemies].flatMap(({ thing, verb, ...rest }) => {
    const zones = analyser.placingsOf(thing.id).map(({ variable }) => variable);
    return [...zones, undefined].map((zone) => ({
      ...rest,
      label: `${verb} "${thing.id}" ${zone ? 'into place' : 'out of place'}`,
      if: analyser.isThere(thing),
      first: zones.map((each) => put(each, Number(each === zone))),
      script: [],
    }));
  });
}
