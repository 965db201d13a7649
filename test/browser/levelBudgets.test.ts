import { describeLevelBudgets } from './levelBudgets';

// One out of doors, one indoors and one flooded. `npm run test:long` has every level.
describeLevelBudgets(['street']);
