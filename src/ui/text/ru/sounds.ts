import type { sounds as english } from '../en/sounds';

export const sounds = {} satisfies Record<keyof typeof english, string>;
