import type { PropRegistry } from '../../prop';

export const LIGHTHOUSE_PROPS: PropRegistry = {};
