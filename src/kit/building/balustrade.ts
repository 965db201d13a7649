import { distance, flatDistance, mix, raised, type Vec3 } from '../../math/vector';
import { profile, type Builder } from '../Builder';
import { spaced } from '../curves';
import { DARK_WOOD, IRON, LIGHT_WOOD } from '../materials/basic';

const RAIL_HEIGHT = 0.95;
const BALUSTER_PITCH = 0.16;
const POST_PITCH = 2.5;
const SHARE_MISSING = 0.06;
const NEWEL = { width: 0.15, height: 1.1 };
/** Radius, and share of the height. */
const BALUSTER = profile([0.038, 0], [0.019, 0.16], [0.044, 0.3], [0.019, 0.58], [0.018, 0.8], [0.032, 1]);
const FINIAL = profile([0, 0], [0.125, 0], [0.125, 0.04], [0.035, 0.07], [0.08, 0.14], [0.065, 0.2], [0, 0.23]);

export interface Balustrade {
  from: Vec3;
  to: Vec3;
  isIron?: boolean;
  /** On a stair: the number of steps, on whose treads the balusters stand. */
  steps?: number;
}

/** Built together, so that two which meet share one post. */
export function buildBalustrades(builder: Builder, balustrades: Balustrade[]): void {
  const posts: Vec3[] = [];
  builder.with({ shootThrough: true }, () => {
    for (const balustrade of balustrades) {
      const { from, to, isIron } = balustrade;
      buildRailing(builder, balustrade);
      const bays = from[1] === to[1] ? Math.ceil(flatDistance(from, to) / POST_PITCH) : 1;
      for (const base of spaced(0, 1, bays).map((share) => mix(from, to, share))) {
        if (posts.some((post) => distance(post, base) < NEWEL.width)) continue;
        posts.push(base);
        buildPost(builder, base, isIron);
      }
    }
  });
}

function buildRailing(builder: Builder, { from, to, isIron, steps }: Balustrade): void {
  const rail = [raised(from, RAIL_HEIGHT), raised(to, RAIL_HEIGHT)];
  builder.tube(rail, isIron ? 0.025 : 0.048, isIron ? IRON : DARK_WOOD);
  const count = steps ? steps * 2 : Math.ceil(flatDistance(from, to) / BALUSTER_PITCH);
  for (let index = 0; index < count; index++) {
    if (builder.random() < SHARE_MISSING) continue;
    const share = (index + 0.5) / count;
    const top = mix(rail[0], rail[1], share);
    const foot = from[1] + (to[1] - from[1]) * (steps ? Math.ceil(share * steps) / steps : share);
    const base: Vec3 = [top[0], foot, top[2]];
    if (isIron) builder.tube([base, top], 0.011, IRON, { sides: 4, density: 0.6 });
    else
      builder.lathe(
        base,
        BALUSTER.map(([radius, up]) => [radius, up * (top[1] - foot)]),
        LIGHT_WOOD,
        { sides: 4, density: 0.6 },
      );
  }
}

function buildPost(builder: Builder, base: Vec3, isIron = false): void {
  const top = raised(base, NEWEL.height);
  const width = isIron ? NEWEL.width / 3 : NEWEL.width;
  builder.beam(base, top, width, width, isIron ? IRON : DARK_WOOD);
  builder.at({ position: top, scale: isIron ? 0.5 : 1 }, () =>
    builder.lathe([0, 0, 0], FINIAL, isIron ? IRON : LIGHT_WOOD),
  );
}
