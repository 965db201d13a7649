import type { StockSounds, VoiceTraits } from '../../src/schema/Stock';
import { SOUND_NAMES, SOUNDS, type SoundName, type VoiceName } from './names';

const VOICES: Record<VoiceName, VoiceTraits> = {
  drowned: {},
  crawler: { stride: 0.45 },
  hunter: { stride: 0.7 },
  spitter: {},
  keeper: { stride: 1, cryRange: 55, hitSound: 'hit-iron', chaseMusic: 'pursuit' },
};

/** Each is also the name of its model. */
const GUNS: readonly SoundName[] = ['handgun', 'shotgun', 'flare-pistol'];
const IRON = /iron|gate|steel|metal/;

export const sounds: StockSounds = {
  names: new Set(SOUND_NAMES),
  ambiences: SOUNDS.loops,
  music: SOUNDS.music,
  voices: VOICES,
  playerSpeaker: { pitch: 190, throat: 0.86, melody: 0.85, breath: 0.42, rasp: 0.12 },
  fallbackVoice: 'drowned',
  endingMusic: 'ending-desolate',
  ofWeapon: ({ swing, burn, pellets }, model) =>
    GUNS.find((gun) => gun === model) ??
    (swing ? 'swing' : burn ? 'flare-pistol' : pellets > 1 ? 'shotgun' : 'handgun'),
  ofDoor: (model = '') => (IRON.test(model) ? 'iron-door' : 'door'),
  floorOf: ({ prop, variant = 'road' }) => (prop === 'rug' ? 'carpet' : prop === 'ground' ? variant : undefined),
};
