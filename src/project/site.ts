// A game as a static site. It is gathered by loading the game as a page would, and writing out what play needs of each file.
import { InputError } from '../formats/InputError';
import { validate } from '../formats/json';
import { bareSound } from '../formats/metadata/bareSound';
import { hashText } from '../math/hash';
import { GAME_FILE, type Game } from '../schema/game';
import type { LevelPlan } from '../schema/level';
import { textFileOf, textTable } from '../schema/text';
import { picturesIn, readPicture } from './documentPictures';
import { GameFolder } from './GameFolder';
import { mustRead, type Host } from './Host';
import { GAME_FOLDER, levelIdsIn, LISTING_FILE, LISTING_VERSION, type Listing } from './listing';
import type { ModelRules } from './models';
import { LevelPublisher } from './publishing/LevelPublisher';
import { PublishedFiles } from './publishing/PublishedFiles';
import { publishModels } from './publishing/publishModels';
import { reachedLevels } from './publishing/reachedLevels';
import { INDEX, stampedIndex } from './release';

/** Without it, GitHub Pages drops files whose names start with "_". It is no part of a version: hosts hide such files. */
export const NO_JEKYLL = '.nojekyll';

const REPLAY = /^replays\/[^/]+\.json$/;

export interface SiteSources extends Pick<Listing, 'files' | 'page'> {
  host: Host;
  readPage(path: string): Promise<Uint8Array>;
  models: ModelRules;
}

export interface Site {
  /** By path from the site's root. The index comes last, as it should reach a host. */
  files: Map<string, Uint8Array>;
  /** Those of the game's files that the site does not have. */
  leftOut: string[];
  warnings: string[];
}

/** A fault that would stop play is thrown. */
export async function siteOf({ host, files, page, readPage, models }: SiteSources): Promise<Site> {
  const folder = await GameFolder.open(host);
  const game = await publishGame(folder, files, models);
  const title = await titleOf(folder.game, game);
  const paths = [...game.files.keys()].sort();
  const listing: Listing = { version: LISTING_VERSION, id: hashText(title), writable: false, files: paths, page };
  game.putJson(LISTING_FILE, listing);

  const site = new Map([...game.files].map(([path, bytes]) => [GAME_FOLDER + path, bytes]));
  for (const path of page) if (path !== INDEX) site.set(path, await readPage(path));
  const index = stampedIndex(titled(await readPage(INDEX), title), site);
  site.set(NO_JEKYLL, new Uint8Array()).set(INDEX, index);
  return { files: site, leftOut: files.filter((path) => !game.files.has(path)), warnings: game.warnings };
}

async function publishGame(folder: GameFolder, files: string[], rules: ModelRules): Promise<PublishedFiles> {
  const { game, host } = folder;
  const site = new PublishedFiles(host);
  const levels = new LevelPublisher(site);
  const plans: LevelPlan[] = [];
  for await (const level of reachedLevels(folder)) {
    await levels.add(level);
    plans.push(level.plan);
  }
  const models = await publishModels(site, game, plans, rules);
  site.putJson(GAME_FILE, { ...(await site.written(GAME_FILE)), models });

  for (const path of game.languages.map(textFileOf))
    site.putJson(path, validate(path, await site.written(path), textTable));
  for (const path of Object.values(game.sounds)) site.put(path, bareSound(path, await mustRead(host, path)));
  for (const { file } of picturesIn(game)) site.put(file, await readPicture(host, file));
  const ids = levelIdsIn([...site.files.keys()]);
  for (const path of files.filter((file) => REPLAY.test(file)))
    if (await isReplayIn(ids, folder, path)) site.putJson(path, await site.written(path));
  return site;
}

async function isReplayIn(levelIds: string[], folder: GameFolder, path: string): Promise<boolean> {
  try {
    return levelIds.includes((await folder.replay(path)).start.level);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** In the game's first language. */
async function titleOf({ title, languages }: Game, site: PublishedFiles): Promise<string> {
  const file = languages.map(textFileOf).at(0);
  const table = file === undefined ? undefined : validate(file, await site.written(file), textTable);
  return new Map(Object.entries(table?.text ?? {})).get(title) ?? title;
}

/** For bookmarks and the previews of links, which run no script. */
function titled(index: Uint8Array, title: string): Uint8Array {
  const escaped = title.replace(/[&<>]/g, (letter) => `&#${letter.charCodeAt(0)};`);
  const html = new TextDecoder().decode(index).replace(/<title>.*<\/title>/, () => `<title>${escaped}</title>`);
  return new TextEncoder().encode(html);
}
