import { DECALS } from '../../kit/decals';
import type { Game } from '../../schema/game';
import { NEW_ITEMS } from '../model/blanks';
import { knownProps } from '../model/pieceShapes';
import { OBJECT_TYPES } from '../objectTypes';
import { doorway, gallery, room, ROOM_LOOKS, stairs, window } from './building';
import { decal, light, prop } from './dressing';
import * as playing from './playing';

const { spawn, enemy, pickup, door, teleporter, object, trigger, ending, camera, cameraZone, darkness, sound } =
  playing;

/** As the toolbox shows them. */
export const TOOL_GROUPS = {
  build: { room, doorway, window, stairs, gallery },
  dress: { prop, light, decal, sound },
  play: { spawn, door, teleporter, pickup, enemy, object, camera, trigger, darkness, ending },
};

export const TOOLS = { ...TOOL_GROUPS.build, ...TOOL_GROUPS.dress, ...TOOL_GROUPS.play, cameraZone };

export type ToolName = keyof typeof TOOLS | 'select';

/** What these make is part of the scenery, which a level with a mesh takes from the mesh alone. */
export const KIT_TOOLS: readonly string[] = [...Object.keys(TOOL_GROUPS.build), 'prop', 'decal'];

/** Shown first, since most rooms want them. */
const FIRST_PROPS = [
  'table',
  'chair',
  'bed',
  'shelves',
  'armchair',
  'wheelchair',
  'boxes',
  'painting',
  'sconce',
  'rug',
];

const PALETTES = {
  room: () => Object.keys(ROOM_LOOKS),
  prop: () => [...new Set([...FIRST_PROPS, ...Object.keys(knownProps()).sort()])],
  decal: () => Object.keys(DECALS),
  enemy: (game) => Object.keys(game.enemies),
  pickup: (game) => [...NEW_ITEMS.keys(), ...Object.keys(game.items)],
  sound: (game) => [...game.stock.sounds.ambiences, ...Object.keys(game.sounds)],
  // Some types have a tool of their own.
  object: () => Object.keys(OBJECT_TYPES).filter((type) => !(type in TOOL_GROUPS.play)),
} satisfies Partial<Record<ToolName, (game: Game) => string[]>>;

export type PaletteTool = keyof typeof PALETTES;

export const hasPalette = (tool: ToolName): tool is PaletteTool => tool in PALETTES;

/** What a tool offers. The first is chosen until another is. */
export const paletteOf = (tool: ToolName, game: Game): string[] => (hasPalette(tool) ? PALETTES[tool](game) : []);
