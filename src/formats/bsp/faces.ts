// The polygons of one of a map's models.
import { boundsOf, type Bounds } from '../../math/bounds';
import { add, dot, type Vec3 } from '../../math/vector';
import type { ImportBudget } from '../importing/limits';
import type { BspFile } from './BspFile';

const MODEL = { firstFace: 56, faceCount: 60 };
const FACE = { firstEdge: 4, edgeCount: 8, texinfo: 10, styles: 12, light: 16 };
const TEXINFO = { axisBytes: 16, shift: 12, texture: 32, flags: 36 };
/** A texinfo's flag for sky and liquids, which have no lightmap. */
const SPECIAL = 1;
const MOST_STYLES = 4;
const NO_STYLE = 255;

export interface BspFace {
  /** Where its record is, for messages. */
  at: number;
  /** In metres, Y up, and anticlockwise from the front. */
  corners: Vec3[];
  /** Each corner's place on the texture, in texels. */
  texels: [s: number, t: number][];
  texture: number;
  isSpecial: boolean;
  /** Where its lightmaps start in the lighting lump, and how many lie there. */
  light: { offset: number; layers: number };
}

/** `origin` is its entity's, in the map's units. */
export function readFaces(file: BspFile, model: number, origin: Vec3, budget: ImportBudget): BspFace[] {
  const record = file.record('models', model, file.lump('entities').start);
  const [first, count] = [file.i32(record + MODEL.firstFace), file.i32(record + MODEL.faceCount)];
  const faces: BspFace[] = [];
  for (let index = first; index < first + count; index++) {
    const at = file.record('faces', index, record + MODEL.firstFace);
    const edges = file.u16(at + FACE.edgeCount);
    budget.spend('triangles', Math.max(1, edges - 2), file.refuseAt(at));
    if (edges >= 3) faces.push(readFace(file, at, edges, origin));
  }
  return faces;
}

function readFace(file: BspFile, at: number, edges: number, origin: Vec3): BspFace {
  const firstEdge = file.i32(at + FACE.firstEdge);
  const points = Array.from({ length: edges }, (_, corner) => {
    const surfedge = file.record('surfedges', firstEdge + corner, at + FACE.firstEdge);
    const directed = file.i32(surfedge);
    const end = file.record('edges', Math.abs(directed), surfedge) + (directed < 0 ? 2 : 0);
    return file.point(file.record('vertices', file.u16(end), end));
  }).reverse();

  const texinfo = file.record('texinfo', file.u16(at + FACE.texinfo), at + FACE.texinfo);
  // Rounded as the light compilers round, since a lightmap's size follows from these.
  const along = (axis: number, point: Vec3): number =>
    Math.fround(dot(point, file.point(axis)) + file.f32(axis + TEXINFO.shift));
  const styles = [...file.slice(at + FACE.styles, MOST_STYLES, 'light styles'), NO_STYLE];
  const offset = file.i32(at + FACE.light);
  return {
    at,
    corners: points.map((point) => file.toWorld(add(point, origin))),
    texels: points.map((point) => [along(texinfo, point), along(texinfo + TEXINFO.axisBytes, point)]),
    texture: file.i32(texinfo + TEXINFO.texture),
    isSpecial: (file.i32(texinfo + TEXINFO.flags) & SPECIAL) !== 0,
    light: { offset, layers: offset < 0 ? 0 : styles.indexOf(NO_STYLE) },
  };
}

export const extentOf = (faces: readonly BspFace[]): Bounds => boundsOf(faces.flatMap(({ corners }) => corners));
