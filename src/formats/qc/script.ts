// What a QC file asks for, before any of the files that it names is read.
import type { Refuse } from '../importing/faults';
import { DEFAULT_FPS } from '../importing/limits';
import { UNADJUSTED, type Adjustment } from '../importing/placement';
import type { RenderMode } from '../importing/textures';
import type { Sequence } from '../smd/assemble';
import type { Words } from './Words';

export interface QcScript {
  /** For each part of the body, the files to choose from. A choice of nothing is undefined. */
  parts: (FileMention | undefined)[][];
  sequences: ScriptedSequence[];
  /** Source names a clip's file with `$animation`, and uses that name in a `$sequence`. */
  animations: Map<string, ScriptedSequence>;
  /** Where SMD files are, and where textures are, from the QC's own folder. */
  folders: string[];
  textureFolders: string[];
  renderModes: Map<string, RenderMode>;
  /** As it stands so far. */
  adjustment: Adjustment;
  /** As it stood at the first sequence, so that the model rests where that has it. */
  restAdjustment?: Adjustment;
}

export interface FileMention {
  path: string;
  refuse: Refuse;
}

export type ScriptedSequence = Omit<Sequence, 'blends'> & { paths: string[] };

const SCALE = { lowest: 1e-4, highest: 1e4 };

export const emptyScript = (): QcScript => ({
  parts: [],
  sequences: [],
  animations: new Map(),
  folders: [],
  textureFolders: [],
  renderModes: new Map(),
  adjustment: UNADJUSTED,
});

export const newSequence = (name: string, { adjustment }: QcScript, { refuse }: Words): ScriptedSequence => ({
  name,
  paths: [],
  fps: DEFAULT_FPS,
  loop: false,
  events: [],
  adjustment,
  refuse,
});

export const readMention = (words: Words): FileMention => ({ path: words.text('an SMD file'), refuse: words.refuse });

export function readScale(words: Words, script: QcScript): void {
  const scale = words.number('a factor');
  if (scale < SCALE.lowest || scale > SCALE.highest) {
    words.refuse(`a scale of ${scale} is not between ${SCALE.lowest} and ${SCALE.highest}`);
  }
  script.adjustment = { ...script.adjustment, scale };
}
