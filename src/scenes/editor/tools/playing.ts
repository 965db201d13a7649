// The tools that make a level a game: who is in it, what can be used, and how it is seen.
import { radians, turned } from '../../../math/angle';
import { add, distance, raised, type Vec3 } from '../../../math/vector';
import { objectPlan } from '../../../world/schema/objects';
import type { Path, Row } from '../document/json';
import { PROUD_OF_WALL } from '../model/arrange';
import { blankVariant, NEW_ITEMS, newEnding } from '../model/blanks';
import { freeName } from '../model/freeName';
import { holds, pointAt, rectangleOf, shifted, spotOf, tidy, type Rectangle, type Spot } from '../model/places';
import { freeId, type Site } from '../model/Site';
import { NO_GRID } from '../model/Storey';
import { KINDS } from '../model/things';
import type { ObjectType } from '../objectTypes';
import { phrase } from '../text';
import { addOpening } from './building';
import { birthplaceAt, isDrag, stance, zoneOutline, zoneOver, type Stroke, type Tool } from './Tool';

export const CAMERA = { height: 2.3, underCeiling: 0.3, targetHeight: 1, zoneReach: 4 };
const DOOR_THICKNESS = 0.06;
/** Metres from a doorway within which a door is hung in it. */
const DOORWAY_REACH = 0.8;

function addObject(site: Site, type: ObjectType, given: Row & { position: Vec3 }, stem: string = type): Path {
  const place = birthplaceAt(site, given.position);
  return site.levelFile.add(
    KINDS.object.list,
    blankVariant(objectPlan, type, place, { id: freeId(site, stem), ...given }),
  );
}

/** In a wall it is given a doorway, unless one is there. Anywhere else it stands free. */
function hangDoor(site: Site, stroke: Stroke, type: ObjectType, proud: number): Path {
  const standing = stance(site, stroke);
  const wall = site.storey.wallNear(stroke.from);
  if (!wall) return addObject(site, type, standing);
  const { openings } = site.storey.plan.grid ?? NO_GRID;
  const near = pointAt(wall.spot, standing.position[1]);
  const found = openings.find((each) => each.type === 'doorway' && distance(each.position, near) < DOORWAY_REACH);
  const seat = found?.position ?? (site.levelFile.get([...addOpening(site, wall, 'doorway'), 'position']) as Vec3);
  const position = add(seat, turned([0, 0, proud], radians(wall.facing))).map(tidy) as Vec3;
  return addObject(site, type, {
    position,
    facing: wall.facing || undefined,
    size: found && [...found.size, DOOR_THICKNESS],
  });
}

export const door: Tool = { use: (site, stroke) => hangDoor(site, stroke, 'door', 0) };

export const teleporter: Tool = {
  use: (site, stroke) => hangDoor(site, stroke, 'teleporter', PROUD_OF_WALL),
};

export const object: Tool = {
  use: (site, stroke) => addObject(site, stroke.choice as ObjectType, stance(site, stroke)),
};

export const pickup: Tool = {
  use(site, stroke) {
    const { choice } = stroke;
    const item = NEW_ITEMS.get(choice)?.make(site.gameFile) ?? choice;
    const { position, facing } = stance(site, stroke);
    const spot = spotOf(position);
    const weapon = Object.entries(site.game.weapons).find(([name, { ammunition }]) =>
      [name, ammunition].includes(item),
    );
    const count = weapon?.[1].magazine || undefined;
    return addObject(site, 'pickup', { position: pointAt(spot, site.storey.topAt(spot)), facing, item, count }, item);
  },
};

export const enemy: Tool = {
  use: (site, stroke) =>
    site.levelFile.add(KINDS.enemy.list, {
      id: freeId(site, stroke.choice),
      kind: stroke.choice,
      ...stance(site, stroke),
    }),
};

export const spawn: Tool = {
  use(site, stroke) {
    const taken = Object.keys(site.storey.plan.spawns);
    const path = ['spawns', taken.includes('default') ? freeName('arrival', taken) : 'default'];
    site.levelFile.set(path, stance(site, stroke));
    return path;
  },
};

const zoneTool = (use: (site: Site, zone: Row) => Path): Tool => ({
  needsDrag: true,
  use: (site, stroke) => use(site, zoneOver(zoneOutline(stroke), site.storey.floorAt(stroke.from))),
});

const addTrigger = (site: Site, stem: string, zone: Row, action: Row): Path =>
  site.levelFile.add(KINDS.trigger.list, { id: freeId(site, stem), zone, actions: [action] });

export const trigger = zoneTool((site, zone) =>
  addTrigger(site, 'trigger', zone, { do: 'caption', text: phrase('blank.caption') }),
);

export const ending = zoneTool((site, zone) =>
  addTrigger(site, 'ending', zone, { do: 'ending', name: newEnding(site.gameFile) }),
);

export const darkness = zoneTool((site, zone) => site.levelFile.add(KINDS.darkZone.list, zone));

export const sound: Tool = {
  use: (site, stroke) =>
    site.levelFile.add(KINDS.sound.list, { name: stroke.choice, position: raised(stance(site, stroke).position, 1) }),
};

/** Its first zone is the room that it looks at. */
export function addCamera(site: Site, position: Vec3, target: Vec3 | undefined, fov?: number): Path {
  const { storey } = site;
  const spot = spotOf(target ?? position);
  const zones = [
    zoneOver(roomAt(site, spot) ?? roomAt(site, spotOf(position)) ?? squareRound(spot), storey.floorAt(spot)),
  ];
  const camera = { id: freeId(site, 'camera'), position: position.map(tidy), target: target?.map(tidy), fov, zones };
  return site.levelFile.add(KINDS.camera.list, camera);
}

function roomAt({ storey }: Site, spot: Spot): Rectangle | undefined {
  const rooms = (storey.plan.grid ?? NO_GRID).rooms.filter(
    ({ y, ceiling }) => storey.hasFloorAt(y) && ceiling !== null,
  );
  return rooms.map(({ from, to }) => rectangleOf(from, to)).findLast((outline) => holds(outline, spot));
}

const squareRound = ([x, z]: Spot): Rectangle => {
  const middle: Spot = [Math.round(x), Math.round(z)];
  return rectangleOf(...[-CAMERA.zoneReach, CAMERA.zoneReach].map((reach) => shifted(middle, [reach, reach])));
};

/** Dragged, it looks where the drag ends. Clicked, it pans to follow her. */
export const camera: Tool = {
  needsDrag: true,
  use(site, stroke) {
    const { storey } = site;
    const [x, floor, z] = stance(site, stroke).position;
    const height = Math.min(floor + CAMERA.height, (storey.ceilingAt([x, z]) ?? Infinity) - CAMERA.underCeiling);
    const aimed = stance(site, { ...stroke, from: stroke.to }).position;
    return addCamera(site, [x, height, z], isDrag(stroke) ? raised(aimed, CAMERA.targetHeight) : undefined);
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
