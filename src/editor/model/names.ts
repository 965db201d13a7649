// What each field that names something may be set to.
import { DECALS } from '../../kit/decals';
import { THE_PLAYER } from '../../schema/acting';
import { game as gameSchema } from '../../schema/game';
import { levelPlan } from '../../schema/level';
import type { NameKind } from '../../schema/names';
import { namesIn } from '../../schema/namesIn';
import type { StockSounds } from '../../schema/Stock';
import type { Row } from '../document/json';
import { knownProps } from './pieceShapes';
import type { Project } from './Project';

const MODEL_FILE = /^models\/(.+)\.glb$/;

/** Where a field is. */
export interface Scope {
  project: Project;
  levelId: string;
  key: string;
  /** The row that it is in. */
  row: Row;
}

export function namesFor(kind: NameKind, { project, levelId, key, row }: Scope): string[] {
  const game = project.game.plan;
  const { library } = project.host;
  switch (kind) {
    case 'item':
      return Object.keys(game?.items ?? {});
    case 'enemyKind':
      return Object.keys(game?.enemies ?? {});
    case 'ending':
      return Object.keys(game?.endings ?? {});
    case 'tide':
      return game?.tides ?? [];
    case 'level':
      return project.levelIds;
    case 'spawn':
      return spawnsOf(project, typeof row.level === 'string' ? row.level : levelId);
    case 'flag':
    case 'counter':
      return undeclaredNames(kind, project);
    case 'timer':
      return Object.keys(game?.timers ?? {});
    case 'objective':
      return Object.keys(game?.objectives ?? {});
    case 'sound':
      return [
        ...new Set([
          ...Object.keys(game?.sounds ?? {}),
          ...soundsFor(library.sounds, row.do === 'music' ? 'music' : key),
        ]),
      ];
    case 'backdrop':
      return Object.keys(library.backdrops);
    case 'model': {
      const files = project.workspace.paths.flatMap((path) => MODEL_FILE.exec(path)?.[1] ?? []);
      const used = Object.values(game?.items ?? {}).map(({ model }) => model);
      return [...new Set([...Object.keys(game?.models ?? {}), ...files, ...used])].sort();
    }
    case 'id': {
      const { objects = [], enemies = [] } = project.level(levelId).plan ?? {};
      const ids = (key === 'dead' || row.do === 'send' ? enemies : [...objects, ...enemies]).map(({ id }) => id);
      return key === 'who' || key === 'at' ? [...ids, THE_PLAYER] : ids;
    }
    case 'text':
      return [];
  }
}

/** The kit's names, which the schema leaves to the kit. */
export function kitNamesFor({ key, row }: Scope): readonly string[] | undefined {
  if (key === 'prop') return Object.keys(knownProps()).sort();
  if (key === 'decal') return Object.keys(DECALS);
  if (key === 'variant' && typeof row.prop === 'string') return knownProps()[row.prop]?.variants ?? [];
  return undefined;
}

/** A level with none is given `default`. */
function spawnsOf(project: Project, level: string): string[] {
  const names = [
    ...new Set([...Object.keys(project.level(level).plan?.spawns ?? {}), ...(project.meshSpawns.get(level) ?? [])]),
  ];
  return names.length > 0 ? names : ['default'];
}

function soundsFor({ names, voices, music, ambiences }: StockSounds, key: string): readonly string[] {
  if (key === 'voice') return Object.keys(voices);
  if (key === 'music' || key === 'chaseMusic') return music;
  return key === 'ambience' ? ambiences : [...names];
}

function undeclaredNames(wanted: NameKind, project: Project): string[] {
  const mentions = [
    ...namesIn(gameSchema, project.game.plan),
    ...project.levelIds.flatMap((id) => namesIn(levelPlan, project.level(id).plan)),
  ];
  return [...new Set(mentions.filter(({ kind }) => kind === wanted).map(({ name }) => name))].sort();
}
