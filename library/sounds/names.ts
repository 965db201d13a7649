// The synthesiser's sounds, listed apart from it so that the page, the checker and the editor can know them.
import { CRIES, PLAYER_CRIES, STANDARD_SOUNDS as STANDARD } from '../../src/schema/soundNames';

export const VOICES = ['drowned', 'crawler', 'hunter', 'spitter', 'keeper'] as const;
export type VoiceName = (typeof VOICES)[number];

export const SOUNDS = {
  scares: [
    ...(['sting', 'knocking', 'glass', 'telephone', 'bell', 'piano', 'scream', 'creak', 'thunder'] as const),
    ...(['music-box', 'wheels', 'foghorn', 'whisper', 'buoy'] as const),
    ...STANDARD.scares,
  ],
  steps: STANDARD.steps,
  weapons: [
    ...(['handgun', 'shotgun', 'shotgun-reload', 'flare-pistol', 'flare-pistol-reload', 'hit-iron'] as const),
    ...STANDARD.weapons,
  ],
  creatures: VOICES.flatMap((voice) => CRIES.map((cry) => `${voice}-${cry}` as const)),
  player: [...PLAYER_CRIES.map((cry) => `ines-${cry}` as const), ...STANDARD.player],
  things: [...STANDARD.things, 'iron-door-open', 'iron-door-close', 'tine'],
  menus: STANDARD.menus,
  loops: [...STANDARD.loops, 'rain-on-roof', 'hum', 'clock', 'pump'],
  music: [...STANDARD.music, 'dread', 'ending-desolate', 'ending-consoling'],
} as const satisfies Record<keyof typeof STANDARD | 'creatures', readonly string[]>;

export type SoundGroup = keyof typeof SOUNDS;
export type SoundIn<Group extends SoundGroup> = (typeof SOUNDS)[Group][number];
export type SoundName = SoundIn<SoundGroup>;

export const SOUND_NAMES: readonly SoundName[] = Object.values(SOUNDS).flat();

/** These join end to start, and are the long ones. */
export const LOOPING: readonly string[] = [...SOUNDS.loops, ...SOUNDS.music];
