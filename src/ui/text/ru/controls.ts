import type { controls as english } from '../en/controls';

export const controls = {} satisfies Record<keyof typeof english, string>;
