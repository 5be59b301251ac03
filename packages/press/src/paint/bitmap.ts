import type { Point } from '@deduce/core/sudoku';
import type { Grey } from '../drawing.ts';

/** How many lines cross each row of pixels. Along each, the share of a pixel that is covered is exact. */
const SCANS = 8;

interface Crossing {
  x: number;
  /** 1 where the edge runs down, and -1 where it runs up. */
  turn: number;
}

/** Where the edges of some loops cross each scan line, by the line's number. */
function crossingsOf(loops: readonly (readonly Point[])[], lineCount: number): Crossing[][] {
  const lines: Crossing[][] = [];
  for (const loop of loops) {
    loop.forEach(([x, y], index) => {
      const [toX, toY] = loop[(index + 1) % loop.length];
      const end = Math.min(lineCount, Math.ceil(Math.max(y, toY) * SCANS - 0.5));
      for (let line = Math.max(0, Math.ceil(Math.min(y, toY) * SCANS - 0.5)); line < end; line++) {
        const share = ((line + 0.5) / SCANS - y) / (toY - y);
        (lines[line] ??= []).push({ x: x + (toX - x) * share, turn: Math.sign(toY - y) });
      }
    });
  }
  return lines;
}

/** Grey pixels, row by row, on which outlines are filled with smooth edges. It starts white. */
export class Bitmap {
  readonly pixels: Uint8Array;
  private readonly width: number;
  private readonly height: number;
  /** For the row in hand, by how much each pixel's cover exceeds that of the one before. */
  private readonly steps: Float64Array;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.pixels = new Uint8Array(width * height).fill(255);
    this.steps = new Float64Array(width + 2);
  }

  /** Fills wherever the loops wind round, so that those of one direction add up and one of the other is a hole. */
  fill(loops: readonly (readonly Point[])[], grey: Grey): void {
    const lines = crossingsOf(loops, this.height * SCANS);
    const top = Math.floor(lines.findIndex(Boolean) / SCANS);
    for (let row = Math.max(0, top); row * SCANS < lines.length; row++) {
      let [first, last] = [this.width, 0];
      for (const crossings of lines.slice(row * SCANS, (row + 1) * SCANS)) {
        let winding = 0;
        for (const { x, turn } of crossings?.sort((one, other) => one.x - other.x) ?? []) {
          const change = Number(winding + turn !== 0) - Number(winding !== 0);
          winding += turn;
          const within = Math.min(this.width, Math.max(0, x));
          const column = Math.floor(within);
          this.steps[column] += (change * (column + 1 - within)) / SCANS;
          this.steps[column + 1] += (change * (within - column)) / SCANS;
          first = Math.min(first, column);
          last = Math.max(last, column);
        }
      }
      this.blend(row, first, Math.min(last, this.width - 1), grey * 255);
      this.steps.fill(0, first, last + 2);
    }
  }

  private blend(row: number, first: number, last: number, level: number): void {
    const { pixels, steps } = this;
    for (let column = first, cover = 0; column <= last; column++) {
      cover += steps[column];
      const at = row * this.width + column;
      pixels[at] = Math.round(pixels[at] + (level - pixels[at]) * cover);
    }
  }
}
