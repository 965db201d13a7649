// Parts that have nothing to do with one another are searched apart, so that their states add up and do not multiply.
import { triesOf } from '../../actors/mechanism';
import type { Mechanism, Part, PartTest } from '../../schema/mechanism';

/** Some of a mechanism's parts, as a mechanism of their own with its share of the answer. */
export type Group = Mechanism;

type NamedPart = Extract<Part, { id: string }>;

export const namedParts = ({ parts }: Mechanism): NamedPart[] => parts.filter((part) => 'id' in part);

export const flagsIn = ({ parts }: Mechanism): { id: string; flag: string }[] =>
  parts.flatMap((part) => ('sets' in part && part.sets !== undefined ? { id: part.id, flag: part.sets } : []));

/** The other parts that a part names, each with its path in the part. */
export function mentionsOf(part: Part): { id: string; path: string }[] {
  if (part.kind === 'station') return [{ id: part.tunes, path: 'tunes' }];
  const lists: Partial<Record<'needs' | 'moves' | 'shows' | 'sums', { part: string }[]>> & Pick<Part, 'kind'> = part;
  return (['needs', 'moves', 'shows', 'sums'] as const).flatMap((key) =>
    (lists[key] ?? []).map(({ part: id }, index) => ({ id, path: `${key}[${index}].part` })),
  );
}

export function groupsOf(mechanism: Mechanism): Group[] {
  const tries = triesOf(mechanism);
  // What the last button needs is as good as part of the answer.
  const answer: PartTest[] = [...(mechanism.solved ?? []), ...(tries?.needs ?? [])];
  const parts = bearing(namedParts(mechanism), answer).filter((part) => part !== tries);
  const idsOf = (isListed: (part: NamedPart) => boolean): string[] => parts.filter(isListed).map(({ id }) => id);
  const buttons = mechanism.order?.length ? idsOf(({ kind }) => kind === 'button') : [];
  const ties = [
    ...parts.map((part) => [part.id, ...mentionsOf(part).map(({ id }) => id)]),
    ...(mechanism.pieces ?? []).map(({ id }) =>
      idsOf((part) => part.kind === 'socket' && (part.takes?.includes(id) ?? true)),
    ),
    buttons,
  ];
  const groupOf = (ids: Set<string>): Group => ({
    ...mechanism,
    parts: parts.filter(({ id }) => ids.has(id)),
    solved: answer.filter(({ part }) => ids.has(part)),
    order: buttons.some((id) => ids.has(id)) ? mechanism.order : [],
    confirms: undefined,
  });
  const apart = joined(ties);
  const asked = new Set([...answer.map(({ part }) => part), ...buttons]);
  const answering = apart.filter((ids) => [...ids].some((id) => asked.has(id)));
  // With no button to try it, it is solved in passing, and that may cut the player off from a flag.
  const isTied = !tries && answering.some((ids) => flagsIn(groupOf(ids)).length > 0);
  return (isTied ? joined([...ties, [...asked]]) : apart).map(groupOf);
}

/** Without the lamps and needles that only show the player something, and so tie nothing together. */
function bearing(parts: NamedPart[], answer: PartTest[]): NamedPart[] {
  const isRead = (id: string): boolean =>
    answer.some(({ part }) => part === id) || parts.some((part) => mentionsOf(part).some((each) => each.id === id));
  const kept = parts.filter(
    (part) =>
      'start' in part ||
      isRead(part.id) ||
      ('sets' in part && part.sets !== undefined) ||
      ('limit' in part && part.limit !== undefined),
  );
  return kept.length === parts.length ? parts : bearing(kept, answer);
}

/** Lists that share an id become one. */
function joined(ties: string[][]): Set<string>[] {
  let sets: Set<string>[] = [];
  for (const tie of ties.filter((ids) => ids.length > 0)) {
    const touched = sets.filter((set) => tie.some((id) => set.has(id)));
    sets = [...sets.filter((set) => !touched.includes(set)), new Set([...tie, ...touched.flatMap((set) => [...set])])];
  }
  return sets;
}
