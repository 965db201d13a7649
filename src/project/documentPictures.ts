// The drawings and photographs in a game's documents.
import { barePicture } from '../formats/metadata/barePicture';
import { bareSvg } from '../formats/metadata/bareSvg';
import type { Game } from '../schema/game';
import { mustRead, type Host } from './Host';

export const isSvg = (file: string): boolean => /\.svg$/i.test(file);

/** Each with the path in game.json that names it. */
export const picturesIn = ({ items }: Game): { file: string; path: PropertyKey[] }[] =>
  Object.entries(items).flatMap(([item, { paper }]) =>
    (paper?.pictures ?? []).map(({ file }, at) => ({ file, path: ['items', item, 'paper', 'pictures', at, 'file'] })),
  );

/** As it is shown and published: with no metadata and no script. */
export async function readPicture(host: Host, file: string): Promise<Uint8Array> {
  const bytes = await mustRead(host, file);
  return isSvg(file) ? new TextEncoder().encode(bareSvg(file, bytes)) : barePicture(file, bytes);
}
