// One thread of the pool.
import { parentPort } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { CAST } from '../../../library/cast';
import { PIECES } from '../../../library/pieces';
import { THINGS } from '../../../library/things';
import { paintFigureTask } from '../../light/levels/figure';
import { paintThingTask } from '../../light/levels/thing';
import { levelTasks, TaskRunner } from '../../light/TaskRunner';
import { serveCalls } from '../../threads/Thread';

const tasks = [...levelTasks(PIECES), paintThingTask(THINGS), paintFigureTask(CAST)];

if (parentPort) serveCalls(new TaskRunner(tasks), nodeEndpoint(parentPort));
