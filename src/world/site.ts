// A game as a static site. It is gathered by loading the game as a page would, and keeping each file that was read.
import { readJson } from '../formats/json';
import { hashText } from '../math/hash';
import { GameFolder, mustRead, type Host } from './GameFolder';
import { builtFileOf, levelFileOf } from './levels/paths';
import { GAME_FOLDER, levelIdsIn, LISTING_FILE, LISTING_VERSION, normalised, type Listing } from './listing';
import { modelsIn, type ModelRules } from './models';
import { INDEX, stampedIndex } from './release';
import type { Game } from './schema/game';
import { levelPlan, type LevelPlan } from './schema/level';
import { namesIn } from './schema/namesIn';
import { textFileOf, textTable } from './schema/text';

const REPLAY = /^replays\/[^/]+\.json$/;

export interface SiteSources extends Pick<Listing, 'files' | 'page'> {
  host: Host;
  readPage(path: string): Promise<Uint8Array>;
  models: ModelRules;
}

export interface Site {
  /** By path from the site's root. The index comes last, as it should reach a host. */
  files: Map<string, Uint8Array>;
  warnings: string[];
}

/** It has the levels among `files`, and any that they lead to. A fault that would stop play is thrown. */
export async function siteOf({ host: source, files, page, readPage, models }: SiteSources): Promise<Site> {
  const kept = new Map<string, Uint8Array>();
  const host = keeping(source, kept);
  const folder = await GameFolder.open(host);
  const { game } = folder;
  const { plans, warnings } = await loadLevels(folder, levelIdsIn(files), kept);

  const reader = models.readerOf(host, game);
  for (const model of modelsOf(game, plans, models)) await reader.read(model);
  const texts = game.languages.map(textFileOf);
  for (const path of [...texts, ...Object.values(game.sounds), ...files.filter((file) => REPLAY.test(file))])
    await mustRead(host, path);

  const tables = await Promise.all(texts.map(async (file) => readJson(file, await mustRead(host, file), textTable)));
  const title = new Map(Object.entries(tables.at(0)?.text ?? {})).get(game.title) ?? game.title;
  const paths = [...kept.keys()].sort();
  const listing: Listing = { version: LISTING_VERSION, id: hashText(title), writable: false, files: paths, page };

  const site = new Map([...kept].map(([path, bytes]) => [GAME_FOLDER + path, bytes]));
  site.set(GAME_FOLDER + LISTING_FILE, new TextEncoder().encode(JSON.stringify(listing)));
  for (const path of page) if (path !== INDEX) site.set(path, await readPage(path));
  site.set(INDEX, stampedIndex(titled(await readPage(INDEX), title), site));
  return { files: site, warnings };
}

const keeping = (host: Host, kept: Map<string, Uint8Array>): Host => ({
  ...host,
  async read(path) {
    const bytes = await host.read(path);
    if (bytes) kept.set(normalised(path), bytes);
    return bytes;
  },
});

async function loadLevels(
  folder: GameFolder,
  ids: string[],
  kept: Map<string, Uint8Array>,
): Promise<{ plans: LevelPlan[]; warnings: string[] }> {
  const plans: LevelPlan[] = [];
  const warnings: string[] = [];
  const wanted = new Set([folder.game.start.level, ...ids]);
  for (const id of wanted) {
    const level = await folder.level(id);
    plans.push(level.plan);
    warnings.push(...level.warnings);
    if (level.built === 'stale') kept.delete(builtFileOf(id));
    if (!level.built && level.plan.mesh === undefined)
      warnings.push(`${levelFileOf(id)}: it is not built, so it will be shown as a draft; run "lowwater build"`);
    for (const { kind, name } of namesIn(levelPlan, level.plan)) if (kind === 'level') wanted.add(name);
  }
  return { plans, warnings };
}

function modelsOf(game: Game, plans: LevelPlan[], rules: ModelRules): Set<string> {
  const named = plans.flatMap((plan) => namesIn(levelPlan, plan)).filter(({ kind }) => kind === 'item');
  const items = [
    ...game.start.items.map(({ item }) => item),
    ...game.recipes.map(({ makes }) => makes),
    ...named.map(({ name }) => name),
  ];
  const rounds = Object.entries(game.weapons).flatMap(([item, { ammunition }]) =>
    items.includes(item) ? (ammunition ?? []) : [],
  );
  return new Set([
    ...plans.flatMap((plan) => modelsIn(plan, game, rules)).map(({ model }) => model),
    ...[...items, ...rounds].map((item) => game.items[item].model),
  ]);
}

/** For bookmarks and the previews of links, which run no script. */
function titled(index: Uint8Array, title: string): Uint8Array {
  const escaped = title.replace(/[&<>]/g, (letter) => `&#${letter.charCodeAt(0)};`);
  const html = new TextDecoder().decode(index).replace(/<title>.*<\/title>/, () => `<title>${escaped}</title>`);
  return new TextEncoder().encode(html);
}
