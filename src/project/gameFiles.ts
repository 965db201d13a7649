import { isMeshFile, isSideFile } from '../formats/readMesh';

const DATA_FILE = /^(game|(levels|text|replays)\/[^/]+)\.json$/;
const MEDIA_FILE = /\.(wav|ogg|opus|mp3|m4a|flac|smd|qc|mdl|svg)$/i;

/** Whether a game could have a use for the file at this path in its folder. The editor saves no other. */
export const isGameFile = (path: string): boolean =>
  DATA_FILE.test(path) || MEDIA_FILE.test(path) || isMeshFile(path) || isSideFile(path);
