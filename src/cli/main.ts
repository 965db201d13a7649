import { Command, CommanderError } from 'commander';
import { InputError } from '../formats/InputError';

const EXIT_BAD_INPUT = 1;
const EXIT_BAD_USAGE = 2;

const print = (result: unknown): void => console.log(JSON.stringify(result));

// Each command is imported when it runs, so that none pays for another's libraries.
const program = new Command('lowwater').description('Play, test and build Low Water games.').exitOverride();

program
  .command('walk')
  .description("walk a body over a mesh through the game's own collision")
  .argument('<mesh>', 'a .glb or .obj file')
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
