export function compile(): void;
export function bundle(): void;
