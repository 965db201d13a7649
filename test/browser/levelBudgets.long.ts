import { LEVELS } from '../support/campaign';
import { describeLevelBudgets } from './levelBudgets';

describeLevelBudgets(LEVELS);
