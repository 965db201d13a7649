// One thread of the pool.
import { parentPort } from 'node:worker_threads';
import { CAST } from '../../art/cast';
import { THINGS } from '../../art/things';
import { paintFigureTask } from '../../light/levels/figure';
import { paintThingTask } from '../../light/levels/thing';
import { LEVEL_TASKS, serveTasks } from '../../light/serveTasks';

const tasks = [...LEVEL_TASKS, paintThingTask(THINGS), paintFigureTask(CAST)];

parentPort?.on(
  'message',
  serveTasks(tasks, (reply) => parentPort?.postMessage(reply)),
);
