// The archives in which both games keep textures: Quake's WAD2 and Half-Life's WAD3.
import { PALETTE_BYTES } from '../images/picture';
import { BinaryFile } from '../importing/BinaryFile';
import type { SourceFile } from '../importing/ImportJob';

const HEADER = { count: 4, directory: 8 };
const ENTRY = { bytes: 32, type: 12, name: 16, nameBytes: 16 };
const TYPES = { palette: 0x40, textures: [0x43, 0x44] };

/** A texture's record, in a map or a WAD. Half-Life's have a palette each. */
export interface TextureRecord {
  file: BinaryFile;
  at: number;
  hasPalette: boolean;
}

export interface Wad {
  /** By name, in lower case. */
  textures: Map<string, TextureRecord>;
  palette?: Uint8Array;
}

export function readWad(source: SourceFile): Wad {
  const file = new BinaryFile(source);
  const magic = file.text(0, 4);
  if (magic !== 'WAD2' && magic !== 'WAD3') file.refuseAt(0)('it does not start with "WAD2" or "WAD3"');
  const count = file.i32(HEADER.count);
  const directory = file.need(file.i32(HEADER.directory), count * ENTRY.bytes, 'its directory');
  const wad: Wad = { textures: new Map() };
  for (let entry = directory; entry < directory + count * ENTRY.bytes; entry += ENTRY.bytes) {
    const [at, type] = [file.i32(entry), file.u8(entry + ENTRY.type)];
    const name = file.text(entry + ENTRY.name, ENTRY.nameBytes).toLowerCase();
    if (TYPES.textures.includes(type)) wad.textures.set(name, { file, at, hasPalette: magic === 'WAD3' });
    else if (type === TYPES.palette && name === 'palette') wad.palette = file.slice(at, PALETTE_BYTES, 'its palette');
  }
  return wad;
}
