import { expect } from 'chai';
import { wrap } from 'comlink';
import { ThreadPool } from '../../src/cli/build/threadPool';
import { InputError } from '../../src/formats/InputError';
import { TaskRunner } from '../../src/light/TaskRunner';
import { WorkerPool } from '../../src/light/WorkerPool';
import { serveCalls } from '../../src/threads/Thread';

const THROWN = {
  input: new InputError('levels/hall.obj', 'it has no floor'),
  bug: new RangeError('out of charts', { cause: new Error('too many') }),
};
const scale = {
  name: 'scale',
  prepare: (factor) => (job) => {
    if (job in THROWN) throw THROWN[job];
    return job === 'endless' ? new Promise(() => undefined) : job * factor;
  },
};

/** Its threads are message channels, so all that crosses is cloned as it would be. */
function poolOfTwo(options = {}) {
  const crashes = [];
  const pool = new WorkerPool(
    2,
    () => {
      const { port1, port2 } = new MessageChannel();
      serveCalls(new TaskRunner([scale]), port2);
      crashes.push(new AbortController());
      return { api: wrap(port1), crashed: crashes.at(-1).signal, end: async () => port1.close() };
    },
    options,
  );
  return { pool, crashes, errorOf: (...jobs) => pool.run(scale, 1, jobs).catch((error) => error) };
}

describe('a pool of threads', () => {
  it('gives results in the order of the jobs, and works again after a job has failed', async () => {
    const { pool, errorOf } = poolOfTwo();
    await errorOf(1, 'bug', 2, 3);
    expect(await pool.run(scale, 10, [1, 2, 3, 4, 5])).to.deep.equal([10, 20, 30, 40, 50]);
    await pool.close();
  });

  it("keeps an input error's class, file and reason, and any other error's cause and stack", async () => {
    const { errorOf } = poolOfTwo();
    expect(await errorOf('input'))
      .to.be.instanceOf(InputError)
      .and.include({ file: 'levels/hall.obj', reason: 'it has no floor' });
    expect(await errorOf('bug'))
      .to.be.instanceOf(RangeError)
      .and.nested.include({ stack: THROWN.bug.stack, 'cause.message': 'too many' });
  });

  it('rejects in mid-job when it is cancelled, or when a thread dies', async () => {
    const stop = new AbortController();
    const cancelled = poolOfTwo({ signal: stop.signal, onProgress: () => stop.abort('cancelled') });
    expect(await cancelled.errorOf('endless', 1)).to.equal('cancelled');
    expect(await cancelled.errorOf(1)).to.equal('cancelled');
    const { crashes, errorOf } = poolOfTwo({ onProgress: () => crashes[0].abort('died') });
    expect(await errorOf('endless', 1)).to.equal('died');
  });

  it("hears an error from one of Node's own threads", async () => {
    const error = await new ThreadPool(1).run(scale, 1, [1]).catch((thrown) => thrown);
    expect(error.message).to.equal('no worker knows the task "scale"');
  });
});
