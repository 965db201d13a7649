// The stock content that any game may use by name. Only an entry point imports it.
import type { Library } from '../src/project/Library';
import { backdrops } from './backdrops';
import { cast } from './cast/roles';
import { sounds } from './sounds';
import { captions } from './sounds/captions';

export const library: Library = {
  cast,
  sounds,
  backdrops,
  defaultBackdrops: { title: 'fog-night', ending: 'fog-dawn' },
  text: captions,
  loadProps: async () => (await import(/* webpackChunkName: "kit" */ './pieces')).PIECES,
};
