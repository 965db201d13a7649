// `lowwater build`: lights and paints levels.
import { availableParallelism } from 'node:os';
import { InputError } from '../../formats/InputError';
import { TooManyCharts } from '../../light/levels/budget';
import { DRAFT, FINAL } from '../../light/levels/model';
import { CAMPAIGN_FOLDER } from '../files';
import { kilobytes, warningLine } from '../wording';
import { replaceFile } from './builtFile';
import { findTargets } from './findTargets';
import { judge } from './judge';
import { BuildProgress, type Output } from './BuildProgress';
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

  const stale: [Target, key: string][] = [];
  for (const target of await findTargets(path ?? CAMPAIGN_FOLDER)) {
    for (const warning of target.warnings ?? []) log.write(`${warningLine(warning)}\n`);
    signal?.throwIfAborted();
    const verdict = await judge(target, grade, options.force);
    if ('skipped' in verdict) results.write(`${target.output}: ${verdict.skipped}\n`);
    else stale.push([target, verdict.key]);
  }

  const progress = new BuildProgress(log);
  const pool = new ThreadPool(workers, { signal, onProgress: (...state) => progress.update(...state) });
  try {
    for (const [target, key] of stale) {
      const started = performance.now();
      pool.start();
      progress.begin(target.name);
      const bytes = await target.make(grade, pool, key).catch((error: unknown) => {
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
