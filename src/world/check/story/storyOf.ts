import { boxOf, newObject, type LevelObject } from '../../../actors/LevelObject';
import type { Game } from '../../schema/game';
import type { Terrain } from '../../Terrain';
import { Ledger } from './Ledger';
import { objectMoves } from './objectMoves';
import { Scribe } from './Scribe';
import { atLeast, none, put, type Chapter, type Move, type Solid, type Story, type Test, type Trigger } from './Story';

/** The game begins at `spawn` in the first of `levels`. Every name in them must lead somewhere. */
export function storyOf(game: Game, levels: ReadonlyMap<string, Terrain>, spawn: string): Story {
  const ledger = new Ledger(
    game,
    [...levels.values()].map(({ plan }) => plan),
  );
  const chapters = [...levels].map(([id, terrain]) => chapterOf(new Scribe(ledger, id, terrain.plan), id, terrain));
  return { start: { level: chapters[0].id, spawn }, chapters };
}

function chapterOf(scribe: Scribe, id: string, terrain: Terrain): Chapter {
  const { plan, ledger } = scribe;
  const objects = plan.objects.map(newObject);
  const there = objects.map((object) => scribe.isThere(object));
  const uses = objects.flatMap((object, index) => objectMoves(scribe, object, `objects[${index}]`, there[index]));
  const triggers = triggersOf(scribe);
  return {
    id,
    terrain,
    // Last, since only now is every script known.
    moves: [...uses, ...recipesOf(ledger), ...killings(scribe), ...shiftings(scribe, objects), ...scribe.waits],
    triggers,
    reveals: [...plan.objects, ...plan.enemies].flatMap(({ id: thing, when }) =>
      when === undefined ? [] : put(scribe.fact('shown', thing), 1, [atLeast(ledger.flag(when))]),
    ),
    solids: objects.flatMap((object, index) => solidOf(scribe, object, there[index])),
    tides: plan.water?.tides.map(({ when, height }) => ({ when: ledger.flag(when), height })) ?? [],
  };
}

const triggersOf = (scribe: Scribe): Trigger[] =>
  scribe.plan.triggers.map(({ id, zone, repeats, actions, if: condition }, index) => {
    const deed = { label: `walk into the zone of "${id}"`, path: `triggers[${index}]` };
    const script = scribe.script(actions, deed);
    return { ...deed, zone, repeats, script, if: scribe.tests(condition), fired: scribe.fact('fired', id) };
  });

/** What can be pushed is taken never to be in the way. */
function solidOf(scribe: Scribe, object: LevelObject, there: Test[]): Solid[] {
  if (!boxOf(object) || (object.type === 'crate' && object.pushable)) return [];
  const canBeCleared = object.type === 'door' || (object.type === 'crate' && object.health > 0);
  return [{ object, if: there, cleared: canBeCleared ? scribe.fact('spent', object.id) : undefined, unless: [] }];
}

const recipesOf = (ledger: Ledger): Move[] =>
  ledger.game.recipes.map(({ of, makes }) => ({
    label: `combine "${of[0]}" with "${of[1]}"`,
    path: '',
    if: of.map((item) => atLeast(ledger.item(item), of[0] === of[1] ? 2 : 1)),
    first: [...of.flatMap((item) => ledger.take({ item, count: 1 })), ...ledger.give({ item: makes, count: 1 })],
    script: [],
  }));

/** With a weapon she can kill whatever is mortal, wherever it is. */
const killings = (scribe: Scribe): Move[] =>
  scribe.plan.enemies.flatMap((enemy, index) => {
    const { ledger } = scribe;
    const { immortal, mortalWhen } = ledger.game.enemies[enemy.kind];
    if (immortal && mortalWhen === undefined) return [];
    const isMortal = immortal && mortalWhen !== undefined ? [atLeast(ledger.flag(mortalWhen))] : [];
    const dead = scribe.fact('dead', enemy.id);
    return {
      ...{ label: `kill "${enemy.id}"`, path: `enemies[${index}]`, position: enemy.position },
      if: [...scribe.isThere(enemy), none(dead), atLeast(ledger.armed), ...isMortal],
      first: [put(dead, 1)],
      script: [],
    };
  });

/** She can push a crate or lead an enemy into any zone that a condition asks about, and out again. */
function shiftings(scribe: Scribe, objects: LevelObject[]): Move[] {
  const crates = objects.flatMap((object, index) =>
    object.type === 'crate' && object.pushable
      ? { thing: object, object, verb: 'push', path: `objects[${index}]` }
      : [],
  );
  const enemies = scribe.plan.enemies.map((thing, index) => ({ thing, verb: 'lead', path: `enemies[${index}]` }));
  return [...crates, ...enemies].flatMap(({ thing, verb, ...rest }) => {
    const zones = scribe.placingsOf(thing.id);
    return [...zones, undefined].map((zone) => ({
      ...rest,
      label: `${verb} "${thing.id}" ${zone ? 'into place' : 'out of place'}`,
      if: scribe.isThere(thing),
      first: zones.map((each) => put(each, Number(each === zone))),
      script: [],
    }));
  });
}
