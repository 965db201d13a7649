import type { Thing } from '../thing';

export const SERVICE_THINGS: Readonly<Record<string, Thing>> = {};
