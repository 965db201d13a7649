/** With no time given, it only lets the page answer whatever is waiting. */
export const sleep = (milliseconds = 0): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));
