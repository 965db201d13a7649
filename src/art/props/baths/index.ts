import type { PropRegistry } from '../../prop';

export const BATHS_PROPS: PropRegistry = {};
