// A map's starts, doors, lifts and teleporters, as the empties that a Blender export would have.
import { BODY_HEIGHT, BODY_RADIUS } from '../../depth/measures';
import { add, mix, raised, scale, subtract, type Vec3 } from '../../math/vector';
import type { BspFile } from './BspFile';
import type { Entity } from './entities';
import { extentOf, type BspFace } from './faces';

export interface MapMarker {
  name: string;
  position: Vec3;
  /** Degrees. */
  facing?: number;
  /** Of the box that it marks out. */
  halfSize?: Vec3;
  properties: Record<string, unknown>;
}

export const STEP_UNITS = 18;
/** How much of a mover stays in sight at the end of its travel, unless it says otherwise. */
const LIP_UNITS = 8;
/** A Quake door's `angle` for each upright way, and a Half-Life door's pitch. */
const UP = { angle: -1, pitch: -90 };
const DOWN = { angle: -2, pitch: 90 };
/** Metres. */
const LEAF = { leastWidth: 0.5, mostWidth: 4, mostHeight: 5, mostThickness: 0.8, thickness: 0.08 };
const PLATFORM = { leastSide: 1.5, thickness: 0.1 };

/** A map's yaw 0 is along +X, which is our 90. */
const facingOf = ({ yaw }: Entity): number => yaw + 90;

/** The first is `default`. */
export function startMarkers(file: BspFile, entities: Entity[]): MapMarker[] {
  const starts = entities.filter(({ kind }) => kind.startsWith('info_player_'));
  const first = starts.find(({ kind }) => kind === 'info_player_start') ?? starts.at(0);
  return [...new Set(first ? [first, ...starts] : [])].map((start, index) => ({
    name: index === 0 ? 'default' : `start${index + 1}`,
    position: file.toWorld(subtract(start.origin, [0, 0, file.dialect.originHeight])),
    facing: facingOf(start),
    properties: { type: 'spawn' },
  }));
}

/** A trigger and the spawn that it leads to. One with a name waits to be fired, and is there for monsters. */
export function teleportMarkers(
  file: BspFile,
  entity: Entity,
  faces: BspFace[],
  exit: Entity | undefined,
): MapMarker[] {
  if (!exit || entity.text('targetname')) return [];
  const spawn = `exit${entity.index}`;
  const { low, high } = extentOf(faces);
  // The games test the player's whole box, and we test only the feet.
  const [from, to] = [subtract(low, [BODY_RADIUS, BODY_HEIGHT, BODY_RADIUS]), add(high, [BODY_RADIUS, 0, BODY_RADIUS])];
  return [
    { name: spawn, position: file.toWorld(exit.origin), facing: facingOf(exit), properties: { type: 'spawn' } },
    {
      name: `teleporter${entity.index}`,
      position: mix(from, to, 0.5),
      halfSize: scale(subtract(to, from), 0.5),
      properties: { type: 'trigger', repeats: true, actions: [{ do: 'teleport', spawn }] },
    },
  ];
}

/** What stands in for an entity that moves: one of our doors or lifts, or nothing if it would only bar the way. */
export function moverMarkers(file: BspFile, entity: Entity, faces: BspFace[]): MapMarker[] | undefined {
  if (!/^func_(door|plat)/.test(entity.kind)) return undefined;
  const { low, high } = extentOf(faces);
  const [x, height, z] = subtract(high, low);
  const [thickness, width] = [Math.min(x, z), Math.max(x, z)];
  const middle = mix(low, high, 0.5);
  const metres = (units: number): number => units / file.dialect.unitsPerMetre;

  const isPlat = entity.kind.startsWith('func_plat');
  const moves = ({ angle, pitch }: typeof UP): boolean => entity.yaw === angle || entity.vector('angles')[0] === pitch;
  const rise = Math.abs(metres(entity.number('height'))) || height - metres(entity.number('lip') || LIP_UNITS);
  const isPlatform = isPlat || ((moves(UP) || moves(DOWN)) && thickness >= PLATFORM.leastSide);
  if (isPlatform && rise > metres(STEP_UNITS)) {
    const position = raised(middle, height / 2 - (isPlat || moves(DOWN) ? rise : 0));
    const properties = { type: 'lift', size: [x, PLATFORM.thickness, z], rise };
    return [{ name: `lift${entity.index}`, position, properties }];
  }
  // Bridges and trapdoors stay where they are.
  if (isPlat || height <= thickness) return undefined;

  const isLeaf = thickness <= LEAF.mostThickness && width >= LEAF.leastWidth && width <= LEAF.mostWidth;
  if (!isLeaf || height < BODY_HEIGHT || height > LEAF.mostHeight) return [];
  const properties = { type: 'door', size: [width, height, LEAF.thickness], radius: width / 2 };
  return [{ name: `door${entity.index}`, position: raised(middle, -height / 2), facing: x < z ? 90 : 0, properties }];
}
