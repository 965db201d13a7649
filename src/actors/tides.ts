export const TIDES = ['low', 'half', 'high'] as const;
export type Tide = (typeof TIDES)[number];
