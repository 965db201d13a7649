// The sounds that the engine asks for by itself, each for one kind of happening. A library has them all, and more.

export const SURFACES = ['wood', 'stone', 'tile', 'carpet', 'metal', 'gravel', 'mud', 'water'] as const;
export const ACOUSTICS = ['open', 'street', 'room', 'corridor', 'hall', 'baths', 'cistern'] as const;
/** A voice's sounds are its name and one of these, such as "wolf-alert". */
export const CRIES = ['idle', 'alert', 'wind-up', 'attack', 'hurt', 'death', 'step'] as const;
export const PLAYER_CRIES = ['hurt', 'gasp', 'struggle', 'death'] as const;

export type StepSurface = (typeof SURFACES)[number];
export type Acoustic = (typeof ACOUSTICS)[number];
export type Cry = (typeof CRIES)[number];
export type PlayerCry = (typeof PLAYER_CRIES)[number];

export const STANDARD_SOUNDS = {
  steps: [...SURFACES.map((surface) => `step-${surface}` as const), 'wade'],
  weapons: [
    ...(['handgun-reload', 'handgun-casing', 'shotgun-casing', 'ignite', 'dry-fire', 'cock', 'swing'] as const),
    ...([
      'hit-wall',
      'hit-wood',
      'hit-flesh',
      'hook-wall',
      'hook-flesh',
      'stamp',
      'bite',
      'body-fall',
      'spit',
    ] as const),
  ],
  player: ['heartbeat'],
  things: [
    ...(['door-open', 'door-close', 'locked', 'unlock', 'car', 'crate-break', 'lever', 'valve', 'trunk'] as const),
    ...(['take', 'drop', 'paper', 'medicine', 'combine', 'switch'] as const),
    ...(['detent', 'slide', 'throw', 'seat', 'trip'] as const),
  ],
  menus: ['menu-move', 'menu-confirm', 'menu-cancel', 'menu-refuse', 'menu-page', 'menu-save'],
  scares: ['slam', 'splash', 'drip', 'pipes', 'toll', 'battering'],
  loops: [
    ...(['wind', 'draught', 'rain', 'sea', 'lapping', 'drips', 'room-tone', 'depths'] as const),
    ...(['tide', 'lift', 'push', 'fire', 'radio-static', 'radio-voice'] as const),
  ],
  music: ['title', 'safe', 'pursuit', 'silence'],
} as const;

export type StandardSound = (typeof STANDARD_SOUNDS)[keyof typeof STANDARD_SOUNDS][number];

/** What a game can be asked about its sounds. */
interface Sounding {
  sounds: Record<string, unknown>;
  stock: { sounds: { names: ReadonlySet<string> } };
}

export const hasSound = ({ sounds, stock }: Sounding, name: string): boolean =>
  stock.sounds.names.has(name) || Object.hasOwn(sounds, name);

/** Whether a field that names a sound may hold this. A voice stands for its cries, and a door's sound for its two. */
export const isSoundName = (game: Sounding, name: string): boolean =>
  hasSound(game, name) || [...CRIES, ...PLAYER_CRIES, 'open'].some((part) => hasSound(game, `${name}-${part}`));
