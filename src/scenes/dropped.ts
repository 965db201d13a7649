import { isGlb } from '../formats/readMesh';

const ANIMATED_FORMATS = /\.(smd|qc|mdl)$/i;
/** A binary glTF file's JSON follows its header, whose last word but one is that JSON's length. */
const GLB_HEADER = { bytes: 20, jsonLength: 12, longestJson: 32_000_000 };

/** Whether dropped files are a model to view, and not a place to walk in. */
export async function isModel(files: File[]): Promise<boolean> {
  if (files.some(({ name }) => ANIMATED_FORMATS.test(name))) return true;
  const glb = files.find(({ name }) => isGlb(name));
  // A file too damaged to tell is left for the level reader, which says what is wrong with it.
  return glb !== undefined && hasSkin(glb).catch(() => false);
}

async function hasSkin(file: File): Promise<boolean> {
  const { bytes, jsonLength, longestJson } = GLB_HEADER;
  const length = new DataView(await file.slice(0, bytes).arrayBuffer()).getUint32(jsonLength, true);
  const json = await file.slice(bytes, bytes + Math.min(length, longestJson)).text();
  return ((JSON.parse(json) as { skins?: unknown[] }).skins?.length ?? 0) > 0;
}
