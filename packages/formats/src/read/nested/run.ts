import { CELL_COUNT, CELLS, columnOf, rowOf } from '@deduce/core/sudoku';
import { type Reading, unsupported } from '../../entry.ts';
import { readCellList, readUnlike } from '../cells/field.ts';
import { looksLikeCellList, MORE_THAN_A_ROW, resemblesSudoku } from '../cells/likeness.ts';
import { cellShare } from '../cells/signs.ts';
import { readTriples, type Triple } from '../cells/triples.ts';
import { readBlock } from '../drawn/block.ts';
import { inGroups, type Row } from '../drawn/row.ts';

/** A longer run is read in parts, so that memory stays bounded. */
const MAX_ITEMS = 1000 * CELL_COUNT;

/** Neighbours of one kind in a list or an element, which may together be a row or a grid. */
export class Run {
  readonly kind: string | undefined;
  readonly line: number;
  readonly cells: string[] = [];
  readonly rows: Row[] = [];
  /** The items with three values: a place and its digit, or a row of a region. */
  readonly triples: Triple[] = [];
  /** How many cells came before each `;` or `|`. */
  private readonly rowEnds: number[] = [];

  constructor(kind: string | undefined, line: number) {
    this.kind = kind;
    this.line = line;
  }

  isFull(): boolean {
    return this.cells.length + 9 * this.rows.length + this.triples.length >= MAX_ITEMS;
  }

  endRow(): void {
    if (this.cells.length > (this.rowEnds.at(-1) ?? 0)) this.rowEnds.push(this.cells.length);
  }

  /** The run as one row, if it is a few cells that are mostly short. */
  asRow(line: number): Row | undefined {
    const { cells, triples } = this;
    if (this.rows.length > 0) return undefined;
    if (triples.length === 3 && cells.length === 0)
      return { line, cells: triples.flat(), kind: 'list', isSquare: true };
    if (cells.length < 4 || cells.length >= MORE_THAN_A_ROW) return undefined;
    const words = new Set(cells.filter((cell) => cell.length > 2 && !/^[1-9]{3,9}$/.test(cell)));
    return words.size <= 2 ? { line, cells, kind: 'list' } : undefined;
  }

  /** The grids that the run makes, each with its line if it has its own. `isMeant` says that a puzzle is due here. */
  read(isMeant: boolean): { reading: Reading; line?: number }[] {
    const fromCells = this.readCells(isMeant).map((reading) => ({ reading }));
    const grids = this.rows.length === 0 ? [] : inGroups(this.rows, 9);
    if (grids.length !== 1) return [...fromCells, ...grids.flatMap((rows) => readBlock(rows))];
    return [...fromCells, ...this.readRows(isMeant).map((reading) => ({ reading }))];
  }

  private readCells(isMeant: boolean): Reading[] {
    const { cells, rowEnds, line } = this;
    const placed = readTriples(this.triples);
    if (placed !== undefined) return [placed];
    if (cells.length < MORE_THAN_A_ROW) return [];
    const grids = cells.length === 9 * CELL_COUNT ? [cells] : inGroups(cells, CELL_COUNT);
    if (!(isMeant && cellShare(cells) > 0.8) && !grids.every(looksLikeCellList))
      return [readUnlike(cells) ?? []].flat();
    this.endRow();
    if (rowEnds.length !== 9) return grids.map((grid) => readCellList(grid));
    const rows = rowEnds.map((end, at): Row => ({ line, cells: cells.slice(rowEnds[at - 1] ?? 0, end), kind: 'list' }));
    return readBlock(rows, true).map(({ reading }) => reading);
  }

  private readRows(isMeant: boolean): Reading[] {
    const { rows } = this;
    const cells = rows.flatMap((row) => row.cells);
    if (rows[0].isSquare !== true)
      return readBlock(rows, isMeant && cellShare(cells) > 0.7).map(({ reading }) => reading);
    if (cells.length !== CELL_COUNT || !resemblesSudoku(cells)) return [];
    // In a table of nine tables, each is a region.
    if (this.kind !== 'tr') return [unsupported('nine lists of 3x3, which could be rows or regions; write nine rows')];
    const cellOf = (row: number, column: number): string =>
      rows[row - (row % 3) + Math.floor(column / 3)].cells[(row % 3) * 3 + (column % 3)];
    return [readCellList(CELLS.map((cell) => cellOf(rowOf(cell), columnOf(cell))))];
  }
}
