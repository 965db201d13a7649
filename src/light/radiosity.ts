// The second half of a bake: solves the radiosity equation, B = emission + reflectance * F B, with no more rays.
//
// Small blocks of joined texels are the elements, and the survey's rays from a block are its row of F. Once the
// elements have settled, every texel reads their light through its own rays.
import { NO_TEXEL } from './Gatherer';
import { stopLeaks, wallsIn } from './leaks';
import { JOINED_DOWN, JOINED_RIGHT, OPEN } from './links';
import { stitch } from './seams';
import { fillGaps, smooth } from './smooth';
import { BAND_ROWS, type TexelSurvey } from './survey';

/** Three numbers a texel, gutters and all. Their sum is the light that falls on it. */
export interface Solution {
  /** From lamps and the moon. */
  direct: Float32Array;
  /** From other surfaces and the sky. */
  indirect: Float32Array;
  /** What leaves each texel, less its own emission. */
  reflected: Float32Array;
}

const ELEMENT_TEXELS = 4;
/** The solve needs only a few of each texel's rays, since the last gather averages many elements. */
const SOLVE_RAYS = 4;
/** The solve stops when a sweep adds less than this share of all reflected light. */
const TOLERANCE = 2e-4;
const MAX_SWEEPS = 300;

/** Element 0 stands for the sky, back faces and buried texels, and reflects nothing. */
interface Elements {
  count: number;
  ofTexel: Int32Array;
  /**
   * A ray that lands on a texel beside a thin wall may have come from either side of it. It reads a stand-in, numbered
   * from `count`, which is the darker of a pair of elements.
   */
  standIns: [number, number][];
  metAt: Int32Array;
}

/** `reflectance` is three numbers a texel, each under 1. */
export function solveRadiosity(survey: TexelSurvey, reflectance: Float32Array): Solution {
  const { links, seams, quality } = survey;
  const { atlas } = survey.scene;
  const walls = wallsIn(links, atlas.width);
  const elements = groupElements(links, atlas.width, walls);
  const leaving = settle(survey, elements, reflectance);

  const indirect = survey.glow.slice();
  forEachOpenTexel(survey, (texel, hits, first, rays) => {
    let red = 0;
    let green = 0;
    let blue = 0;
    for (let ray = first; ray < first + rays; ray++) {
      const at = elementMet(elements, hits[ray]) * 3;
      red += leaving[at];
      green += leaving[at + 1];
      blue += leaving[at + 2];
    }
    indirect[texel * 3] += red / rays;
    indirect[texel * 3 + 1] += green / rays;
    indirect[texel * 3 + 2] += blue / rays;
  });
  smooth(indirect, 3, atlas, links, quality.smoothing);

  const direct = survey.direct.slice();
  for (const light of [direct, indirect]) {
    stopLeaks(light, atlas.width, walls);
    fillGaps(light, 3, atlas, links);
    stitch(light, 3, atlas.width, seams, links);
  }
  const reflected = new Float32Array(direct.length);
  elements.metAt.forEach((element, texel) => {
    for (let channel = 0; channel < 3; channel++) reflected[texel * 3 + channel] = leaving[element * 3 + channel];
  });
  return { direct, indirect, reflected };
}

const elementMet = ({ metAt }: Elements, hit: number): number => (hit === NO_TEXEL ? 0 : metAt[hit]);

function forEachOpenTexel(
  { hits, rayCounts, scene }: TexelSurvey,
  visit: (texel: number, hits: Int32Array, first: number, rays: number) => void,
): void {
  const bandTexels = BAND_ROWS * scene.atlas.width;
  for (let texel = 0, first = 0; texel < rayCounts.length; first += rayCounts[texel++]) {
    if (texel % bandTexels === 0) first = 0;
    if (rayCounts[texel] > 0) visit(texel, hits[Math.floor(texel / bandTexels)], first, rayCounts[texel]);
  }
}

