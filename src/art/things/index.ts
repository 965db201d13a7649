import { door, ironDoor } from './doors';
import { crate, lever, lift } from './machinery';
import { handgun, handgunRounds, key, medicine } from './pickups';
import type { Thing } from './thing';

/** Each is built to the game's models folder, under its name here. */
export const THINGS: Readonly<Record<string, Thing>> = {
  crate,
  door,
  handgun,
  'handgun-rounds': handgunRounds,
  'iron-door': ironDoor,
  key,
  lever,
  lift,
  medicine,
};
