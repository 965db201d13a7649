import { Command, CommanderError, InvalidArgumentError } from 'commander';
import { InputError } from '../formats/InputError';
import { warningLine } from './wording';

const EXIT_BAD_INPUT = 1;
const EXIT_BAD_USAGE = 2;

const DEFAULT_PORT = 8080;
const HIGHEST_PORT = 65535;

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new InvalidArgumentError(`A port is a whole number from 0 to ${HIGHEST_PORT}.`);
}

function readGlbName(text: string): string {
  if (/\.glb$/i.test(text)) return text;
  throw new InvalidArgumentError('The output is binary glTF, so its name ends in .glb.');
}

const print = (result: unknown): void => console.log(JSON.stringify(result));

// Each command is imported when it runs, so that none pays for another's libraries.
const program = new Command('lowwater').description('Play, test and build Low Water games.').exitOverride();

program
  .command('serve')
  .description('serve a game on this computer, and print its address')
  .argument('[path]', 'a game folder, a level file, or a .glb, .gltf, .obj or .bsp file; by default the campaign')
  .option('--port <number>', 'the port; 0 takes any that is free', readPort, DEFAULT_PORT)
  .action(async (path: string | undefined, { port }: { port: number }) => {
    console.log((await (await import('./serve')).serve(path, port)).url);
  });

program
  .command('init')
  .description('start a new game from a small example')
  .argument('<folder>', 'a new or empty folder')
  .action(async (folder: string) => console.log(await (await import('./init')).init(folder)));

program
  .command('export')
  .description('write a game as a static site, for any host')
  .argument('[path]', 'a game folder, a level file or a mesh; by default the campaign')
  .requiredOption('-o, --output <path>', 'the folder to write, or NAME.zip')
  .action(async (path: string | undefined, { output }: { output: string }) => {
    const { summary, warnings } = await (await import('./export')).exportSite(path, output);
    for (const warning of warnings) console.error(warningLine(warning));
    console.log(summary);
  });

program
  .command('check')
  .description('find what is wrong with a game or a level')
  .argument('[path]', 'a game folder, a level file or a mesh; by default the campaign')
  .option('--from <save>', 'search for dead ends from this save, not from the start')
  .action(async (path: string | undefined, { from }: { from?: string }) => {
    const { text, isSound } = await (await import('./check')).check(path, from);
    console.log(text);
    if (!isSound) process.exitCode = EXIT_BAD_INPUT;
  });

program
  .command('replay')
  .description('run a replay with no browser, and print the final state')
  .argument('<file>', "a replay; one in a game's replays folder is run in that game, and any other in the campaign")
  .action(async (file: string) => print(await (await import('./replay')).replay(file)));

program
  .command('build')
  .description('light and paint levels')
  .argument('[path]', 'a game folder or a level file; by default the campaign')
  .option('--draft', 'quick and coarse')
  .option('--force', 'build even what has not changed')
  .action(async (path: string | undefined, options: { draft?: boolean; force?: boolean }) => {
    await (await import('./build/build')).build(path, options);
  });

program
  .command('convert')
  .description('turn a Half-Life model, a BSP map or an OBJ into glTF')
  .argument('<files...>', 'a reference .smd and then its clips, or one .qc, .mdl, .bsp or .obj')
  .requiredOption('-o, --output <file>', 'the .glb to write', readGlbName)
  .option('--force', 'replace a file that convert did not write')
  .action(async (files: string[], { output, force }: { output: string; force?: boolean }) => {
    console.log(await (await import('./convert')).convert(files, output, { force }));
  });

program
  .command('walk')
  .description("walk a body over a mesh through the game's own collision")
  .argument('<mesh>', 'a .glb, .gltf, .obj or .bsp file')
  .requiredOption('--script <file>', 'the walks, as JSON')
  .action(async (mesh: string, { script }: { script: string }) =>
    print(await (await import('./walk')).walk(mesh, script)),
  );

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_USAGE;
  else if (error instanceof InputError) {
    console.error(`lowwater: ${error.message}`);
    process.exitCode = EXIT_BAD_INPUT;
  } else throw error;
}
