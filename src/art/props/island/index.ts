import type { PropRegistry } from '../../prop';

export const ISLAND_PROPS: PropRegistry = {};
