import type { Thing } from '../../../src/kit/thing';
import { mooringChain } from './mooringChain';

export const BATHS_THINGS: Readonly<Record<string, Thing>> = { 'mooring-chain': mooringChain };
