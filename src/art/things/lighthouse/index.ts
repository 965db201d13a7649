import type { Thing } from '../thing';

export const LIGHTHOUSE_THINGS: Readonly<Record<string, Thing>> = {};
