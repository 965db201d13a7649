import type { Decoders } from '../formats/glb';
import { InputError } from '../formats/InputError';
import type { Library } from './Library';

/** How a page or the command line reaches a game's files. Paths are relative to the game's folder. */
export interface Host {
  /** Nothing, if there is no such file. */
  read(path: string): Promise<Uint8Array | undefined>;
  decoders: Decoders;
  library: Library;
}

export async function mustRead(host: Host, path: string): Promise<Uint8Array> {
  const bytes = await host.read(path);
  if (!bytes) throw new InputError(path, 'there is no such file in the game');
  return bytes;
}
