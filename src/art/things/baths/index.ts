import type { Thing } from '../thing';

export const BATHS_THINGS: Readonly<Record<string, Thing>> = {};
