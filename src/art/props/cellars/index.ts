import type { PropRegistry } from '../../prop';

export const CELLARS_PROPS: PropRegistry = {};
