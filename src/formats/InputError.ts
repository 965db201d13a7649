/** A fault in somebody's file, not in the program: shown as its message alone, with no stack. */
export class InputError extends Error {
  override name = 'InputError';

  constructor(
    readonly file: string,
    readonly reason: string,
  ) {
    super(`${file}: ${reason}`);
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
