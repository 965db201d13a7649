import { checkScenery, SceneryFault } from '../kit/checks';
import { DECALS } from '../kit/decals';
import { NO_PICTURES } from '../kit/materials/printed';
import type { PropRegistry } from '../kit/prop';
import type { LevelPlan } from '../schema/level';
import type { Fault } from './Finding';
import { suggestion } from './nearName';

/** The kit stops at its first fault, so it is shown each piece and each decal alone. */
export function sceneryFaults(plan: LevelPlan, props: PropRegistry): Fault[] {
  const bare = { ...plan, grid: undefined, pieces: [], decals: [] };
  return [
    ...plan.pieces.flatMap((piece, index) => faultIn({ ...bare, pieces: [piece] }, props, index, piece.prop, props)),
    ...plan.decals.flatMap((decal, index) => faultIn({ ...bare, decals: [decal] }, props, index, decal.decal, DECALS)),
  ];
}

function faultIn(alone: LevelPlan, props: PropRegistry, index: number, name: string, table: object): Fault[] {
  try {
    checkScenery(alone, props, NO_PICTURES);
    return [];
  } catch (error) {
    if (!(error instanceof SceneryFault)) throw error;
    const [path, ...rest] = error.message.split(': ');
    const advice = Object.hasOwn(table, name) ? '' : suggestion(name, Object.keys(table));
    const cause = rest.join(': ').replace(/; expected .*$/, (list) => advice || list);
    return [{ path: path.replace('[0]', `[${index}]`), cause }];
  }
}
