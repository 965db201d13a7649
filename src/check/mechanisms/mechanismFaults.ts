// What is wrong with a mechanism in itself: names that lead nowhere, and states from which it cannot be solved.
import {
  handledPartOf,
  isAnswer,
  isHandled,
  spareOf,
  stopsOf,
  triesOf,
  UNTOUCHED,
  valuesOf,
} from '../../actors/mechanism';
import type { Game } from '../../schema/game';
import type { LevelPlan } from '../../schema/level';
import type { Mechanism, Part } from '../../schema/mechanism';
import type { Fault } from '../Finding';
import { suggestion } from '../nearName';
import { explore, MOST_MOVES, solvableIn, wayTo, type Exploration, type PartMove } from './explore';
import { flagsIn, mentionsOf, namedParts, type Group } from './groups';
import { positionsOf } from './positions';

/** Between a group's positions. Each is a move in the search for dead ends. */
export const MOST_WAYS = 2000;

export const mechanismFaults = ({ objects }: LevelPlan, { start }: Game): Fault[] =>
  objects.flatMap((object, index) =>
    object.type === 'mechanism'
      ? faultsIn(object, start.flags).map((fault) => ({
          ...fault,
          path: `objects[${index}]${fault.path && '.'}${fault.path}`,
          position: object.position,
        }))
      : [],
  );

/** `setAtFirst` are the flags that the game begins with. */
export function faultsIn(mechanism: Mechanism, setAtFirst: readonly string[] = [], most = MOST_MOVES): Fault[] {
  const faults = [
    ...mechanism.parts.flatMap((part, index) =>
      faultsInPart(mechanism, part).map(({ path, cause }) => ({ path: `parts[${index}].${path}`, cause })),
    ),
    ...faultsInAnswer(mechanism),
    ...faultsAtFirst(mechanism, setAtFirst),
  ];
  return faults.length > 0 ? faults : explore(mechanism, UNTOUCHED, most).flatMap((found) => verdictOn(found, most));
}

const unless = (isSound: boolean, path: string, cause: string): Fault[] => (isSound ? [] : [{ path, cause }]);

const named = (id: string, among: readonly { id: string }[], what: string, path: string): Fault[] => {
  const ids = among.map((each) => each.id);
  return unless(ids.includes(id), path, `the mechanism has no ${what} "${id}"${suggestion(id, ids)}`);
};

function faultsInPart(mechanism: Mechanism, part: Part): Fault[] {
  if (part.kind === 'sign') return [];
  const parts = namedParts(mechanism);
  const faultsInMention = ({ id, path }: { id: string; path: string }): Fault[] => {
    const other = parts.find((each) => each.id === id);
    if (!other) return named(id, parts, 'part', path);
    if (path.startsWith('moves'))
      return unless(
        other !== part && ('stops' in other || other.kind === 'switch'),
        path,
        'only another part that turns, slides or switches can be moved',
      );
    if (other.kind === 'list' && mechanism.confirms !== undefined && part !== triesOf(mechanism))
      return [{ path, cause: `"${id}" is fixed once it is confirmed, so no other part may depend on it` }];
    const isKnown = isHandled(part) || isHandled(other) || parts.indexOf(other) < parts.indexOf(part);
    return unless(isKnown, path, `"${id}" must be listed before a part that shows it`);
  };
  const faults = [
    ...unless(parts.find(({ id }) => id === part.id) === part, 'id', `"${part.id}" is used twice`),
    ...mentionsOf(part).flatMap(faultsInMention),
  ];
  if (!isHandled(part)) return faults;
  const last = stopsOf(mechanism, part) - 1;
  faults.push(...unless(part.start <= last, 'start', `its last value is ${last}`));
  if (part.kind === 'socket') {
    const { pieces = [] } = mechanism;
    faults.push(
      ...(part.takes ?? []).flatMap((id, index) => named(id, pieces, 'piece', `takes[${index}]`)),
      ...unless(pieces[part.start - 1]?.item === undefined, 'start', 'that piece has yet to be brought'),
      ...unless(
        part.start === 0 || (part.takes?.includes(pieces[part.start - 1]?.id) ?? true),
        'start',
        'it does not take that piece',
      ),
    );
  }
  if (part.kind !== 'button') return faults;
  return [
    ...faults,
    ...unless(!part.tries || part === triesOf(mechanism), 'tries', 'only one button may try the mechanism'),
    ...unless(!part.tries || !part.moves?.length, 'moves', 'a button that tries the mechanism moves nothing'),
    ...unless(part.tries === true || part.plays === undefined, 'plays', 'only a button that "tries" can play'),
  ];
}

