import type { editor as english } from '../en/editor';

export const editor = {} satisfies Record<keyof typeof english, string>;
