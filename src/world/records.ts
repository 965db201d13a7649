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
