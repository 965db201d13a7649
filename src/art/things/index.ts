import { keypad, valve } from './controls';
import { door, ironDoor } from './doors';
import { crate, lever, lift } from './machinery';
import { handgunRounds, key, medicine } from './pickups';
import { raft } from './raft';
import { logbook, trunk } from './safeRoom';
import { flares, flashlight, papers, radio, shotgunShells, sluiceKey, tincture, tonic, wardKey } from './supplies';
import type { Thing } from './thing';
import { boatHook, flarePistol, handgun, shotgun } from './weapons';
import { ISLAND_THINGS } from './island';
import { SERVICE_THINGS } from './service';
import { WARDS_THINGS } from './wards';
import { UPSTAIRS_THINGS } from './upstairs';
import { BATHS_THINGS } from './baths';
import { CELLARS_THINGS } from './cellars';
import { LIGHTHOUSE_THINGS } from './lighthouse';

/** Each is built to the game's models folder, under its name here. */
export const THINGS: Readonly<Record<string, Thing>> = {
  ...ISLAND_THINGS,
  ...SERVICE_THINGS,
  ...WARDS_THINGS,
  ...UPSTAIRS_THINGS,
  ...BATHS_THINGS,
  ...CELLARS_THINGS,
  ...LIGHTHOUSE_THINGS,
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
