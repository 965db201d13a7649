// The synthesiser's sounds, listed apart from it so that the checker and the editor can know them.

export const SURFACES = ['wood', 'stone', 'tile', 'carpet', 'metal', 'gravel', 'mud', 'water'] as const;
export const ACOUSTICS = ['open', 'street', 'room', 'corridor', 'hall', 'baths', 'cistern'] as const;
export const VOICES = ['drowned', 'crawler', 'hunter', 'spitter', 'keeper'] as const;
export const CRIES = ['idle', 'alert', 'wind-up', 'attack', 'hurt', 'death', 'step'] as const;

export type Surface = (typeof SURFACES)[number];
export type Acoustic = (typeof ACOUSTICS)[number];
export type Voice = (typeof VOICES)[number];
export type Cry = (typeof CRIES)[number];

export const SOUNDS = {
  steps: [...SURFACES.map((surface) => `step-${surface}` as const), 'wade'],
  weapons: [
    ...(['handgun', 'handgun-reload', 'handgun-casing', 'shotgun', 'shotgun-reload', 'shotgun-casing'] as const),
    ...(['flare-pistol', 'flare-pistol-reload', 'ignite', 'dry-fire', 'cock', 'swing', 'stamp', 'bite'] as const),
    ...(['hit-wall', 'hit-wood', 'hit-flesh', 'hit-iron', 'hook-wall', 'hook-flesh', 'body-fall', 'spit'] as const),
  ],
  creatures: VOICES.flatMap((voice) => CRIES.map((cry) => `${voice}-${cry}` as const)),
  ines: ['ines-hurt', 'ines-gasp', 'ines-struggle', 'ines-death', 'heartbeat'],
  things: [
    ...(['door-open', 'door-close', 'iron-door-open', 'iron-door-close', 'locked', 'unlock', 'car'] as const),
    ...(['crate-break', 'lever', 'valve', 'trunk', 'take', 'drop', 'paper', 'medicine', 'combine', 'switch'] as const),
  ],
  menus: ['menu-move', 'menu-confirm', 'menu-cancel', 'menu-refuse', 'menu-page', 'menu-save'],
  scares: [
    ...(['sting', 'knocking', 'glass', 'telephone', 'bell', 'piano', 'scream', 'creak', 'slam', 'splash'] as const),
    ...([
      'thunder',
      'music-box',
      'wheels',
      'foghorn',
      'drip',
      'whisper',
      'pipes',
      'buoy',
      'toll',
      'battering',
    ] as const),
  ],
  loops: [
    ...(['wind', 'draught', 'rain', 'rain-on-roof', 'sea', 'lapping', 'drips', 'room-tone', 'depths'] as const),
    ...(['hum', 'clock', 'pump', 'tide', 'lift', 'push', 'fire', 'radio-static', 'radio-voice'] as const),
  ],
  music: ['title', 'safe', 'dread', 'pursuit', 'ending-desolate', 'ending-consoling', 'silence'],
} as const;

export type SoundGroup = keyof typeof SOUNDS;
export type SoundIn<Group extends SoundGroup> = (typeof SOUNDS)[Group][number];
export type BuiltInSound = SoundIn<SoundGroup>;

export const BUILT_IN_SOUNDS: readonly BuiltInSound[] = Object.values(SOUNDS).flat();

const BUILT_IN = new Set<string>(BUILT_IN_SOUNDS);
export const isBuiltInSound = (name: string): name is BuiltInSound => BUILT_IN.has(name);

/** `files` is a game's `sounds`. */
export const hasSound = (files: Record<string, unknown>, name: string): boolean =>
  isBuiltInSound(name) || Object.hasOwn(files, name);

/** Whether a field that names a sound may hold this. A voice, such as "hunter", stands for its cries. */
export const isSoundName = (files: Record<string, unknown>, name: string): boolean =>
  hasSound(files, name) || CRIES.some((cry) => hasSound(files, `${name}-${cry}`));
