import { compareWithBruteForce } from './randomMechanisms';

describe('the check of a mechanism, at length', () => compareWithBruteForce(3000));
