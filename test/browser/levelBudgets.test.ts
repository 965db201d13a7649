import { describeLevelBudgets } from './levelBudgets';

// The largest. `npm run test:long` has every level.
describeLevelBudgets(['street']);
