import { mostBytesOf, overLimit } from '../formats/fileSizes';

export interface DownloadProgress {
  /** Bytes. More are expected as one file names the next. */
  received: number;
  expected: number;
}

const LONGEST_REASON = 200;

/** Fetches files, and counts their bytes as they come. */
export class Downloads {
  onProgress: (progress: DownloadProgress) => void = () => undefined;
  /** By comparing this before and after a load, its owner knows whether trying again could help. */
  failures = 0;
  private readonly progress: DownloadProgress = { received: 0, expected: 0 };

  /** Nothing, if there is no such file. */
  async fetch(url: string, init?: RequestInit): Promise<Uint8Array | undefined> {
    try {
      const response = await fetch(url, init);
      if (response.status === 404) return undefined;
      if (!response.ok) throw new Error(await refusalIn(response));
      return await this.read(response, mostBytesOf(url.split('?')[0]));
    } catch (error) {
      this.failures++;
      throw error;
    }
  }

  /** Forgets the files that have arrived, so that the next load counts from nothing. */
  restartCount(): void {
    this.count(-this.progress.received, -this.progress.received);
  }

  private async read({ body, headers }: Response, most: number): Promise<Uint8Array> {
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    // A compressed answer gives more bytes than it announced.
    let awaited = Number(headers.get('Content-Length'));
    let received = 0;
    this.count(0, awaited);
    try {
      const reader = body?.getReader();
      while (received + awaited <= most) {
        const chunk = (await reader?.read())?.value;
        if (!chunk) return new Uint8Array(await new Blob(chunks).arrayBuffer());
        chunks.push(chunk);
        received += chunk.length;
        this.count(chunk.length, Math.max(0, chunk.length - awaited));
        awaited = Math.max(0, awaited - chunk.length);
      }
      await reader?.cancel();
      throw new Error(overLimit(most));
    } finally {
      this.count(0, -awaited);
    }
  }

  private count(received: number, expected: number): void {
    this.progress.received += received;
    this.progress.expected += expected;
    this.onProgress({ ...this.progress });
  }
}

/** `lowwater serve` gives its reason as plain text. Other hosts send a page of their own. */
async function refusalIn(response: Response): Promise<string> {
  const reason = response.headers.get('Content-Type')?.startsWith('text/plain') ? await response.text() : '';
  return `the server answered ${response.status}${reason && `: ${reason.slice(0, LONGEST_REASON)}`}`;
}

export const downloads = new Downloads();

/** The bundler's own error, for a part of the program that is fetched on demand. */
export const isChunkFailure = (error: unknown): boolean => error instanceof Error && error.name === 'ChunkLoadError';
