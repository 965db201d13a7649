import { boxOf, newObject, type LevelObject } from '../../actors/LevelObject';
import type { Game } from '../../schema/game';
import { everyAction, type Action } from '../../schema/script';
import { fromTrigger, sourceOf } from '../../systems/scriptSources';
import type { Terrain } from '../Terrain';
import { leadingsOfPeople } from './actingRules';
import { actionsIn, supplyOfAction } from './actionRules';
import { GameVariables } from './GameVariables';
import { itemMoves } from './itemRules';
import { expiries, gameAnalyser, gameTriggers, rises } from './gameWide';
import { canBeCleared, isPushable, objectMoves, supplyOfObject } from './objectRules';
import { looseObjectsIn, recall, type StoryProgress } from './StoryProgress';
import { ScriptAnalyser } from './ScriptAnalyser';
import {
  atLeast,
  none,
  put,
  variablesOf,
  type Move,
  type Solid,
  type Story,
  type StoryLevel,
  type Test,
  type StoryTrigger,
} from './Story';
import { suppliesIn } from './supplies';
import { closedFromAfar, type Talk } from './talkRules';
import { triggersFrom } from './triggersFrom';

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
    ...everyAction(progress.scripts.flatMap(({ left }) => left)).map(supplyOfAction),
  ];
  const variables = new GameVariables(game, supplies, progress);
  const leftIn = (id: string): Action[] =>
    everyAction(progress.scripts.flatMap(({ level, left }) => (level === id ? left : [])));
  const analysed = [...terrains].map(([id, terrain]) => {
    const analyser = new ScriptAnalyser(variables, id, terrain.plan, [...actionsIn(terrain.plan), ...leftIn(id)]);
    const memory = progress.memories.get(id);
    if (memory) recall(analyser, memory);
    return { id, terrain, analyser, logic: logicOf(analyser, looseIn(id, terrain)) };
  });
  const ofGame = gameAnalyser(variables);
  for (const id of progress.saved?.fired ?? []) ofGame.fact('fired', id).initial = 1;
  const analyserOf = (level: string): ScriptAnalyser => analysed.find(({ id }) => id === level)?.analyser ?? ofGame;
  const resumptions = progress.scripts.map((script) => resumptionOf(analyserOf(script.level), script));
  const [triggers, timers] = [gameTriggers(ofGame), expiries(ofGame)];

  // Last, since only now is every script known.
  const waits = [...analysed.map(({ analyser }) => analyser), ofGame].flatMap((analyser) => analyser.waits);
  const anywhere = [...waits.filter(({ isHurried }) => !isHurried), ...timers, ...rises(variables)];
  const talksIn = ({ talks }: ScriptAnalyser): Talk[] => [...talks, ...ofGame.talks];
  const writtenAnywhere = variablesOf(anywhere.flatMap(({ script }) => script));
  const roaming = analysed
    .flatMap(({ analyser }) => analyser.talks)
    .filter(({ open }) => writtenAnywhere.includes(open));
  const levels = analysed.map(({ id, terrain, analyser, logic }) => ({
    ...{ id, terrain, ...logic },
    // The search keeps each move's outcomes, which are its level's own.
    moves: [
      ...logic.moves,
      ...[
        ...analyser.waits.filter(({ isHurried }) => isHurried),
        ...anywhere,
        ...talksIn(analyser).flatMap(({ choices }) => choices),
        ...roaming.filter((talk) => !analyser.talks.includes(talk)).map(closedFromAfar),
      ].map((move) => ({ ...move, isUnhindered: true })),
    ],
    free: talksIn(analyser).map(({ open }) => none(open)),
    triggers: [...(id === progress.start.level ? resumptions : []), ...logic.triggers, ...triggers],
  }));
  return { start: progress.start, levels };
}

function logicOf(analyser: ScriptAnalyser, loose: LevelObject[]): Omit<StoryLevel, 'id' | 'terrain' | 'free'> {
  const { plan, variables } = analyser;
  const objects = plan.objects.map(newObject);
  const there = objects.map((object) => analyser.isThere(object));
  const uses = [
    ...objects.flatMap((object, index) => objectMoves(analyser, object, `objects[${index}]`, there[index])),
    ...loose.flatMap((object) => objectMoves(analyser, object, '', [])),
  ];
  const triggers = triggersOf(analyser);
  return {
    moves: [
      ...uses,
      ...recipesOf(variables),
      ...itemMoves(variables),
      ...killings(analyser),
      ...leadingsOfPeople(analyser),
      ...shiftings(analyser, objects),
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
  analyser.plan.triggers.flatMap((trigger, index) => {
    const event = { label: `walk into the zone of "${trigger.id}"`, path: `triggers[${index}]` };
    return triggersFrom(analyser, trigger, event, sourceOf(analyser, fromTrigger(trigger.id)));
  });

/** A save's script goes on as soon as it is loaded, as a trigger with no condition does. */
function resumptionOf(analyser: ScriptAnalyser, { done, left }: StoryProgress['scripts'][number]): StoryTrigger {
  const event = { label: 'load the save', path: '' };
  const script = analyser.script([...done, ...left], event, done.length);
  return { ...event, repeats: false, script, if: [], fired: { initial: 0 } };
}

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
