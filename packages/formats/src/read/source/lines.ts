import { type BatchBuilder, CELL_COUNT } from '../../batch.ts';
import { createDecoder } from '../../platform.ts';
import type { Document } from '../draft.ts';
import { PIECE_BYTES, Refusal } from '../limits.ts';
import { countControls } from './normalise.ts';

const LF = 10;
const CR = 13;
/** Text may have a stray control character. A line with this many is binary data. */
const BINARY_CONTROLS = 4;
const GRID_BYTES = Array.from('0123456789.,;|-+ \t\r\n', (sign) => sign.charCodeAt(0));
/** A grid in ASCII, read two bytes at a time, as when it was appended to a file in UTF-16. It would pass for words. */
const MISREAD_GRID = new RegExp(
  `[${String.fromCharCode(...GRID_BYTES.flatMap((high) => GRID_BYTES.map((low) => 256 * high + low)))}]{8}`,
);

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

/** What the lines go to. */
export interface LineTaker extends Pick<Document, 'take'> {
  /** The byte between a puzzle and its solution, 0 if lines are bare puzzles, or -1 if no line may skip the taker. */
  plainDelimiter(): number;
  /** Some lines up to this one have gone straight into the batch. */
  passPlain(line: number): void;
}

/**
 * Cuts bytes into lines. The two kinds of line that fill large files, a bare puzzle and a puzzle with its solution, go
 * straight into the batch, with no string made.
 */
export class Lines {
  private readonly taker: LineTaker;
  private readonly builder: BatchBuilder;
  private readonly utf8 = createDecoder('utf-8');
  private number = 1;
  /** The start of a line that has not ended yet. */
  private partial = new Uint8Array(1024);
  private partialBytes = 0;
  private afterCr = false;

  constructor(taker: LineTaker, builder: BatchBuilder) {
    this.taker = taker;
    this.builder = builder;
  }

  push(bytes: Uint8Array): void {
    for (let at = 0; at < bytes.length;) {
      if (this.afterCr && bytes[at] === LF) at++;
      this.afterCr = false;
      const delimiter = this.partialBytes === 0 ? this.taker.plainDelimiter() : -1;
      if (delimiter >= 0) {
        const first = this.number;
        at = this.takePlainLines(bytes, at, delimiter);
        if (this.number > first) this.taker.passPlain(this.number - 1);
      }
      const { partial } = this;
      const stop = Math.min(bytes.length, at + partial.length - this.partialBytes);
      let length = this.partialBytes;
      while (at < stop && bytes[at] !== LF && bytes[at] !== CR) partial[length++] = bytes[at++];
      this.partialBytes = length;
      if (length === PIECE_BYTES) this.finishPiece();
      else if (length === partial.length) (this.partial = new Uint8Array(PIECE_BYTES)).set(partial);
      else if (at < bytes.length) {
        this.afterCr = bytes[at++] === CR;
        this.finishLine();
      }
    }
  }

  /** Passes on a last line that has no line break. */
  end(): void {
    if (this.partialBytes > 0) this.finishLine();
  }

  private finishLine(): void {
    const text = this.decode(this.partialBytes);
    this.partialBytes = 0;
    this.taker.take(text, this.number++, false);
  }

  /** Passes on all but the last character, whose bytes may not all be there. */
  private finishPiece(): void {
    let cut = PIECE_BYTES - 1;
    while (cut > PIECE_BYTES - 4 && (this.partial[cut] & 0xc0) === 0x80) cut--;
    const text = this.decode(cut);
    this.partial.copyWithin(0, cut);
    this.partialBytes = PIECE_BYTES - cut;
    this.taker.take(text, this.number, true);
  }

  private decode(length: number): string {
    const text = this.utf8.decode(this.partial.subarray(0, length));
    if (countControls(text) >= BINARY_CONTROLS || MISREAD_GRID.test(text))
      throw new Refusal(`this is a binary file, or it mixes encodings: line ${this.number} is not text`);
    return this.number === 1 ? text.replace(/^\uFEFF/, '') : text;
  }

  /** Returns the start of the first line that it leaves to the taker. */
  private takePlainLines(bytes: Uint8Array, start: number, delimiter: number): number {
    const { builder } = this;
    const isPair = delimiter > 0;
    builder.reserve(Math.floor((bytes.length - start) / (CELL_COUNT + 1)));
    for (let at = start; ;) {
      if (isPair && bytes[at + CELL_COUNT] !== delimiter) return at;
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
