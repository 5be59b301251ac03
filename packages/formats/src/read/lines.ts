import { CELL_COUNT } from '@deduce/core/sudoku';
import type { BatchBuilder } from '../batch.ts';
import { createDecoder } from '../platform.ts';
import type { Layouts } from './layouts.ts';
import { MAX_LINE_BYTES, Refusal } from './limits.ts';

const LF = 10;
const CR = 13;

// What a byte is to the fast path: a cell's value, with a flag for a blank and one for anything that is not a cell.
const IS_BLANK = 0x10;
const IS_OTHER = 0x20;
const VALUES = new Uint8Array(256).fill(IS_OTHER);
for (let digit = 1; digit <= 9; digit++) VALUES[0x30 + digit] = digit;
VALUES[0x30] = VALUES[0x2e] = IS_BLANK;

/** Copies 81 cells, and returns the flags of all of them together. */
function copyCells(bytes: Uint8Array, from: number, cells: Uint8Array, to: number): number {
  const values = VALUES;
  let flags = 0;
  for (let cell = 0; cell < 81; cell += 3) {
    const a = values[bytes[from + cell]];
    const b = values[bytes[from + cell + 1]];
    const c = values[bytes[from + cell + 2]];
    cells[to + cell] = a & 15;
    cells[to + cell + 1] = b & 15;
    cells[to + cell + 2] = c & 15;
    flags |= a | b | c;
  }
  return flags & (IS_BLANK | IS_OTHER);
}

/**
 * Cuts UTF-8 into lines for the layouts. The two kinds of line that fill large files, a bare puzzle and a puzzle with
 * its solution, go straight into the batch, with no string made.
 */
export class Lines {
  private readonly layouts: Layouts;
  private readonly builder: BatchBuilder;
  private readonly decoder = createDecoder('utf-8');
  private number = 1;
  /** The start of a line that has not ended yet, and its length in bytes. */
  private partial = '';
  private partialBytes = 0;
  private afterCr = false;

  constructor(layouts: Layouts, builder: BatchBuilder) {
    this.layouts = layouts;
    this.builder = builder;
  }

  push(bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length;) {
      if (this.afterCr && bytes[at] === LF) at++;
      this.afterCr = false;
      if (this.partialBytes === 0 && this.layouts.isIdle()) at = this.takePlainLines(bytes, at);
      let end = at;
      while (end < bytes.length && bytes[end] !== LF && bytes[end] !== CR) end++;
      this.partialBytes += end - at;
      if (this.partialBytes > MAX_LINE_BYTES) throw new Refusal(`line ${this.number} is longer than the limit of 1 MB`);
      const ended = end < bytes.length;
      this.partial += this.decoder.decode(bytes.subarray(at, end), { stream: !ended });
      if (!ended) return;
      this.afterCr = bytes[end] === CR;
      this.finishLine();
      at = end + 1;
    }
  }

  end(): void {
    this.partial += this.decoder.decode();
    if (this.partialBytes > 0) this.finishLine();
  }

  private finishLine(): void {
    const line = this.partial;
    this.partial = '';
    this.partialBytes = 0;
    this.layouts.take(line, this.number++);
  }

  /** Returns the start of the first line that it leaves to the layouts. */
  private takePlainLines(bytes: Uint8Array, start: number): number {
    const { builder } = this;
    const delimiter = this.layouts.pairDelimiter();
    builder.reserve(Math.floor((bytes.length - start) / (CELL_COUNT + 1)));
    for (let at = start; ;) {
      const isPair = bytes[at + CELL_COUNT] === delimiter;
      let end = at + (isPair ? 2 * CELL_COUNT + 1 : CELL_COUNT);
      if (end + 1 >= bytes.length || (bytes[end] !== LF && bytes[end] !== CR)) return at;
      const to = builder.count * CELL_COUNT;
      if (copyCells(bytes, at, builder.cells, to) >= IS_OTHER) return at;
      if (isPair && copyCells(bytes, at + CELL_COUNT + 1, builder.needSolutions(), to) !== 0) {
        builder.needSolutions().fill(0, to, to + CELL_COUNT);
        return at;
      }
      builder.lines[builder.count++] = this.number++;
      if (bytes[end] === CR && bytes[end + 1] === LF) end++;
      at = end + 1;
    }
  }
}
