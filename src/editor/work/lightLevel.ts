// Lights one level, as `lowwater build` does, on a pool of web workers.
import { InputError } from '../../formats/InputError';
import { parseJson, validate } from '../../formats/json';
import { openMesh } from '../../formats/openMesh';
import type { Grade } from '../../light/levels/model';
import { isBuilt } from '../../light/output/gltf';
import { kitLevelJob, meshLevelJob, type LevelJob } from '../../light/output/levelJobs';
import type { TaskRunner } from '../../light/TaskRunner';
import { WorkerPool } from '../../light/WorkerPool';
import { mustRead, type Host } from '../../project/Host';
import { findIn } from '../../project/levels/findIn';
import { builtFileOf, levelFileOf, LEVELS } from '../../project/levels/paths';
import { levelPlan } from '../../schema/level';
import { webThread, type Thread } from '../../threads/Thread';
import { canvasCodecs } from './canvasCodecs';

/** Each thread holds a copy of the scene. */
const MOST_THREADS = 8;
/** How far the bar has come when each of a build's tasks ends. */
const MILESTONES = [0, 0.45, 0.5, 0.8, 0.95];

export interface LightingOrder {
  id: string;
  grade: Grade;
}

const startThread = (): Thread<TaskRunner> =>
  webThread(new Worker(/* webpackChunkName: "editor-tasks" */ new URL('./tasks.worker.ts', import.meta.url)));

export async function lightLevel(
  host: Host,
  { id, grade }: LightingOrder,
  tellProgress: (share: number) => void,
): Promise<Uint8Array | undefined> {
  const begun: string[] = [];
  const onProgress = (task: string, done: number, total: number): void => {
    if (!begun.includes(task)) begun.push(task);
    const [from, to = from] = MILESTONES.slice(Math.min(begun.length, MILESTONES.length) - 1);
    tellProgress(from + ((to - from) * done) / total);
  };
  // One core is left to the page.
  const pool = new WorkerPool(Math.min(MOST_THREADS, Math.max(1, navigator.hardwareConcurrency - 1)), startThread, {
    onProgress,
  });
  try {
    pool.start();
    const job = await jobFor(host, id);
    return job.needless === undefined ? await job.make(grade, pool, canvasCodecs(host.decoders)) : undefined;
  } finally {
    await pool.close();
  }
}

async function jobFor(host: Host, id: string): Promise<LevelJob> {
  const [file, output] = [levelFileOf(id), builtFileOf(id)];
  const written = parseJson(file, await mustRead(host, file)) as object;
  const source = { file, written, plan: validate(file, written, levelPlan) };
  const inTheWay = await host.read(output);
  if (inTheWay?.length && !isBuilt(inTheWay)) {
    throw new InputError(
      output,
      'Low Water did not build this file, and will not replace it with the lit level; rename it',
    );
  }
  const find = findIn(host);
  if (source.plan.mesh === undefined)
    return kitLevelJob(source, (path) => find(LEVELS + path), await host.library.loadProps());
  const name = LEVELS + source.plan.mesh;
  return meshLevelJob(
    source,
    await openMesh({ name, bytes: await mustRead(host, name) }, { decoders: host.decoders, find }),
  );
}
