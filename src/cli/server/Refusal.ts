/** A request that will not be obeyed, with the HTTP status that says why. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    reason: string,
  ) {
    super(reason);
  }
}
