import { expect } from 'chai';

/** For one case, on however slow a machine. They catch a loop or an allocation that the input has sized. */
const CAPS = { seconds: 60, bytes: 1.5e9 };

const peakBytes = () => process.resourceUsage().maxRSS * 1024;

/** What a fuzzed case returns or throws. It fails if the case takes too much of the processor or of memory. */
export async function capped(seed, attempt) {
  const [began, held, peak] = [process.cpuUsage(), process.memoryUsage.rss(), peakBytes()];
  const outcome = await Promise.resolve()
    .then(attempt)
    .catch((error) => error);
  // A new peak counts though it has been freed since.
  const most = peakBytes() > peak ? peakBytes() : process.memoryUsage.rss();
  expect(process.cpuUsage(began).user / 1e6, `seconds for seed ${seed}`).to.be.below(CAPS.seconds);
  expect(most - held, `bytes for seed ${seed}`).to.be.below(CAPS.bytes);
  return outcome;
}
