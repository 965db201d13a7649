/** What a benchmark prints. */
export type Report = { timesFaster: Record<string, number> } & Record<string, unknown>;
