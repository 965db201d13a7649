// The header of a Quake or Half-Life map, and its tables of records.
import { scale, type Vec3 } from '../../math/vector';
import { BinaryFile } from '../importing/BinaryFile';
import type { SourceFile } from '../importing/ImportJob';

/** What differs between the two games. Heights are in the map's units. */
export interface Dialect {
  isQuake: boolean;
  unitsPerMetre: number;
  /** How far a player's origin is above the feet. */
  originHeight: number;
  bytesPerLuxel: number;
}

const DIALECTS: Record<number, Dialect | undefined> = {
  29: { isQuake: true, unitsPerMetre: 32, originHeight: 24, bytesPerLuxel: 1 },
  30: { isQuake: false, unitsPerMetre: 1 / 0.0254, originHeight: 36, bytesPerLuxel: 3 },
};

/** By their first four bytes. */
const OTHER_KINDS = new Map([
  ['BSP2', 'an extended Quake map (BSP2)'],
  ['2PSB', 'an extended Quake map (2PSB)'],
  [' 46Q', 'a Quake 64 map (Q64)'],
  ['IBSP', 'a Quake II, Quake III or Call of Duty map (IBSP)'],
  ['QBSP', 'an extended Quake II map (QBSP)'],
  ['RBSP', 'a Jedi Knight or Soldier of Fortune II map (RBSP)'],
  ['FBSP', 'a Qfusion or Warsow map (FBSP)'],
  ['VBSP', 'a Source map (VBSP)'],
  ['rBSP', 'a Titanfall map (rBSP)'],
]);
const WHAT_IS_READ = "only Quake's BSP 29 and Half-Life's BSP 30 are read";

/** Each lump's place in the header, and the bytes in one of its records. */
const LUMPS = {
  entities: { place: 0, size: 1 },
  textures: { place: 2, size: 1 },
  vertices: { place: 3, size: 12 },
  texinfo: { place: 6, size: 40 },
  faces: { place: 7, size: 20 },
  lighting: { place: 8, size: 1 },
  edges: { place: 12, size: 4 },
  surfedges: { place: 13, size: 4 },
  models: { place: 14, size: 64 },
};
const HEADER = { firstLump: 4, bytesPerLump: 8 };

type Lump = keyof typeof LUMPS;

export class BspFile extends BinaryFile {
  readonly dialect: Dialect;

  constructor(file: SourceFile) {
    super(file);
    const [version, kind] = [this.i32(0), OTHER_KINDS.get(this.text(0, 4))];
    const what = kind ?? (version > 0 && version < 256 ? `BSP version ${version}` : 'not a BSP map');
    this.dialect = DIALECTS[version] ?? this.refuseAt(0)(`it is ${what}; ${WHAT_IS_READ}`);
  }

  lump(name: Lump): { start: number; length: number } {
    const entry = HEADER.firstLump + LUMPS[name].place * HEADER.bytesPerLump;
    const length = this.i32(entry + 4);
    return { start: this.need(this.i32(entry), length, `the ${name} lump`), length };
  }

  lumpBytes(name: Lump): Uint8Array {
    const { start, length } = this.lump(name);
    return this.bytes.subarray(start, start + length);
  }

  /** Where a record starts. `askedAt` is the byte that names it. */
  record(name: Lump, index: number, askedAt: number): number {
    const { start, length } = this.lump(name);
    const count = Math.floor(length / LUMPS[name].size);
    if (index >= 0 && index < count) return start + index * LUMPS[name].size;
    return this.refuseAt(askedAt)(`it asks for number ${index} of the ${name}, and there are ${count}`);
  }

  point(offset: number): Vec3 {
    return this.floats(offset, 3) as Vec3;
  }

  /** From the map's units with Z up to metres with Y up. It is a rotation, so nothing is mirrored. */
  toWorld([x, y, z]: Vec3): Vec3 {
    return scale([x, z, -y], 1 / this.dialect.unitsPerMetre);
  }
}