/** A block that a wall runs through is two elements, or light would pass from one room to the next. */
function groupElements(links: Uint8Array, width: number, walls: readonly [number, number][]): Elements {
  const ofTexel = new Int32Array(links.length);
  let count = 1;
  const claim = (texel: number): void => {
    if ((links[texel] & OPEN) === 0 || ofTexel[texel] !== 0) return;
    ofTexel[texel] = count;
    const column = (texel % width) % ELEMENT_TEXELS;
    const row = Math.floor(texel / width) % ELEMENT_TEXELS;
    if (column < ELEMENT_TEXELS - 1 && links[texel] & JOINED_RIGHT) claim(texel + 1);
    if (column > 0 && links[texel - 1] & JOINED_RIGHT) claim(texel - 1);
    if (row < ELEMENT_TEXELS - 1 && links[texel] & JOINED_DOWN) claim(texel + width);
    if (row > 0 && links[texel - width] & JOINED_DOWN) claim(texel - width);
  };
  for (let texel = 0; texel < links.length; texel++) {
    if ((links[texel] & OPEN) === 0 || ofTexel[texel] !== 0) continue;
    claim(texel);
    count++;
  }

  const metAt = ofTexel.slice();
  walls.forEach(([a, b], index) => (metAt[a] = metAt[b] = count + index));
  const standIns = walls.map(([a, b]): [number, number] => [ofTexel[a], ofTexel[b]]);
  return { count, ofTexel, standIns, metAt };
}

/** The light that each element reflects, by Gauss-Seidel sweeps. */
function settle(survey: TexelSurvey, elements: Elements, reflectance: Float32Array): Float32Array {
  const { count, ofTexel, standIns } = elements;
  const sizes = new Uint8Array(count);
  const firstBounce = new Float32Array(count * 3);
  const meanReflectance = new Float32Array(count * 3);
  for (const element of ofTexel) if (element > 0) sizes[element]++;
  const starts = new Int32Array(count + 1);
  for (let element = 0; element < count; element++) starts[element + 1] = starts[element] + sizes[element] * SOLVE_RAYS;

  const seen = new Int32Array(starts[count]);
  const filled = starts.slice();
  forEachOpenTexel(survey, (texel, hits, first) => {
    const element = ofTexel[texel];
    for (let ray = 0; ray < SOLVE_RAYS; ray++) seen[filled[element]++] = elementMet(elements, hits[first + ray]) * 3;
    for (let channel = 0; channel < 3; channel++) {
      const at = texel * 3 + channel;
      const share = reflectance[at] / sizes[element];
      meanReflectance[element * 3 + channel] += share;
      firstBounce[element * 3 + channel] += share * (survey.direct[at] + survey.glow[at]);
    }
  });

  const leaving = new Float32Array((count + standIns.length) * 3);
  leaving.set(firstBounce);
  for (let sweep = 0, before = 0; sweep < MAX_SWEEPS; sweep++) {
    let total = 0;
    for (let element = 1; element < count; element++) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let ray = starts[element]; ray < starts[element + 1]; ray++) {
        red += leaving[seen[ray]];
        green += leaving[seen[ray] + 1];
        blue += leaving[seen[ray] + 2];
      }
      const at = element * 3;
      const perRay = 1 / (sizes[element] * SOLVE_RAYS);
      leaving[at] = firstBounce[at] + meanReflectance[at] * red * perRay;
      leaving[at + 1] = firstBounce[at + 1] + meanReflectance[at + 1] * green * perRay;
      leaving[at + 2] = firstBounce[at + 2] + meanReflectance[at + 2] * blue * perRay;
      total += leaving[at] + leaving[at + 1] + leaving[at + 2];
    }
    standIns.forEach(([a, b], index) => {
      for (let channel = 0; channel < 3; channel++) {
        leaving[(count + index) * 3 + channel] = Math.min(leaving[a * 3 + channel], leaving[b * 3 + channel]);
      }
    });
    if (total - before <= total * TOLERANCE) break;
    before = total;
  }
  return leaving;
}
