// One thread of the page's pool.
import { LEVEL_TASKS, TaskRunner } from '../../../light/TaskRunner';
import { serveCalls } from '../../../threads/Thread';

serveCalls(new TaskRunner(LEVEL_TASKS));
