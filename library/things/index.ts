import type { ListedThings } from '../catalogue';
import { flares, handgunRounds, shotgunShells } from './ammunition';
import { BATHS_THINGS } from './baths';
import { flashlight, papers, radio } from './belongings';
import { CELLARS_THINGS } from './cellars';
import { keypad, valve } from './controls';
import { crate } from './crate';
import { door, ironDoor } from './doors';
import { ISLAND_THINGS } from './island';
import { coin, tin } from './keepsakes';
import { key, sluiceKey, wardKey } from './keys';
import { LIGHTHOUSE_THINGS } from './lighthouse';
import { lever, lift } from './machinery';
import { medicine, tincture, tonic } from './medicines';
import { MECHANISM_THINGS } from './parts';
import { raft } from './raft';
import { logbook, trunk } from './safeRoom';
import { SERVICE_THINGS } from './service';
import { UPSTAIRS_THINGS } from './upstairs';
import { WARDS_THINGS } from './wards';
import { boatHook, flarePistol, handgun, shotgun } from './weapons';

/** Each is built to the game's models folder, under its name here. */
export const THINGS: ListedThings = {
  ...ISLAND_THINGS,
  ...SERVICE_THINGS,
  ...WARDS_THINGS,
  ...UPSTAIRS_THINGS,
  ...BATHS_THINGS,
  ...CELLARS_THINGS,
  ...LIGHTHOUSE_THINGS,
  ...MECHANISM_THINGS,
  'boat-hook': { ...boatHook, about: 'A [weapon](models.md#their-weapons)' },
  coin: { ...coin, about: 'A bronze penny' },
  crate: { ...crate, about: 'A wooden crate' },
  document: { ...papers, about: 'Typed sheets in a folder' },
  door: { ...door, about: 'The leaf is 0.06 thick, hinged at -X, with a knob on each face' },
  'flare-pistol': { ...flarePistol, about: 'A weapon' },
  flares: { ...flares, about: 'Three cartridges for the flare pistol' },
  flashlight: { ...flashlight, about: 'Its lens is to +Z' },
  handgun: { ...handgun, about: 'A weapon' },
  'handgun-rounds': { ...handgunRounds, about: 'An open carton of cartridges' },
  'iron-door': { ...ironDoor, about: 'As `door`, with a barred hatch' },
  key: { ...key, about: 'It lies flat' },
  keypad: { ...keypad, about: 'A brass lock with four number drums. Its plate is 0.02 thick' },
  lever: { ...lever, about: 'It throws along Z' },
  lift: {
    ...lift,
    about:
      'Its deck is 1.6 × 0.1 × 1.6. Corner posts and a control box stand 1.35 above it, are stretched with it, and stop nothing',
  },
  logbook: { ...logbook, about: 'An open ledger, a pen and a candle, whose flame is at [-0.26, 0.14, -0.09]' },
  medicine: { ...medicine, about: 'The strongest medicine: a first-aid tin' },
  radio: { ...radio, about: 'A hand-held marine set' },
  raft: { ...raft, about: 'Planks lashed over oil drums' },
  shotgun: { ...shotgun, about: 'A weapon' },
  'shotgun-shells': { ...shotgunShells, about: 'An open carton of cartridges' },
  'sluice-key': { ...sluiceKey, about: 'An iron T with a square socket' },
  tin: { ...tin, about: 'A pastille tin with a bare underside. Its clip `open` lifts the lid' },
  tincture: { ...tincture, about: 'The weakest medicine: a brown bottle with one cross' },
  tonic: { ...tonic, about: 'The middling medicine: a blue bottle with two crosses' },
  trunk: { ...trunk, about: 'A steamer trunk' },
  valve: { ...valve, about: 'A sluice wheel on a pedestal. Its axle is 1 up' },
  'ward-key': { ...wardKey, about: 'A steel key with a red tag' },
};
