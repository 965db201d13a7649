import type { PropRegistry } from '../../prop';

export const WARDS_PROPS: PropRegistry = {};
