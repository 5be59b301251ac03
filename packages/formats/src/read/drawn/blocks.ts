import { isAside } from './margins.ts';
import { inGroups, isAboutNine, type Row } from './row.ts';
import { isOwnSize, widthOf } from './squares.ts';

/** What lay between two rows. */
type Gap = 'none' | 'blank' | 'blanks' | 'rule' | 'rules';

/** Rows with no gap are cut into grids once there are this many, so that memory stays bounded. */
export const MAX_RUN = 9000;

function isEmpty(row: Row): boolean {
  return row.kind === 'delimited' && row.cells.every((cell) => cell === '');
}

/** In a spreadsheet, the empty rows between grids look like rows of blanks. Only their places tell them apart. */
export function gridsBetweenEmptyRows(rows: Row[]): Row[][] | undefined {
  const grids: Row[][] = [];
  for (let at = 0; at < rows.length;) {
    if (isEmpty(rows[at])) {
      at++;
      continue;
    }
    const fits = at + 9 <= rows.length && (at + 9 === rows.length || isEmpty(rows[at + 9]));
    // With an empty row at both ends, either could be the grid's own.
    if (!fits || (at > 0 && isEmpty(rows[at + 8]))) return undefined;
    grids.push(rows.slice(at, at + 9));
    at += 9;
  }
  return grids;
}

/**
 * Groups rows into blocks, one for each grid. Gaps may lie between grids, between bands or between all rows, so a
 * run of rows joins those before it only if they then still fit one grid. A short grid thus never takes from the next.
 */
export class Blocks {
  private readonly emit: (rows: Row[]) => void;
  /** The rows since the last gap. */
  private run: Row[] = [];
  private gapBeforeRun: Gap = 'none';
  /** Earlier runs that are not yet a whole grid, and the gap before each row of them. */
  private block: Row[] = [];
  private gaps: Gap[] = [];
  private gap: Gap = 'none';
  /** Rows that are not nine wide, and the gap before each. They are a grid of their own size, or else join the others. */
  private readonly others: Row[] = [];
  private readonly otherGaps: Gap[] = [];

  constructor(emit: (rows: Row[]) => void) {
    this.emit = emit;
  }

  isIdle(): boolean {
    return this.run.length === 0 && this.block.length === 0 && this.others.length === 0;
  }

  /** The last row of a 9x9 grid, if the next line is due to be another. */
  openRow(): Row | undefined {
    const { block, gap, others } = this;
    const run = others.length > 0 ? others : this.run;
    if (others.length > 0 && others.length === widthOf(others) && isOwnSize(others)) return undefined;
    const isDue = (block.length + run.length) % 9 !== 0 && gap !== 'blank' && gap !== 'blanks';
    return isDue && isAboutNine(block[0] ?? run[0]) ? (run.at(-1) ?? block.at(-1)) : undefined;
  }

  /** Whether a row of the open grid has this sign in it. */
  uses(sign: string): boolean {
    return [...this.block, ...this.run.slice(-9), ...this.others.slice(-9)].some(({ cells }) => cells.includes(sign));
  }

  addBlank(): void {
    if (this.gap === 'none' || this.gap === 'blank') this.gap = this.gap === 'none' ? 'blank' : 'blanks';
  }

  addRule(): void {
    this.gap = this.gap === 'rule' || this.gap === 'rules' ? 'rules' : 'rule';
  }

  addRow(row: Row): void {
    const { gap } = this;
    this.gap = 'none';
    if (this.others.length > 0 && !this.goesOn(row, gap)) this.closeOthers();
    const isOpen = (this.block.length + this.run.length) % 9 !== 0;
    const startsOther = row.cells.length !== 9 && (!isOpen || (gap.startsWith('blank') && !isAboutNine(row)));
    if (this.others.length === 0 && !startsOther) return this.addNine(row, gap);
    this.others.push(row);
    this.otherGaps.push(gap);
  }

  /** Ends the open grid, whole or not. */
  end(): void {
    this.closeOthers();
    this.closeRun();
    this.closeBlock();
  }

  private addNine(row: Row, gap: Gap): void {
    if (gap !== 'none' || this.run.length >= MAX_RUN) this.closeRun();
    if (this.run.length === 0) this.gapBeforeRun = gap;
    this.run.push(row);
  }

  /** A grid of another size runs on over gaps until it is square, or until a gap of a new kind follows its bands. */
  private goesOn(row: Row, gap: Gap): boolean {
    const { others, otherGaps } = this;
    const width = widthOf(others);
    if (Math.abs(row.cells.length - width) > 2 || row.cells.length === 9 || others.length >= MAX_RUN) return false;
    const areSideBySide = others.length === 9 && width >= 18 && width !== 25;
    if (gap === 'none' || areSideBySide) return !areSideBySide;
    const usual = otherGaps.find((each, at) => at > 0 && each !== 'none');
    return others.length < width && (usual === undefined ? others.length <= width / 2 : usual === gap);
  }

  private closeOthers(): void {
    if (this.others.length === 0) return;
    const [rows, gaps] = [this.others.splice(0), this.otherGaps.splice(0)];
    const width = widthOf(rows);
    const squares = inGroups(rows, width);
    if (rows.some(isAboutNine) && width > 6 && width < 12 && !squares.every(isOwnSize))
      return rows.forEach((row, at) => this.addNine(row, gaps[at]));
    this.closeRun();
    this.closeBlock();
    for (const square of squares) this.emit(square);
  }

  private closeBlock(): void {
    if (this.block.length > 0) this.emit(this.block);
    this.block = [];
    this.gaps = [];
  }

  private closeRun(): void {
    const { run } = this;
    if (run.length === 0) return;
    this.run = [];
    if (run.length > 9 || !isAboutNine(run[0])) return this.closeWhole(run);
    // The last band of one grid and the first of the next, with nothing between them.
    if (this.block.length === 6 && run.length === 6) this.join(run.splice(0, 3));
    this.join(run);
  }

  private closeWhole(run: Row[]): void {
    this.closeBlock();
    if (!isAboutNine(run[0]) && run.length !== 9) return this.emit(run);
    const grids = run.some(isEmpty) ? gridsBetweenEmptyRows(run) : undefined;
    if (grids !== undefined) for (const grid of grids) this.emit(grid);
    else if (run.length % 10 === 0 && run.every((row, at) => at % 10 !== 0 || isAside(row)))
      for (let at = 0; at < run.length; at += 10) this.emit(run.slice(at, at + 10));
    else if (run.length % 9 !== 0) this.emit(run);
    else for (let at = 0; at < run.length; at += 9) this.emit(run.slice(at, at + 9));
  }

  private join(run: Row[]): void {
    const { length } = this.block;
    // The same place in the first band shows what kind of gap belongs here.
    const usual = this.gaps[length % 3 === 0 ? 3 : 1] ?? 'none';
    const breaksPattern =
      usual !== 'none' && usual !== this.gapBeforeRun && this.gaps[length % 3 === 0 ? 3 : 2] !== 'none';
    const bandGaps = this.gaps.slice(1).filter((gap) => gap !== 'none').length;
    const isThirdBand = bandGaps === 1 && length >= 5 && length <= 8 && run.length <= 4;
    const isUnderNumbers = length + run.length === 10 && isAside(this.block[0]);
    if (breaksPattern && !isAside(this.block[0])) this.closeBlock();
    else if (length + run.length > 9 && !isThirdBand && !isUnderNumbers) this.closeBlock();
    this.gaps.push(...run.map((_, index) => (index === 0 ? this.gapBeforeRun : 'none')));
    this.block.push(...run);
    if (this.block.length >= 9) this.closeBlock();
  }
}
