import type { Cell, Place, Square } from '@deduce/core/sudoku';
import { malformed, unsupported } from '../entry.ts';
import { Unreadable } from '../setters/item.ts';
import { quoted } from '../printable.ts';

/** A row or a column is one character: 1 to 9, then a to g. */
const RADIX = 17;

export function cellId(square: Square, cell: Cell): string {
  return `R${(square.rowOf(cell) + 1).toString(RADIX)}C${(square.columnOf(cell) + 1).toString(RADIX)}`;
}

/** The row or column that a clue stands at: `R4` or `C4`. */
export function lineId(square: Square, [row, column]: Place): string {
  return square.has(row, 0) ? `R${(row + 1).toString(RADIX)}` : `C${(column + 1).toString(RADIX)}`;
}

/** The way that a little killer runs from its first cell, which that cell's edge decides. */
export function stepFrom({ size, rowOf, columnOf }: Square, cell: Cell): Place | undefined {
  const [row, column, last] = [rowOf(cell), columnOf(cell), size - 1];
  if (row === last) return column > 0 && column < last ? [-1, 1] : undefined;
  if (column === 0) return [1, 1];
  if (row === 0) return [1, -1];
  return column === last ? [-1, -1] : undefined;
}

/** One `.Type~argument~argument` of ISS's notation. Its arguments are taken in order. */
export class Item {
  readonly square: Square;
  private readonly text: string;
  private readonly rest: string[];

  /** The text lacks its dot. */
  constructor(text: string, square: Square) {
    [this.text, this.square, this.rest] = [text, square, text.split('~').slice(1).reverse()];
  }

  damaged(reason: string): Unreadable {
    return new Unreadable(malformed(`ISS: ${quoted(`.${this.text}`)} ${reason}`));
  }

  unknown(reason: string): Unreadable {
    return new Unreadable(unsupported(`ISS: ${quoted(`.${this.text}`)} ${reason}, which Deduce cannot read`));
  }

  /** The next argument, left in place. It is empty if there is none. */
  peek(): string {
    return this.rest.at(-1) ?? '';
  }

  next(): string {
    return this.rest.pop() ?? '';
  }

  all(): string[] {
    return this.rest.splice(0).reverse();
  }

  finish(): void {
    const more = this.all().find((text) => text !== '');
    if (more !== undefined) throw this.unknown(`goes on with ${quoted(more)}`);
  }

  number(text: string = this.next()): number {
    if (!/^\d{1,4}$/.test(text)) throw this.damaged(`has ${quoted(text)}, need a number`);
    return Number(text);
  }

  digit(text: string): number {
    const digit = this.number(text);
    if (!this.square.digits.includes(digit))
      throw this.damaged(`has ${digit}, need a digit from 1 to ${this.square.size}`);
    return digit;
  }

  cell(text: string = this.next()): Cell {
    const [row, column] = (/^R(\w)C(\w)$/i.exec(text)?.slice(1) ?? []).map((at) => Number.parseInt(at, RADIX) - 1);
    if (!this.square.has(row, column)) throw this.damaged(`has ${quoted(text)}, need a cell such as R1C1 of this grid`);
    return this.square.cellAt(row, column);
  }

  /** All the other arguments. */
  cells(): Cell[] {
    const texts = this.all();
    if (texts.length === 0) throw this.damaged('has no cells');
    return texts.map((text) => this.cell(text));
  }

  /** Each of the cells with each later one that shares a side with it. */
  pairs(): Cell[][] {
    const later = new Set(this.cells());
    const pairs = [...later].flatMap((cell) => {
      later.delete(cell);
      return this.square.beside(cell).flatMap((other) => (later.has(other) ? [[cell, other]] : []));
    });
    if (pairs.length === 0) throw this.damaged('has no two cells that share a side');
    return pairs;
  }

  /** The two places where a clue of a row or column can stand: left or above, and then opposite. */
  ends(): Place[] {
    const text = this.next();
    const line = /^[RC]\w$/i.test(text) ? Number.parseInt(text[1], RADIX) - 1 : -1;
    if (!this.square.has(line, 0)) throw this.damaged(`has ${quoted(text)}, need a row or column such as R1 or C1`);
    return [-1, this.square.size].map((end) => (/^R/i.test(text) ? [line, end] : [end, line]));
  }
}
