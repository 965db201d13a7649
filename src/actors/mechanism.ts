// The rules of a mechanism's parts, as functions of plain data. Play, the checker and the bot all use these.
import { clamp, wrapIndex } from '../math/scalar';
import type { HandledPart, Mechanism, Part, PartOf, PartTest, Piece, Workings } from '../schema/mechanism';

/** By id. A name that leads nowhere counts as 0. */
export type PartValues = ReadonlyMap<string, number>;

/** `seconds` pass, as it plays, before the player knows. */
export type MechanismEvent =
  | { type: 'partMoved'; id: string; part: string; from: number; to: number }
  /** `by` is the needle that would have passed its limit. */
  | { type: 'partRefused'; id: string; part: string; to: number; by?: string }
  | { type: 'mechanismJudged'; id: string; verdict: Verdict; seconds: number };

export type Verdict = 'solved' | 'confirmed' | 'wrong';

export const UNTOUCHED: Readonly<Workings> = {
  at: {},
  pressed: 0,
  given: [],
  confirmed: [],
  isSolved: false,
  isHeld: false,
  busy: 0,
};

export const isHandled = (part: Part): part is HandledPart => 'start' in part;

export const handledPartOf = ({ parts }: Mechanism, id: string): HandledPart | undefined =>
  parts.filter(isHandled).find((part) => part.id === id);

export const goesRound = (part: Part): boolean =>
  part.kind === 'switch' || (part.kind === 'turn' && part.arc === undefined);

export const triesOf = ({ parts }: Mechanism): PartOf<'button'> | undefined =>
  parts.find((part): part is PartOf<'button'> => part.kind === 'button' && part.tries === true);

export const hasAnswer = ({ solved = [], order = [] }: Mechanism): boolean => solved.length + order.length > 0;

export function stopsOf({ pieces = [] }: Mechanism, part: HandledPart): number {
  if (part.kind === 'socket') return pieces.length + 1;
  if (part.kind === 'list') return part.options.length + 1;
  return 'stops' in part ? part.stops : part.kind === 'switch' ? 2 : 1;
}

/** A lamp or a needle sees every part that is handled, and the other parts that come before it. */
export function valuesOf(mechanism: Mechanism, { at }: Workings): PartValues {
  const values = new Map<string, number>();
  const valueOf = (id: string): number => values.get(id) ?? 0;
  // A save may be of the level before an edit.
  for (const part of mechanism.parts.filter(isHandled))
    values.set(part.id, clamp(Object.hasOwn(at, part.id) ? at[part.id] : part.start, 0, stopsOf(mechanism, part) - 1));
  for (const part of mechanism.parts) {
    if (part.kind === 'lamp') values.set(part.id, Number(passes(values, part.shows)));
    if (part.kind === 'station') values.set(part.id, Math.max(0, part.reach - Math.abs(valueOf(part.tunes) - part.at)));
    if (part.kind !== 'needle') continue;
    const sum = part.sums.reduce((total, { part: id, times }) => total + times * valueOf(id), 0);
    values.set(part.id, sum);
  }
  return values;
}

export const passes = (values: PartValues, tests: readonly PartTest[] = []): boolean =>
  tests.every(({ part, is, least = -Infinity, most = Infinity }) => {
    const value = values.get(part) ?? 0;
    return value === (is ?? value) && value >= least && value <= most;
  });

/** How many are in no socket. For one that has yet to be brought, that is all of them. */
export function spareOf({ parts, pieces = [] }: Mechanism, values: PartValues, piece: Piece): number {
  const value = pieces.indexOf(piece) + 1;
  return piece.count - parts.filter((part) => part.kind === 'socket' && values.get(part.id) === value).length;
}

