import { keypad, valve } from './controls';
import { door, ironDoor } from './doors';
import { crate, lever, lift } from './machinery';
import { handgunRounds, key, medicine } from './pickups';
import { raft } from './raft';
import { logbook, trunk } from './safeRoom';
import { flares, flashlight, papers, radio, shotgunShells, sluiceKey, tincture, tonic, wardKey } from './supplies';
import type { Thing } from './thing';
import { boatHook, flarePistol, handgun, shotgun } from './weapons';

/** Each is built to the game's models folder, under its name here. */
export const THINGS: Readonly<Record<string, Thing>> = {
  'boat-hook': boatHook,
  crate,
  document: papers,
  door,
  'flare-pistol': flarePistol,
  flares,
  flashlight,
  handgun,
  'handgun-rounds': handgunRounds,
  'iron-door': ironDoor,
  key,
  keypad,
  lever,
  lift,
  logbook,
  medicine,
  radio,
  raft,
  shotgun,
  'shotgun-shells': shotgunShells,
  'sluice-key': sluiceKey,
  tincture,
  tonic,
  trunk,
  valve,
  'ward-key': wardKey,
};
