import { Refusal } from '../read/limits.ts';

/** How much an input's archives, those inside others included, may still unpack to. */
export class Allowance {
  private bytes = 2 ** 30;
  private files = 100_000;

  get isSpent(): boolean {
    return this.bytes < 0 || this.files < 0;
  }

  countFile(): void {
    if (--this.files < 0) throw new Refusal('the archive has more than the limit of 100,000 files; unpack it first');
  }

  countBytes(bytes: number): void {
    this.bytes -= bytes;
    if (this.bytes < 0) throw new Refusal('the archive unpacks to more than the limit of 1 GB; unpack it first');
  }

  /** Counts chunks whose size is not known beforehand. */
  async *metered(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) {
      this.countBytes(chunk.length);
      yield chunk;
    }
  }
}
