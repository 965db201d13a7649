import { InputError } from '../../formats/InputError';
import { mustRead, type Host } from '../../world/GameFolder';

const MOST_MEGABYTES = 32;

export async function readSoundFile(context: BaseAudioContext, host: Host, path: string): Promise<AudioBuffer> {
  const bytes = await mustRead(host, path);
  if (bytes.length > MOST_MEGABYTES * 1e6)
    throw new InputError(path, `a sound file may be at most ${MOST_MEGABYTES} MB. Save it as .mp3 or .ogg`);
  try {
    // Decoding takes the buffer away, and the host may have only lent it.
    return await context.decodeAudioData(new Uint8Array(bytes).buffer);
  } catch {
    throw new InputError(path, 'it is not a sound that this browser can play. Save it as .wav or .mp3');
  }
}
