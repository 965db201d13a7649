import { InputError } from '../src/formats/InputError';
import type { Report } from './Report';

const NAMES = ['collision', 'horde', 'frame', 'light', 'crowd', 'load'];

const [name, ...args] = process.argv.slice(2).filter((word) => word !== '--json');
if (!NAMES.includes(name)) {
  console.error(`Usage: npm run -s bench -- ${NAMES.join('|')} [--json]`);
  process.exit(2);
}

// Libraries greet on standard output, which must hold the report alone.
const print = console.log;
console.log = console.error;
try {
  const { run } = (await import(`./${name}.ts`)) as { run(args: string[]): Promise<Report> };
  print(JSON.stringify(await run(args), null, process.argv.includes('--json') ? 0 : 2));
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
