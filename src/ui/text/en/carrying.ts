export const carrying = {};
