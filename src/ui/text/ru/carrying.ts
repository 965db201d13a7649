import type { carrying as english } from '../en/carrying';

export const carrying = {} satisfies Record<keyof typeof english, string>;
