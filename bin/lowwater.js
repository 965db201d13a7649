#!/usr/bin/env node
import { register } from 'tsx/esm/api';

// A tsconfig.json in the maker's own folder has nothing to do with our source.
register({ tsconfig: false });
await import('../src/cli/main.ts');
