import { CELL_COUNT } from '@deduce/core/sudoku';
import { readTriples, type Triple } from '../cells/triples.ts';
import type { Find } from '../find.ts';

/** `r1c2=9`, `grid[0][1] = 9`, `(1, 2): 9` and `"A2": 9`; or a call, such as `set(0, 1, 9)`. */
const PLACED = /(?:\b([A-I])|(?<!\d)(\d)[^\d:=]{1,3})(\d)[\])"']{0,2} ?[=:] ?["']?(\d)(?!\d)|\w\((\d), ?(\d), ?(\d)\)/g;

/** Whether a line may set a cell. */
export function setsCell(text: string): boolean {
  return /\d[\])"']{0,2} ?[=:] ?["']?\d(?!\d)|\w\(\d, ?\d, ?\d\)/.test(text);
}

/** Watches for lines that set a grid cell by cell, as programs do. They still go to the other layouts. */
export class Places {
  private triples: Triple[] = [];
  private line = 0;
  /** The last line that set a cell. */
  lastLine = 0;

  isIdle(): boolean {
    return this.triples.length === 0;
  }

  /** Takes the cells that a line sets. */
  take(text: string, line: number): void {
    const matches = setsCell(text) ? [...text.matchAll(PLACED)] : [];
    if (this.isIdle()) this.line = line;
    if (matches.length > 0) this.lastLine = line;
    for (const [, letter, ...groups] of matches.slice(0, Math.max(2 * CELL_COUNT - this.triples.length, 0))) {
      const digits = groups.filter(Boolean);
      const [row, column, cell] = letter ? [`${Number.parseInt(letter, 36) - 9}`, ...digits] : digits;
      this.triples.push([row, column, cell]);
    }
  }

  /** Ends the run of such lines, and gives their grid if they make one. */
  end(): Find | undefined {
    const reading = this.isIdle() ? undefined : readTriples(this.triples.splice(0));
    return reading && { line: this.line, reading, form: 'drawn' };
  }
}
