// A level made of a maker's mesh. This and its readers are fetched only for such a level.
import type { Level } from '../../actors/World';
import { InputError } from '../../formats/InputError';
import type { MeshSource } from '../../formats/openMesh';
import { scaled } from '../../formats/readMesh';
import type { Game } from '../../schema/game';
import { levelFaults } from '../../schema/references';
import { zonesSeenBy } from './furnishing/cameraZones';
import { Furnisher } from './furnishing/Furnisher';
import { refusal } from './furnishing/properties';
import { levelOf, type LoadedLevel, type LevelShape } from './levelOf';

export { openMesh } from '../../formats/openMesh';

/** A level file: its JSON as `written`, and the plan that it gives. */
export interface LevelFile extends Omit<Level, 'map'> {
  written: object;
}

/** A `built` shape is drawn and walked on in place of the mesh's own. */
export function meshLevel(
  game: Game,
  { id, file, plan, written }: LevelFile,
  source: MeshSource,
  built?: LevelShape,
): LoadedLevel {
  const furnisher = new Furnisher(id, written, plan, source);
  checkNames(file, furnisher, game);
  const shape = built ?? { ...source, parts: scaled(source.parts, plan.scale) };
  const level = levelOf({ id, file, plan: built ? { ...furnisher.plan, scale: 1 } : furnisher.plan }, shape);
  const warnings = [...source.warnings, ...furnisher.warnings];

  const { unzoned, owners } = furnisher;
  const starts = Object.values(level.plan.spawns).map(({ position }) => position);
  const shares = unzoned.length > 0 ? zonesSeenBy(unzoned, level.map, starts) : [];
  unzoned.forEach((camera, index) => {
    const owner = owners.get(camera);
    camera.zones = shares[index];
    if (owner && camera.zones.length === 0)
      warnings.push(refusal(owner, 'it sees no floor of its own, so it is not used').message);
  });
  // A zone that the maker drew comes before one that was worked out.
  const drawn = level.plan.cameras.filter((camera) => !unzoned.includes(camera));
  const cameras = [...drawn, ...unzoned.filter(({ zones }) => zones.length > 0)];
  return { ...level, plan: { ...level.plan, cameras }, warnings };
}

/** A fault in a row that came from the mesh is told by its object's name, since no file has that row. */
function checkNames(file: string, { plan, owners }: Furnisher, game: Game): void {
  const fault = levelFaults(plan, game).at(0);
  if (!fault) return;
  const [, list, index, rest] = /^(enemies|objects|triggers|cameras)\[(\d+)\]\.(.*)/.exec(fault.path) ?? [];
  const owner = list && owners.get(plan[list as 'objects'][Number(index)]);
  throw owner ? refusal(owner, `${rest}: ${fault.cause}`) : new InputError(file, `${fault.path}: ${fault.cause}`);
}
