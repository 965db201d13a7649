// Mocha runs these once, around all of its processes.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compile } from '../../tools/make.js';

let scratch;

export function mochaGlobalSetup() {
  compile();
  // Mocha kills the processes that it has started, so they cannot clear up after themselves.
  scratch = process.env.TMPDIR = mkdtempSync(join(tmpdir(), 'lowwater-'));
}

export function mochaGlobalTeardown() {
  rmSync(scratch, { recursive: true, force: true });
}
