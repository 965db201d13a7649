// Times the script that animates fifty enemies: our animator against Babylon's stock animation groups.
import { readFile } from 'node:fs/promises';
import { CAMPAIGN_FOLDER } from '../src/cli/files';
import { folderHost } from '../src/cli/hosts';
import { InputError, messageOf } from '../src/formats/InputError';
import { GameFolder } from '../src/project/GameFolder';
import { ModelFiles, type ModelFile } from '../src/project/ModelFiles';
import { ourClips, ourCrowd } from './crowd/ours';
import { stockCrowd, uncompressed, worstDisagreement, type Crowd } from './crowd/stock';
import type { Report } from './Report';
import { rounded } from './timing';

const ENEMIES = 50;
const MODEL = 'drowned-patient';
const ROUNDS = 16;
const FRAMES_A_ROUND = 60;
/** Metres. If the two put a bone farther apart than this, they are not doing the same job. */
const AGREEMENT = 0.01;

/** `args` may name a .glb to use in place of the campaign's model. */
export async function run(args: string[]): Promise<Report> {
  const host = folderHost(CAMPAIGN_FOLDER);
  const { game } = await GameFolder.open(host);
  const files = new ModelFiles(host, {});
  const model = args.length === 0 ? await files.read(MODEL) : await readLoose(files, args[0]);
  const { character } = model;
  const clip = character.clip('walk') ?? character.clip('run');
  if (!clip) throw new InputError(model.file, 'it has no clip named as a walk or a run');
  const glb = await uncompressed(model.file, model.glb);
  const disagreement = await worstDisagreement(glb, clip.name);
  if (disagreement > AGREEMENT) throw new Error(`Babylon puts a bone ${disagreement} m from where we do.`);

  const pair = [clip, character.clip('limp') ?? character.idle];
  const best = bestCpuMilliseconds({
    babylon: await stockCrowd(glb, [clip.name], ENEMIES),
    ours: await ourClips(glb, character, [clip], ENEMIES),
    babylonBlending: await stockCrowd(glb, [pair[0].name, pair[1].name], ENEMIES),
    oursBlending: await ourClips(glb, character, pair, ENEMIES),
    oursWithIkAndGaze: await ourCrowd(glb, character, game, ENEMIES, FRAMES_A_ROUND),
  });
  return {
    timesFaster: {
      babylon: rounded(best.babylon / best.ours),
      babylonBlending: rounded(best.babylonBlending / best.oursBlending),
    },
    cpuMillisecondsAFrame: Object.fromEntries(Object.entries(best).map(([name, time]) => [name, rounded(time)])),
    enemies: ENEMIES,
    model: model.file,
    joints: character.rig.joints.length,
    metresBetweenTheirBonesAndOurs: rounded(disagreement),
  };
}

/** For a frame, in each crowd's best round. They take turns. The process's own time leaves out whatever else is running. */
function bestCpuMilliseconds<Name extends string>(crowds: Record<Name, Crowd>): Record<Name, number> {
  const names = Object.keys(crowds) as Name[];
  const best = Object.fromEntries(names.map((name) => [name, Infinity])) as Record<Name, number>;
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of names) {
      const frame = crowds[name]();
      const before = process.cpuUsage();
      for (let done = 0; done < FRAMES_A_ROUND; done++) frame(done);
      const { user, system } = process.cpuUsage(before);
      best[name] = Math.min(best[name], (user + system) / 1000 / FRAMES_A_ROUND);
    }
  }
  return best;
}

async function readLoose(files: ModelFiles, name: string): Promise<ModelFile> {
  const bytes = await readFile(name).catch((error: unknown) => {
    throw new InputError(name, `it cannot be read (${messageOf(error)})`);
  });
  return files.readLoose([{ name, bytes }]);
}
