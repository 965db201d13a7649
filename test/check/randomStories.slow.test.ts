import { compareSearches } from './randomStories';

describe('the search for dead ends', () => compareSearches(15));
