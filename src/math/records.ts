// Plain objects, taken as tables from key to value.

const filtered = (record: object, isKept: (key: string) => boolean): Record<string, unknown> =>
  Object.fromEntries(Object.entries(record).filter(([key]) => isKept(key)));

export const only = (record: object, keys: readonly string[]): Record<string, unknown> =>
  filtered(record, (key) => keys.includes(key));

export const without = (record: object, keys: readonly string[]): Record<string, unknown> =>
  filtered(record, (key) => !keys.includes(key));

/** A replacer for `JSON.stringify`, so that the order of an object's keys makes no difference to its text. */
export function withKeysSorted(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The entries of a record that differ from those of another. Both hold plain data. */
export function changesFrom<Shape extends object>(before: Partial<Shape>, after: Shape): Partial<Shape> {
  const isChanged = (key: keyof Shape): boolean =>
    before[key] !== after[key] && JSON.stringify(before[key]) !== JSON.stringify(after[key]);
  return filtered(after, (key) => isChanged(key as keyof Shape)) as Partial<Shape>;
}

/** For a record in which every list is optional. */
export const withoutEmptyLists = <Shape extends object>(record: Shape): Shape =>
  Object.fromEntries(Object.entries(record).filter(([, value]) => !Array.isArray(value) || value.length > 0)) as Shape;
