// The tools that make a level a game: who is in it, what can be used, and how it is seen.
import { radians, turned } from '../../math/angle';
import { add, distance, raised, type Vec3 } from '../../math/vector';
import { objectPlan } from '../../schema/objects';
import type { Path, Row } from '../document/json';
import { PROUD_OF_WALL } from '../model/arrange';
import { blankVariant, NEW_ITEMS, newEnding } from '../model/blanks';
import { freeId, type EditContext } from '../model/EditContext';
import { freeName } from '../model/freeName';
import { holds, pointAt, rectangleOf, shifted, spotOf, tidy, type Rectangle, type Spot } from '../model/places';
import { NO_GRID } from '../model/Storey';
import { KINDS } from '../model/things';
import type { ObjectType } from '../objectTypes';
import { phrase } from '../text';
import { addOpening } from './building';
import { blankContextAt, isDrag, stance, zoneOutline, zoneOver, type Stroke, type Tool } from './Tool';

export const CAMERA = { height: 2.3, underCeiling: 0.3, targetHeight: 1, zoneReach: 4 };
const DOOR_THICKNESS = 0.06;
/** Metres from a doorway within which a door is hung in it. */
const DOORWAY_REACH = 0.8;

function addObject(context: EditContext, type: ObjectType, given: Row & { position: Vec3 }, stem: string = type): Path {
  const place = blankContextAt(context, given.position);
  return context.levelFile.add(
    KINDS.object.list,
    blankVariant(objectPlan, type, place, { id: freeId(context, stem), ...given }),
  );
}

/** In a wall it is given a doorway, unless one is there. Anywhere else it stands free. */
function hangDoor(context: EditContext, stroke: Stroke, type: ObjectType, proud: number): Path {
  const standing = stance(context, stroke);
  const wall = context.storey.wallNear(stroke.from);
  if (!wall) return addObject(context, type, standing);
  const { openings } = context.storey.plan.grid ?? NO_GRID;
  const near = pointAt(wall.spot, standing.position[1]);
  const found = openings.find((each) => each.type === 'doorway' && distance(each.position, near) < DOORWAY_REACH);
  const seat =
    found?.position ?? (context.levelFile.get([...addOpening(context, wall, 'doorway'), 'position']) as Vec3);
  const position = add(seat, turned([0, 0, proud], radians(wall.facing))).map(tidy) as Vec3;
  return addObject(context, type, {
    position,
    facing: wall.facing || undefined,
    size: found && [...found.size, DOOR_THICKNESS],
  });
}

export const door: Tool = { use: (context, stroke) => hangDoor(context, stroke, 'door', 0) };

export const teleporter: Tool = {
  use: (context, stroke) => hangDoor(context, stroke, 'teleporter', PROUD_OF_WALL),
};

export const object: Tool = {
  use: (context, stroke) => addObject(context, stroke.choice as ObjectType, stance(context, stroke)),
};

export const pickup: Tool = {
  use(context, stroke) {
    const { choice } = stroke;
    const item = NEW_ITEMS.get(choice)?.make(context.gameFile) ?? choice;
    const { position, facing } = stance(context, stroke);
    const spot = spotOf(position);
    const weapon = Object.entries(context.game.weapons).find(([name, { ammunition }]) =>
      [name, ammunition].includes(item),
    );
    const count = weapon?.[1].magazine || undefined;
    return addObject(
      context,
      'pickup',
      { position: pointAt(spot, context.storey.topAt(spot)), facing, item, count },
      item,
    );
  },
};

export const enemy: Tool = {
  use: (context, stroke) =>
    context.levelFile.add(KINDS.enemy.list, {
      id: freeId(context, stroke.choice),
      kind: stroke.choice,
      ...stance(context, stroke),
    }),
};

export const spawn: Tool = {
  use(context, stroke) {
    const taken = Object.keys(context.storey.plan.spawns);
    const path = ['spawns', taken.includes('default') ? freeName('arrival', taken) : 'default'];
    context.levelFile.set(path, stance(context, stroke));
    return path;
  },
};

const zoneTool = (use: (context: EditContext, zone: Row) => Path): Tool => ({
  needsDrag: true,
  use: (context, stroke) => use(context, zoneOver(zoneOutline(stroke), context.storey.floorAt(stroke.from))),
});

const addTrigger = (context: EditContext, stem: string, zone: Row, action: Row): Path =>
  context.levelFile.add(KINDS.trigger.list, { id: freeId(context, stem), zone, actions: [action] });

export const trigger = zoneTool((context, zone) =>
  addTrigger(context, 'trigger', zone, { do: 'caption', text: phrase('blank.caption') }),
);

export const ending = zoneTool((context, zone) =>
  addTrigger(context, 'ending', zone, { do: 'ending', name: newEnding(context.gameFile) }),
);

export const darkness = zoneTool((context, zone) => context.levelFile.add(KINDS.darkZone.list, zone));

export const sound: Tool = {
  use: (context, stroke) =>
    context.levelFile.add(KINDS.sound.list, {
      name: stroke.choice,
      position: raised(stance(context, stroke).position, 1),
    }),
};

/** Its first zone is the room that it looks at. */
export function addCamera(context: EditContext, position: Vec3, target: Vec3 | undefined, fov?: number): Path {
  const { storey } = context;
  const spot = spotOf(target ?? position);
  const zones = [
    zoneOver(roomAt(context, spot) ?? roomAt(context, spotOf(position)) ?? squareRound(spot), storey.floorAt(spot)),
  ];
  const camera = { id: freeId(context, 'camera'), position: position.map(tidy), target: target?.map(tidy), fov, zones };
  return context.levelFile.add(KINDS.camera.list, camera);
}

function roomAt({ storey }: EditContext, spot: Spot): Rectangle | undefined {
  const rooms = (storey.plan.grid ?? NO_GRID).rooms.filter(
    ({ y, ceiling }) => storey.hasFloorAt(y) && ceiling !== null,
  );
  return rooms.map(({ from, to }) => rectangleOf(from, to)).findLast((outline) => holds(outline, spot));
}

const squareRound = ([x, z]: Spot): Rectangle => {
  const middle: Spot = [Math.round(x), Math.round(z)];
  return rectangleOf(...[-CAMERA.zoneReach, CAMERA.zoneReach].map((reach) => shifted(middle, [reach, reach])));
};

/** Dragged, it looks where the drag ends. Clicked, it pans to follow the player. */
export const camera: Tool = {
  needsDrag: true,
  use(context, stroke) {
    const { storey } = context;
    const [x, floor, z] = stance(context, stroke).position;
    const height = Math.min(floor + CAMERA.height, (storey.ceilingAt([x, z]) ?? Infinity) - CAMERA.underCeiling);
    const aimed = stance(context, { ...stroke, from: stroke.to }).position;
    return addCamera(context, [x, height, z], isDrag(stroke) ? raised(aimed, CAMERA.targetHeight) : undefined);
  },
};

/** `choice` is the place of a camera's zone in the file, as JSON: one that is there, or the next. */
export const cameraZone: Tool = {
  needsDrag: true,
  use({ levelFile, storey }, stroke) {
    const path = JSON.parse(stroke.choice) as Path;
    levelFile.set(path, zoneOver(zoneOutline(stroke), storey.floorAt(stroke.from)));
    return path.slice(0, KINDS.camera.list.length + 1);
  },
};
