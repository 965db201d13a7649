// One thread of the page's pool.
import { LEVEL_TASKS, serveTasks, type Request } from '../../../light/serveTasks';

const handle = serveTasks(LEVEL_TASKS, (reply) => postMessage(reply));

addEventListener('message', ({ data }: MessageEvent<Request>) => handle(data));
