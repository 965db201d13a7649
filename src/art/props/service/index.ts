import type { PropRegistry } from '../../prop';

export const SERVICE_PROPS: PropRegistry = {};
