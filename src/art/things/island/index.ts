import type { Thing } from '../thing';

export const ISLAND_THINGS: Readonly<Record<string, Thing>> = {};
