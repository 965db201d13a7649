import { isMeshFile, isSideFile } from '../formats/readMesh';

const DATA_FILE = /^(game|(levels|text|replays)\/[^/]+)\.json$/;
const SOUND_OR_MODEL = /\.(wav|ogg|opus|mp3|m4a|flac|smd|qc|mdl)$/i;

/** Whether a game could have a use for the file at this path in its folder. The editor saves no other. */
export const isGameFile = (path: string): boolean =>
  DATA_FILE.test(path) || SOUND_OR_MODEL.test(path) || isMeshFile(path) || isSideFile(path);
