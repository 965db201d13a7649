import type { ItemRecipe } from '../../../src/kit/thing';
import { mooringChain } from './mooringChain';

export const BATHS_THINGS: Readonly<Record<string, ItemRecipe>> = { 'mooring-chain': mooringChain };
