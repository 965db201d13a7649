import type { PlayControl } from '../bindings';

/** Strokes on a grid of 24, as the `d` of an SVG path. Only the controls named here get a button. */
export const ICONS = {
  // An open hand.
  action:
    'M8 13V5.5a1.4 1.4 0 0 1 2.8 0V11M10.8 5.5V4a1.4 1.4 0 0 1 2.8 0v7M13.6 5.5a1.4 1.4 0 0 1 2.8 0v6M16.4 8a1.4 1.4 0 0 1 2.8 0v7c0 4-2.4 6.5-6 6.5-2.6 0-4.2-1.1-5.4-3.1L4.6 13a1.4 1.4 0 0 1 2.3-1.5L8 13',
  // A ring sight.
  aim: 'M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14M12 2v6M12 16v6M2 12h6M16 12h6',
  // A runner.
  run: 'M15.5 2.8a1.7 1.7 0 1 0 0 3.4 1.7 1.7 0 0 0 0-3.4M6.5 10.5l3-2.5 4 .5 2.5 3.5h3.5M13.5 8.5 11 14l4 2.5-1 5M11 14l-2 3.5H4',
  // A hairpin bend.
  quickTurn: 'M17 20V9.5a5 5 0 0 0-10 0V18M3.5 14.5 7 18.5l3.5-4',
  // Two cartridges.
  reload:
    'M6 20V9c0-2.5 1-4 2.25-5.5C9.5 5 10.5 6.5 10.5 9v11zM6 10h4.5M13.5 20V9c0-2.5 1-4 2.25-5.5C17 5 18 6.5 18 9v11zM13.5 10H18',
  // A torch and its beam.
  flashlight: 'M2.5 10h8l3.5-2.5h1.5v9H14L10.5 14h-8zM18.5 12H22M18.5 8.5l3-2M18.5 15.5l3 2',
  // A satchel.
  inventory: 'M4 8h16v12H4zM9 8V4.5h6V8M4 13.5h6.5M13.5 13.5H20M10.5 12h3v4h-3z',
  // A sheet folded in three.
  map: 'M3 6.5 9 4l6 2.5L21 4v13.5L15 20l-6-2.5L3 20zM9 4v13.5M15 6.5V20',
  // A cine camera.
  camera: 'M3 7h12v10H3zM15 10.5l6-3v9l-6-3',
  pause: 'M9 5v14M15 5v14',
} satisfies Partial<Record<PlayControl, string>>;

export type TouchButton = keyof typeof ICONS;

export const TOUCH_BUTTONS = Object.keys(ICONS) as TouchButton[];

/** A muzzle flash, which takes the hand's place while a weapon is raised. */
export const FIRE_ICON = 'M12 2.5l2 6 5.5-3-3 5.5 5 2-5.5 1.5 2 6-5-3.5-2.5 4.5-1-5.5-6 2 4-5-4.5-3.5 6 .5z';

export const STICK_ICON = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8';

export const ICON_BOX = '0 0 24 24';
