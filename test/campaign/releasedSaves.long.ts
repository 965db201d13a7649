import { RELEASED } from '../support/released';
import { describeFinishing } from './releasedSaves';

describeFinishing(RELEASED.saves);
