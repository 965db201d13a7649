import { compareSearches } from './randomStories';

describe('the search for dead ends', function () {
  this.timeout(600_000);
  compareSearches(200);
});
