import { InputError } from '../formats/InputError';
import type { Vec3 } from '../math/vector';

export interface Finding {
  /** From the game's folder. */
  file: string;
  /** Inside the file, as in `objects[2].key`. Empty for the file as a whole. */
  path: string;
  cause: string;
  /** In the level that `file` is. */
  position?: Vec3;
  /** The game can be played and finished in spite of it. */
  isWarning?: boolean;
  /** What a player does, from the start of the game, to meet it. */
  steps?: string[];
}

/** A finding whose file is known from where it was found. */
export type Fault = Omit<Finding, 'file'>;

const PATH_AND_CAUSE = /^(\w+(?:\[\d+\]|\.[\w-]+)+|grid): (.*)$/s;

export const inFile = (file: string, faults: Fault[]): Finding[] => faults.map((fault) => ({ file, ...fault }));

/** Any other error is our own fault, and is thrown on. */
export function findingOf(error: unknown): Finding {
  if (!(error instanceof InputError)) throw error;
  const [, path = '', cause = error.reason] = PATH_AND_CAUSE.exec(error.reason) ?? [];
  return { file: error.file, path, cause };
}

/** Loaders' warnings start with a file's name. */
export function warningOf(text: string): Finding {
  const [file, ...rest] = text.split(': ');
  return { file, path: '', cause: rest.join(': '), isWarning: true };
}

export const describePoint = (point: Vec3): string =>
  `[${point.map((metres) => Number(metres.toFixed(1))).join(', ')}]`;