function faultsInAnswer(mechanism: Mechanism): Fault[] {
  const { solved = [], order = [] } = mechanism;
  const parts = namedParts(mechanism);
  const buttons = parts.filter((part) => part.kind === 'button' && !part.tries);
  return [
    ...solved.flatMap(({ part, is, least, most }, index) => [
      ...named(part, parts, 'part', `solved[${index}].part`),
      ...unless((is ?? least ?? most) !== undefined, `solved[${index}]`, 'it needs "is", "least" or "most"'),
      ...unless(
        !parts.some(({ id, kind }) => id === part && kind === 'button'),
        `solved[${index}].part`,
        'a button has no value; list it in "order"',
      ),
    ]),
    ...order.flatMap((id, index) => named(id, buttons, 'plain button', `order[${index}]`)),
  ];
}

function faultsAtFirst(mechanism: Mechanism, setAtFirst: readonly string[]): Fault[] {
  const values = valuesOf(mechanism, UNTOUCHED);
  const { pieces = [], parts } = mechanism;
  const flags = flagsIn(mechanism);
  const faultsInFlag = ({ id, flag }: (typeof flags)[number]): Fault[] => {
    const path = `parts[${parts.findIndex((part) => 'id' in part && part.id === id)}].sets`;
    const isMissed = (values.get(id) ?? 0) > 0 && !setAtFirst.includes(flag);
    return [
      ...unless(flags.find((each) => each.flag === flag)?.id === id, path, `another part sets "${flag}"`),
      ...unless(!isMissed, path, `the part begins on, so "${flag}" must be among the flags of the game's "start"`),
    ];
  };
  const isGiven = !triesOf(mechanism) && isAnswer(mechanism, UNTOUCHED, values);
  return [
    ...unless(!isGiven, 'solved', 'its parts begin as the answer has them'),
    ...flags.flatMap(faultsInFlag),
    ...pieces.flatMap((piece, index) => [
      ...unless(
        spareOf(mechanism, values, piece) >= 0,
        `pieces[${index}].count`,
        'more sockets than that begin with it',
      ),
      ...unless(
        pieces.find(({ id }) => id === piece.id) === piece,
        `pieces[${index}].id`,
        `"${piece.id}" is used twice`,
      ),
    ]),
  ];
}

/** The rest of the game can tell which way it stands. */
export const isFelt = (group: Group, states: NonNullable<Exploration['states']>): boolean =>
  flagsIn(group).length > 0 || states.some(({ moves }) => moves.some(({ item }) => item !== undefined));

function verdictOn({ group, states }: Exploration, most: number): Fault[] {
  const parts = group.parts.filter(isHandled);
  const names = parts.map(({ id }) => `"${id}"`).join(', ') || 'its parts';
  const notProved = (why: string): Fault[] => [{ path: '', cause: `not proved: ${names} ${why}` }];
  if (!states) return notProved(`depend on one another, and have over ${most} moves between their states`);
  const solvable = solvableIn(states);
  const stuck = states.find((_, index) => !solvable[index]);
  if (stuck === states[0]) return [{ path: '', cause: `it cannot be solved: no moves of ${names} give the answer` }];
  if (stuck) {
    const state = parts.map(({ id }) => `"${id}" at ${stuck.workings.at[id]}`).join(', ');
    const steps = wayTo(stuck).map((move) => describeMove(group, move));
    return [{ path: '', cause: `it cannot be solved once these steps leave ${state}`, steps }];
  }
  const ways = isFelt(group, states) ? positionsOf(states).flatMap((position) => position.ways) : [];
  return ways.length > MOST_WAYS ? notProved(`have over ${MOST_WAYS} ways to change flags or take items`) : [];
}

export const describeMove = (group: Group, { part, to, item }: PartMove): string =>
  item !== undefined
    ? `put "${item}" in "${part}"`
    : handledPartOf(group, part)?.kind === 'button'
      ? `press "${part}"`
      : `move "${part}" to ${to}`;
