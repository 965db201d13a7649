import { checkSize, fromPalette, PALETTE_BYTES, withAlpha } from '../images/picture';
import type { BinaryFile } from '../importing/BinaryFile';
import { quoted, type Refuse } from '../importing/faults';
import type { ImportJob } from '../importing/ImportJob';
import { MeshBuilder } from '../importing/MeshBuilder';
import { baseOf, folderOf, stemOf } from '../importing/paths';
import { lookOf, materialOf, PLACEHOLDER, type RenderMode } from '../importing/textures';
import { MODEL_MAGIC, openMdl } from './header';
import { HEADER, listAt, TEXTURE, TEXTURE_FLAG } from './layout';

/** A texture's size, since UVs are in its texels, and the triangles that wear it. */
export interface MdlSkin {
  width: number;
  height: number;
  builder: MeshBuilder;
}

/** Meshes name their texture by a column of the skin table. We take its first row. */
export type SkinOf = (column: number, refuse: Refuse) => MdlSkin;

export async function openSkins(job: ImportJob, model: BinaryFile): Promise<SkinOf> {
  const file = model.i32(HEADER.textures) === 0 ? await findTextures(job, model) : model;
  if (!file) {
    const standIn = { ...PLACEHOLDER, builder: new MeshBuilder({ name: 'missing', image: PLACEHOLDER }) };
    return () => standIn;
  }
  const records = listAt(file, HEADER.textures, TEXTURE, 'textures');
  const columns = listAt(file, HEADER.skinCount, { bytes: 2 }, 'skins', HEADER.skinTable);
  const skins = new Map<number, MdlSkin>();
  return (column, refuse) => {
    const entry = columns[column] ?? refuse(`a mesh wears skin ${column}, and ${file.name} has ${columns.length}`);
    const index = file.i16(entry);
    const record = records[index] ?? file.refuseAt(entry)(`a skin is texture ${index}, of only ${records.length}`);
    const skin = skins.get(index) ?? readSkin(job, file, record);
    skins.set(index, skin);
    return skin;
  };
}

async function findTextures(job: ImportJob, model: BinaryFile): Promise<BinaryFile | undefined> {
  const name = `${stemOf(model.name)}T.mdl`;
  const found = await job.find([name], [folderOf(model.name)]);
  if (!found)
    job.warn(model.name, `its textures are in ${quoted(name)}, which was not found, so a checkerboard stands in`);
  return found && openMdl(found, MODEL_MAGIC);
}

function readSkin({ budget }: ImportJob, file: BinaryFile, record: number): MdlSkin {
  const [flags, width, height, start] = [TEXTURE.flags, TEXTURE.width, TEXTURE.height, TEXTURE.pixels].map((field) =>
    file.i32(record + field),
  );
  budget.spend('materials', 1, file.refuseAt(record));
  checkSize(width, height, budget, file.refuseAt(record + TEXTURE.width));
  const indices = file.slice(start, width * height, "a texture's pixels");
  const palette = withAlpha(file.slice(start + indices.length, PALETTE_BYTES, "a texture's palette"));

  const mode: RenderMode = Object.fromEntries(
    Object.entries(TEXTURE_FLAG).map(([name, flag]) => [name, (flags & flag) !== 0]),
  );
  const name = baseOf(file.text(record, TEXTURE.nameLength));
  const look = lookOf(fromPalette(width, height, indices, palette), mode);
  return { width, height, builder: new MeshBuilder(materialOf(name, look, mode), mode.chrome) };
}
