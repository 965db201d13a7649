import type { Things } from '../../src/kit/thing';
import { flares, handgunRounds, shotgunShells } from './ammunition';
import { BATHS_THINGS } from './baths';
import { flashlight, papers, radio } from './belongings';
import { CELLARS_THINGS } from './cellars';
import { keypad, valve } from './controls';
import { crate } from './crate';
import { door, ironDoor } from './doors';
import { ISLAND_THINGS } from './island';
import { key, sluiceKey, wardKey } from './keys';
import { LIGHTHOUSE_THINGS } from './lighthouse';
import { lever, lift } from './machinery';
import { medicine, tincture, tonic } from './medicines';
import { raft } from './raft';
import { logbook, trunk } from './safeRoom';
import { SERVICE_THINGS } from './service';
import { UPSTAIRS_THINGS } from './upstairs';
import { WARDS_THINGS } from './wards';
import { boatHook, flarePistol, handgun, shotgun } from './weapons';

/** Each is built to the game's models folder, under its name here. */
export const THINGS: Things = {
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
