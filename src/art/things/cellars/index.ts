import type { Thing } from '../thing';

export const CELLARS_THINGS: Readonly<Record<string, Thing>> = {};
