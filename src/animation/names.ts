// Finds the clip or bone for a role: by the game's table, or else by the names that riggers commonly use.
import { InputError } from '../formats/InputError';
import { GAME_FILE } from '../schema/game';
import type { BoneRole, ClipRole, ModelPlan } from '../schema/models';
import type { Bone, Clip, Rig } from './Rig';

/** A model's row in game.json, and what to call it in an error. */
export interface Naming extends Pick<ModelPlan, 'clips' | 'bones'> {
  label: string;
}

export const NO_NAMING: Naming = { label: 'the model', clips: {}, bones: {} };

/** Tried in order, after the role's own name. */
const CLIP_NAMES: Partial<Record<ClipRole, string[]>> = {
  walk: ['shamble'],
  limp: ['shamble-drag'],
  aim: ['aim-handgun-level'],
  fire: ['fire-handgun', 'shoot'],
  reload: ['reload-handgun'],
  lunge: ['attack', 'punch'],
  hurt: ['flinch', 'hit'],
  die: ['death'],
};

/** Against a name in lower case, with all but letters and digits removed. */
const BONE_NAMES: Record<BoneRole, RegExp[]> = {
  root: [/^root$/],
  spine: [/spine/, /torso|chest/],
  head: [/head$/, /neck/],
  hand: [/^grip$/, /(r|right)hand$|hand(r|right)$/],
  leftFoot: [/(l|left)foot$|foot(l|left)$/],
  rightFoot: [/(r|right)foot$|foot(r|right)$/],
};

export function findClip({ clips }: Rig, role: ClipRole, { label, clips: given }: Naming): Clip | undefined {
  const name = given[role];
  if (name !== undefined) return clips[mustFind(clips, name, `${label}.clips.${role}`, 'clip')];
  const guesses = [role, ...(CLIP_NAMES[role] ?? [])];
  const patterns = [
    ...guesses.map((guess) => `^${guess}$`),
    // Exporters add to a name, as in "Armature|Walk" and "run_root.001".
    ...guesses.map((guess) => `(^|\\|)${guess}([^a-z-]|$)`),
  ];
  return patterns.flatMap((pattern) => clips.filter((clip) => new RegExp(pattern, 'i').test(clip.name))).at(0);
}

export function findBone({ bones }: Rig, role: BoneRole, { label, bones: given }: Naming): number | undefined {
  const name = given[role];
  if (name !== undefined) return mustFind(bones, name, `${label}.bones.${role}`, 'bone');
  return guessBone(bones, BONE_NAMES[role]);
}

export const findLeftHand = ({ bones }: Rig): number | undefined => guessBone(bones, [/(l|left)hand$|hand(l|left)$/]);

function guessBone(bones: Bone[], patterns: RegExp[]): number | undefined {
  const plain = bones.map((bone) => bone.name.toLowerCase().replace(/[^a-z0-9]/g, ''));
  return patterns.map((pattern) => plain.findIndex((each) => pattern.test(each))).find((bone) => bone >= 0);
}

function mustFind(list: { name: string }[], name: string, path: string, what: string): number {
  const index = list.findIndex((each) => each.name === name);
  if (index >= 0) return index;
  const names = list.map((each) => each.name).join(', ') || 'none';
  throw new InputError(GAME_FILE, `${path}: the model has no ${what} "${name}"; it has ${names}`);
}
