import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

const inFolders = (...folders) => folders.map((folder) => `src/${folder}/**/*.ts`);
const SIMULATION = ['math', 'depth', 'schema', 'actors', 'systems', 'world'];
const PORTABLE = [...SIMULATION, 'formats', 'threads', 'kit', 'animation', 'project', 'light', 'check'];

// A `default` that quietly does nothing is how a checker comes to pass a game that cannot be finished.
const NO_DEFAULT_FOR_A_KIND = {
  selector: 'SwitchStatement[discriminant.property.name=/^(do|behaviour)$/] > SwitchCase[test=null]',
  message: 'List every action or behaviour, so that the compiler names a new one.',
};

// The language leaves the last bits of these to each browser, and a replay would drift.
const INEXACT_MATH = 'sin cos tan asin acos atan atan2 sinh cosh tanh exp expm1 log log2 log10 log1p pow hypot cbrt';
const HOST_GLOBALS = 'window document navigator fetch localStorage performance Date process Buffer setTimeout';

export default defineConfig(
  { ignores: ['dist', 'lib', '.cache'] },
  js.configs.recommended,
  typescript.configs.strict,
  { linterOptions: { reportUnusedDisableDirectives: 'error' }, rules: { eqeqeq: 'error' } },
  {
    files: ['src/**/*.{ts,tsx}', 'library/**/*.ts', 'bench/**/*.ts', 'tools/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
      '@typescript-eslint/no-unsafe-return': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
      'no-restricted-syntax': ['error', NO_DEFAULT_FOR_A_KIND],
    },
  },
  {
    files: ['test/**/*.ts'],
    ignores: ['test/support/page.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: "CallExpression[callee.name='launchChromium'], ImportDeclaration[source.value='playwright-core']",
          message: 'Use useChromium or useBrowser, which fail a test on an error in its pages.',
        },
      ],
    },
  },
  {
    files: [...inFolders(...PORTABLE), 'library/**/*.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              group: ['@babylonjs/*', 'node:*'],
              message: 'This code runs the same in a page, a worker and Node: pass in what it needs.',
            },
          ],
        },
      ],
      'no-restricted-globals': ['error', ...HOST_GLOBALS.split(' ')],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Use a seeded stream.' }],
    },
  },
  {
    files: inFolders(...SIMULATION),
    rules: {
      'no-restricted-properties': [
        'error',
        ...['random', ...INEXACT_MATH.split(' ')].map((property) => ({
          object: 'Math',
          property,
          message: 'It may differ between browsers: use src/math.',
        })),
      ],
      'no-restricted-syntax': [
        'error',
        NO_DEFAULT_FOR_A_KIND,
        { selector: "[operator='**'], [operator='**=']", message: 'It may differ between browsers: multiply.' },
      ],
    },
  },
);
