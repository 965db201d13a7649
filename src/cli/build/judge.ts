import { contentHash } from '../../formats/contentHash';
import { InputError } from '../../formats/InputError';
import { FINAL, type Grade } from '../../light/levels/model';
import { inspect } from './builtFile';
import type { Target } from './target';

/** Why a file is left as it is, or else the key to write in it. */
export type Verdict = { skipped: string } | { key: string };

export const UP_TO_DATE = 'up to date';

/** Whether a target must be built. A full build serves where a draft is asked for. */
export async function judge(target: Target, grade: Grade, force = false): Promise<Verdict> {
  if (target.needless) return { skipped: target.needless };
  const existing = await inspect(target.output);
  if (existing.foreign) {
    if (target.yieldsToMaker) return { skipped: 'kept, since lowwater build did not write it' };
    throw new InputError(target.output, 'lowwater build did not write this file and will not replace it; move it away');
  }
  const inputs = await target.key();
  const keyAt = (each: Grade): string => contentHash([inputs, JSON.stringify(each)]);
  const isCurrent = [grade, FINAL].some((each) => existing.bakeKey === keyAt(each));
  return isCurrent && !force ? { skipped: UP_TO_DATE } : { key: keyAt(grade) };
}
