import type { World } from '../actors/World';

type Flagged = Pick<World, 'flags'>;

export function setFlag({ flags }: Flagged, flag: string | undefined): void {
  if (flag !== undefined && !flags.includes(flag)) flags.push(flag);
}

export function clearFlag({ flags }: Flagged, flag: string): void {
  if (flags.includes(flag)) flags.splice(flags.indexOf(flag), 1);
}
