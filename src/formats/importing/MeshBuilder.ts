import { cross, length, normalise, subtract, type Vec3 } from '../../math/vector';
import { BONES_PER_VERTEX, type RiggedMaterial, type RiggedMesh } from '../rigged';

export interface Link {
  bone: number;
  weight: number;
}

/** In our own space. All the corners of a mesh have the same fields. */
export interface Corner {
  position: Vec3;
  normal?: Vec3;
  uv?: [u: number, v: number];
  colour?: Vec3;
  links?: Link[];
}

/** Gathers the triangles of one material, and shares the corners that are alike. */
export class MeshBuilder {
  private readonly numbers = new Map<string, number>();
  private readonly positions: number[] = [];
  private readonly normals: number[] = [];
  private readonly uvs: number[] = [];
  private readonly colours: number[] = [];
  private readonly bones: number[] = [];
  private readonly weights: number[] = [];
  private readonly indices: number[] = [];

  /** Chrome has no UVs: its image is a reflection, which is fixed here as it looks from the front. */
  constructor(
    private readonly material: RiggedMaterial,
    private readonly isChrome = false,
  ) {}

  /** Counter-clockwise. A triangle that uses a corner twice is dropped. */
  add(corners: Corner[]): void {
    const [a, b, c] = corners.map(({ position }) => position);
    if (isSame(a, b) || isSame(b, c) || isSame(c, a)) return;
    for (const corner of corners) {
      const isAimless = corner.normal && length(corner.normal) === 0;
      const normal = isAimless ? cross(subtract(b, a), subtract(c, a)) : corner.normal;
      const uv = this.isChrome && normal ? reflectionOf(normalise(normal)) : corner.uv;
      this.indices.push(this.numberOf({ ...corner, normal, uv }));
    }
  }

  /** One mesh, or none if it has no triangles. */
  build(): RiggedMesh[] {
    const { material, positions, normals, uvs, colours, bones, weights, indices } = this;
    if (indices.length === 0) return [];
    const skin = bones.length > 0 ? { bones, weights } : undefined;
    return [{ material, positions, normals: ifAny(normals), uvs: ifAny(uvs), colours: ifAny(colours), skin, indices }];
  }

  private numberOf({ position, normal, uv, colour, links }: Corner): number {
    const [bones, weights]: number[][] = [[], []];
    for (let at = 0; links && at < BONES_PER_VERTEX; at++) {
      bones.push(links.at(at)?.bone ?? 0);
      weights.push(links.at(at)?.weight ?? 0);
    }
    const fields = [position, normal ?? [], uv ?? [], colour ?? [], bones, weights];
    const key = keyOf(fields);
    const known = this.numbers.get(key);
    if (known !== undefined) return known;
    const lists = [this.positions, this.normals, this.uvs, this.colours, this.bones, this.weights];
    lists.forEach((list, field) => list.push(...fields[field]));
    this.numbers.set(key, this.numbers.size);
    return this.numbers.size - 1;
  }
}

const keyFloats = new Float32Array(3 + 3 + 2 + 3 + 2 * BONES_PER_VERTEX);
const keyCodes = new Uint16Array(keyFloats.buffer);

/** The floats' own bits make a shorter key than their digits, and a quicker one. */
function keyOf(fields: number[][]): string {
  let count = 0;
  for (const field of fields) for (const value of field) keyFloats[count++] = value;
  return Reflect.apply(String.fromCharCode, undefined, keyCodes.subarray(0, 2 * count)) as string;
}

const isSame = (a: Vec3, b: Vec3): boolean => a.every((part, axis) => Math.fround(part) === Math.fround(b[axis]));

const ifAny = (values: number[]): number[] | undefined => (values.length > 0 ? values : undefined);

const reflectionOf = ([x, y]: Vec3): [number, number] => [(1 + x) / 2, (1 - y) / 2];
