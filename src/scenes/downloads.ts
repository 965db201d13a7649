export interface Progress {
  /** Bytes. More are expected as one file names the next. */
  received: number;
  expected: number;
}

/** Fetches files, and counts their bytes as they come. */
export class Downloads {
  onProgress: (progress: Progress) => void = () => undefined;
  /** By comparing this before and after a load, its owner knows whether trying again could help. */
  failures = 0;
  private readonly progress: Progress = { received: 0, expected: 0 };

  /** Nothing, if there is no such file. */
  async fetch(url: string, init?: RequestInit): Promise<Uint8Array | undefined> {
    try {
      const response = await fetch(url, init);
      if (response.status === 404) return undefined;
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      return await this.read(response);
    } catch (error) {
      this.failures++;
      throw error;
    }
  }

  /** Forgets the files that have arrived, so that the next load counts from nothing. */
  restartCount(): void {
    this.count(-this.progress.received, -this.progress.received);
  }

  private async read({ body, headers }: Response): Promise<Uint8Array> {
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    // A compressed answer gives more bytes than it announced.
    let awaited = Number(headers.get('Content-Length'));
    this.count(0, awaited);
    try {
      const reader = body?.getReader();
      for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
        const { length } = chunk.value;
        chunks.push(chunk.value);
        this.count(length, Math.max(0, length - awaited));
        awaited = Math.max(0, awaited - length);
      }
    } finally {
      this.count(0, -awaited);
    }
    return new Uint8Array(await new Blob(chunks).arrayBuffer());
  }

  private count(received: number, expected: number): void {
    this.progress.received += received;
    this.progress.expected += expected;
    this.onProgress({ ...this.progress });
  }
}

export const downloads = new Downloads();

/** The bundler's own error, for a part of the program that is fetched on demand. */
export const isChunkFailure = (error: unknown): boolean => error instanceof Error && error.name === 'ChunkLoadError';