/** The values that one move could give a part. A button's is 0, as it always is. */
export function choicesOf(mechanism: Mechanism, values: PartValues, part: HandledPart): number[] {
  const [now, stops] = [values.get(part.id) ?? 0, stopsOf(mechanism, part)];
  if (part.kind === 'button') return [0];
  const fits = (piece: Piece | undefined): boolean =>
    part.kind !== 'socket' ||
    !piece ||
    ((part.takes?.includes(piece.id) ?? true) && spareOf(mechanism, values, piece) > 0);
  const near =
    'stops' in part
      ? [now - 1, now + 1].map((to) => (goesRound(part) ? wrapIndex(to, stops) : to))
      : [...Array(stops).keys()];
  return [...new Set(near)].filter((to) => to !== now && to >= 0 && to < stops && fits(mechanism.pieces?.[to - 1]));
}

/** The piece that a move puts in a socket, if the player must hand it over to do so. */
export function pieceBrought(mechanism: Mechanism, { given }: Workings, part: Part, to: number): Piece | undefined {
  const piece = part.kind === 'socket' ? mechanism.pieces?.[to - 1] : undefined;
  return piece?.item !== undefined && !given.includes(piece.id) ? piece : undefined;
}

/** What comes of one of a part's choices; or else the part that stops it, which may be itself. */
export function afterMove(
  mechanism: Mechanism,
  before: Workings,
  values: PartValues,
  part: HandledPart,
  to: number,
): Workings | HandledPart | PartOf<'needle'> {
  if (!passes(values, part.needs) || before.confirmed.includes(part.id)) return part;
  const from = values.get(part.id) ?? 0;
  const isOnward = part.kind === 'button' || to === from + 1 || (part.kind === 'turn' && from > to + 1);
  const at = new Map([[part.id, to]]);
  for (const { part: id, by } of ('moves' in part && part.moves) || []) {
    const other = handledPartOf(mechanism, id);
    if (!other || !('stops' in other || other.kind === 'switch')) continue;
    const [stops, next] = [stopsOf(mechanism, other), (values.get(id) ?? 0) + (isOnward ? by : -by)];
    at.set(id, goesRound(other) ? wrapIndex(next, stops) : clamp(next, 0, stops - 1));
  }
  const brought = pieceBrought(mechanism, before, part, to);
  const after = {
    ...before,
    at: { ...before.at, ...Object.fromEntries(at) },
    given: brought ? [...before.given, brought.id].sort() : before.given,
    pressed: part.kind === 'button' && !part.tries ? afterPress(mechanism, before.pressed, part.id) : before.pressed,
  };
  const limited = mechanism.parts.filter((each) => each.kind === 'needle').filter(({ limit }) => limit !== undefined);
  const next = limited.length > 0 ? valuesOf(mechanism, after) : values;
  return limited.find(({ id, limit = 0 }) => (next.get(id) ?? 0) > Math.max(limit, values.get(id) ?? 0)) ?? after;
}

/** A wrong press shows only once as many have been pressed as the order has, and then the count begins again. */
function afterPress({ order = [] }: Mechanism, pressed: number, id: string): number {
  const done = Math.abs(pressed) < order.length ? pressed : 0;
  if (done >= 0 && order[done] === id) return done + 1;
  return Math.abs(done) + 1 < order.length ? -Math.abs(done) - 1 : 0;
}

export const isAnswer = (mechanism: Mechanism, { pressed }: Workings, values: PartValues): boolean =>
  hasAnswer(mechanism) && pressed === (mechanism.order?.length ?? 0) && passes(values, mechanism.solved);

/** The lists that would be confirmed now: whole groups of those that are right. */
export function newlyConfirmed(mechanism: Mechanism, { confirmed }: Workings, values: PartValues): string[] {
  const { parts, solved = [], confirms = Infinity } = mechanism;
  const right = parts.flatMap((part) => {
    if (part.kind !== 'list' || confirmed.includes(part.id)) return [];
    const tests = solved.filter((test) => test.part === part.id);
    return tests.length > 0 && passes(values, tests) ? part.id : [];
  });
  return right.slice(0, right.length - (right.length % confirms));
}
