import { checkByteCount, MOST_BYTES_OF } from '../../formats/fileSizes';
import { InputError } from '../../formats/InputError';
import { mustRead, type Host } from '../../project/Host';

export async function readSoundFile(context: BaseAudioContext, host: Host, path: string): Promise<AudioBuffer> {
  const bytes = await mustRead(host, path);
  checkByteCount(path, bytes.length, MOST_BYTES_OF.sound);
  try {
    // Decoding takes the buffer away, and the host may have only lent it.
    return await context.decodeAudioData(new Uint8Array(bytes).buffer);
  } catch {
    throw new InputError(path, 'it is not a sound that this browser can play. Save it as .wav or .mp3');
  }
}
