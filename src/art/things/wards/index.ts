import type { Thing } from '../thing';

export const WARDS_THINGS: Readonly<Record<string, Thing>> = {};
