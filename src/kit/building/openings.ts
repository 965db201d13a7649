// Casings, and what fills them. Each is built with its origin at the middle of its base, and Z into the room.
import type { Lighting } from '../../schema/lighting';
import type { OpeningPlan } from '../../schema/scenery';
import { profile, type Builder } from '../Builder';
import { creased } from '../curves';
import type { Material } from '../material';
import { IRON, plain } from '../materials/basic';
import { enamelled } from '../signs';
import { buildShutDoor } from './doors';
import { CASING_WIDTH, holesIn, outline, type Hole } from './outline';
import { SKIN, type WallRun } from './runs';
import { without } from './spans';
import { PLASTERWORK, wallStyle } from './styles';
import { buildWindow, REVEAL_DEPTH, type Outlook } from './windows';

const CASING_DEPTH = SKIN + 0.07;
const RECESS_DEPTH = 0.08;
const DARKNESS = plain('#070808');
const NAMEBOARD = { height: 0.26, letterWidth: 0.145, colour: '#c4c0aa' };

/** An opening as one room sees it. */
export interface OpeningFace extends Hole {
  run: WallRun;
}

/** One face for an outer wall, two for a wall between rooms, and none if the opening does not fit in any wall. */
export function facesOf(opening: OpeningPlan, runs: WallRun[]): OpeningFace[] {
  const holes = runs.flatMap((run) => holesIn(run, [opening]).map((hole) => ({ ...hole, run })));
  return holes.filter(({ across, up, run }) => {
    const middle = (across[0] + across[1]) / 2;
    // A wall may change style within an opening's width, and is then several runs.
    const wall = holes
      .filter((other) => other.run.placement.facing === run.placement.facing)
      .map((other): [number, number] => [across[0] - other.across[0], across[0] - other.across[0] + other.run.length]);
    const fitsHeight = without(up, [run.span]).length === 0;
    return middle > 0 && middle <= run.length && fitsHeight && without(across, wall).length === 0;
  });
}

export function buildOpening(builder: Builder, faces: OpeningFace[], lighting?: Lighting): void {
  const isOuter = faces.length === 1;
  faces.forEach(({ opening, across, up, run }, index) => {
    const { trim, dado } = wallStyle(run.style, builder.pictures);
    const isWindow = opening.type === 'window';
    const material = dado !== undefined && (isWindow ? isOuter : opening.arched) ? PLASTERWORK : trim;
    const reveal = !isOuter ? 0 : isWindow ? REVEAL_DEPTH : RECESS_DEPTH;
    builder.at(run.placement, () =>
      builder.at({ position: [(across[0] + across[1]) / 2, up[0], 0] }, () => {
        buildCasing(builder, opening, reveal, material);
        if (opening.text !== undefined) buildNameboard(builder, opening, opening.text);
        if (opening.type === 'door') buildShutDoor(builder, opening);
        else if (!isWindow && isOuter) buildRecess(builder, opening);
        else if (isWindow && index === 0) {
          const outlook: Outlook = !isOuter ? 'room' : run.cell.isIndoors ? 'night' : 'darkness';
          buildWindow(builder, opening, { outlook, frame: run.frame, sillHeight: up[0] - run.cell.span[0], lighting });
        }
      }),
    );
  });
}

function buildCasing(builder: Builder, opening: OpeningPlan, reveal: number, material: Material): void {
  const [half, height] = [opening.size[0] / 2, opening.size[1]];
  const outer = half + CASING_WIDTH;
  // Here a profile is distance from the opening's edge, and then from the wall.
  const section = profile(
    [0, -reveal],
    [0, CASING_DEPTH - 0.025],
    [0.03, CASING_DEPTH - 0.035],
    [0.1, CASING_DEPTH - 0.02],
    [0.11, CASING_DEPTH],
    [CASING_WIDTH, CASING_DEPTH],
    [CASING_WIDTH, 0],
  );
  const edge = outline(opening);
  builder.patch(
    creased(section).map(([out, z]) => edge.map(({ x, y, outX, outY }) => [x + outX * out, y + outY * out, z])),
    material,
  );
  const onWall = { faces: { back: null } };
  if (opening.type === 'window') {
    builder.box([-outer - 0.05, -0.08, -reveal], [outer + 0.05, 0.005, CASING_DEPTH + 0.05], material, onWall);
  } else {
    for (const side of [-1, 1]) {
      builder.box([side * (half + 0.002), 0, 0], [side * (outer + 0.012), 0.28, CASING_DEPTH + 0.01], material, onWall);
    }
  }
  if (opening.arched)
    builder.block([0, height - 0.02, CASING_DEPTH / 2], [0.16, 0.26, CASING_DEPTH + 0.06], material, onWall);
  else
    builder.block(
      [0, height + CASING_WIDTH, CASING_DEPTH * 0.7],
      [2 * outer + 0.1, 0.06, CASING_DEPTH * 1.4],
      material,
      onWall,
    );
}

/** A doorway to nowhere is closed behind, so that a teleporter's door has no light round it and nobody walks out. */
function buildRecess(builder: Builder, { size: [width, height] }: OpeningPlan): void {
  builder.with({ density: 0.1 }, () => {
    builder.quad([-width / 2, 0, -RECESS_DEPTH], [width, 0, 0], [0, height, 0], DARKNESS);
    builder.quad([-width / 2, 0, 0], [width, 0, 0], [0, 0, -RECESS_DEPTH], DARKNESS);
  });
}

function buildNameboard(builder: Builder, { size: [, height] }: OpeningPlan, text: string): void {
  const width = text.length * NAMEBOARD.letterWidth + NAMEBOARD.height;
  const front = enamelled(text, NAMEBOARD.colour);
  builder.at({ position: [0, height + CASING_WIDTH + 0.12, SKIN + 0.04], roll: builder.random(-2, 2) }, () =>
    builder.block([0, 0, 0], [width, NAMEBOARD.height, 0.04], IRON, { faces: { front, back: null }, density: 2 }),
  );
}
