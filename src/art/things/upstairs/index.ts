import type { Thing } from '../thing';

export const UPSTAIRS_THINGS: Readonly<Record<string, Thing>> = {};
