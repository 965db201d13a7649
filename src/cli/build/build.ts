// `lowwater build`: lights and paints levels.
import { availableParallelism } from 'node:os';
import { InputError } from '../../formats/InputError';
import { TooManyCharts } from '../../light/levels/budget';
import { DRAFT, FINAL, type Grade } from '../../light/levels/model';
import { CAMPAIGN_FOLDER } from '../files';
import { kilobytes, warningLine } from '../wording';
import { inspect, replaceFile } from './builtFile';
import { findTargets } from './findTargets';
import { Progress, type Output } from './Progress';
import { hashOf } from './sourceHash';
import type { Target } from './target';
import { ThreadPool } from './threadPool';

export interface BuildOptions {
  /** Coarse and quick. A later full build replaces it. */
  draft?: boolean;
  /** Builds even what is up to date. */
  force?: boolean;
  /** One for each core unless given. It never changes the result. */
  workers?: number;
  signal?: AbortSignal;
  /** Where results and progress go: standard output and standard error unless given. */
  results?: Output;
  progress?: Output;
}

/** `path` is a game's folder or one level file. */
export async function build(path: string | undefined, options: BuildOptions = {}): Promise<void> {
  const {
    workers = availableParallelism(),
    signal,
    results = process.stdout,
    progress: log = process.stderr,
  } = options;
  if (!Number.isInteger(workers) || workers < 1) throw new RangeError('a build needs at least one worker');
  const grade = options.draft ? DRAFT : FINAL;

  const stale: Target[] = [];
  for (const target of await findTargets(path ?? CAMPAIGN_FOLDER)) {
    for (const warning of target.warnings ?? []) log.write(`${warningLine(warning)}\n`);
    const reason = target.needless ?? (await reasonToSkip(target, grade, options.force ?? false));
    if (reason) results.write(`${target.output}: ${reason}\n`);
    else stale.push(target);
  }

  const progress = new Progress(log);
  const pool = new ThreadPool(workers, { signal, onProgress: (...state) => progress.update(...state) });
  try {
    for (const target of stale) {
      const started = performance.now();
      pool.start();
      progress.begin(target.name);
      const bytes = await target.make(grade, pool, sourceHashOf(target, grade)).catch((error: unknown) => {
        throw error instanceof TooManyCharts ? new InputError(target.name, error.message) : error;
      });
      signal?.throwIfAborted();
      await replaceFile(target.output, bytes);
      progress.end();
      const seconds = ((performance.now() - started) / 1000).toFixed(1);
      results.write(`${target.output}: ${options.draft ? 'drafted' : 'built'}, ${kilobytes(bytes)} in ${seconds} s\n`);
    }
  } finally {
    progress.end();
    await pool.close();
  }
}

const sourceHashOf = (target: Target, grade: Grade): string => hashOf(target.inputs, JSON.stringify(grade));

async function reasonToSkip(target: Target, grade: Grade, force: boolean): Promise<string | undefined> {
  const existing = await inspect(target.output);
  if (existing.foreign) {
    if (target.yieldsToMaker) return 'kept, since lowwater build did not write it';
    throw new InputError(target.output, 'lowwater build did not write this file and will not replace it; move it away');
  }
  const isCurrent = [grade, FINAL].some((good) => existing.sourceHash === sourceHashOf(target, good));
  return isCurrent && !force ? 'up to date' : undefined;
}
