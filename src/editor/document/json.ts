// Plain JSON values, and places in them.

export type Path = readonly (string | number)[];
export type Row = Record<string, unknown>;

export const isRow = (value: unknown): value is Row =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isList = (value: unknown): value is unknown[] => Array.isArray(value);

export const valueAt = (root: unknown, path: Path): unknown =>
  path.reduce<unknown>(
    (value, key) => (typeof value === 'object' && value && Object.hasOwn(value, key) ? (value as Row)[key] : undefined),
    root,
  );

export const startsWith = (path: Path, start: Path): boolean => start.every((key, index) => key === path[index]);

export const isSamePath = (a: Path | undefined, b: Path | undefined): boolean =>
  a !== undefined && a.length === b?.length && startsWith(a, b);

export const entriesOf = (row: Row): [string, unknown][] =>
  Object.entries(row).filter(([, value]) => value !== undefined);
