import { DECALS } from '../../../art/decals';
import { PIECES } from '../../../art/pieces';
import type { Game } from '../../../world/schema/game';
import { objectPlan } from '../../../world/schema/objects';
import { SOUNDS } from '../../../world/schema/soundNames';
import { NEW_ITEMS } from '../model/blanks';
import { variantsOf } from '../model/schemas';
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

/** What a tool offers. The first is chosen until another is. */
export function paletteOf(tool: ToolName, game: Game): string[] {
  switch (tool) {
    case 'room':
      return Object.keys(ROOM_LOOKS);
    case 'prop':
      return [...new Set([...FIRST_PROPS, ...Object.keys(PIECES).sort()])];
    case 'decal':
      return Object.keys(DECALS);
    case 'enemy':
      return Object.keys(game.enemies);
    case 'pickup':
      return [...NEW_ITEMS.keys(), ...Object.keys(game.items)];
    case 'sound':
      return [...SOUNDS.loops, ...Object.keys(game.sounds)];
    case 'object':
      return [...(variantsOf(objectPlan)?.options.keys() ?? [])].filter((type) => !(type in TOOLS) || type === 'prop');
    default:
      return [];
  }
}
