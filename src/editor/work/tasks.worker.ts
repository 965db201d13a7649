// One thread of the page's pool.
import { PIECES } from '../../../library/pieces';
import { levelTasks, TaskRunner } from '../../light/TaskRunner';
import { serveCalls } from '../../threads/Thread';

serveCalls(new TaskRunner(levelTasks(PIECES)));
