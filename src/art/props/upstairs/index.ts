import type { PropRegistry } from '../../prop';

export const UPSTAIRS_PROPS: PropRegistry = {};
