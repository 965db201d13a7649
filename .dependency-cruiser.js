// Which way imports run, types included. docs/contributor/architecture.md says what each folder holds.
const LAYERS = [
  ...['math', 'depth', 'formats', 'threads', 'schema', 'actors', 'systems', 'world', 'kit', 'animation', 'project'],
  ...['light', 'check', 'text', 'platform', 'view', 'audio', 'input', 'ui', 'scenes', 'editor', 'cli'],
];
const ENTRY_POINTS = ['^src/main\\.ts$', '^src/cli/', '\\.worker\\.ts$'];

const folders = (names) => `^src/(${names.join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    ...LAYERS.map((layer, index) =>
      forbid(
        'upward-import',
        { path: `^src/${layer}/` },
        { path: '^src/', pathNot: folders(LAYERS.slice(0, index + 1)) },
      ),
    ),
    forbid('folder-with-no-place-in-the-order', { path: '^src/[^/]+/', pathNot: folders(LAYERS) }, {}),
    forbid('library-outside-an-entry-point', { path: '^src/', pathNot: ENTRY_POINTS }, { path: '^library/' }),
    forbid('library-above-the-engine', { path: '^library/' }, { path: folders(LAYERS.slice(LAYERS.indexOf('input'))) }),
    forbid('import-cycle', {}, { circular: true }),
  ],
  options: { includeOnly: '^(src|library)/', tsPreCompilationDeps: true, tsConfig: { fileName: 'tsconfig.json' } },
};
