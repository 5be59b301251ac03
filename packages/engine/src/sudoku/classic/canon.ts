import { BLANK, CELL_COUNT, type Grid, isClassic, type PuzzleLike, puzzleOf, variantName } from '@deduce/core/sudoku';
import { countBits, lowestBit } from '../../bits.ts';
import { checkGrid } from '../batch.ts';
import { ROW } from './houses.ts';

// The search writes the result cell by cell, and abandons an arrangement as soon as it is above the best so far. It
// decides as late as it can: columns and stacks that have been blank in every row so far stay undecided, on the left.

const UNDECIDED = -1;
const ABOVE_ANY_DIGIT = 10;

const source = new Uint8Array(CELL_COUNT);
/** For each row of the source, the columns that hold a digit. */
const filled = new Uint16Array(9);
const best = new Uint8Array(CELL_COUNT + 1);
/** The source's column and stack at each place of the result. */
const columnAt = new Int8Array(9).fill(UNDECIDED);
const stackAt = new Int8Array(3).fill(UNDECIDED);
const labels = new Uint8Array(10);
let labelCount = 0;
let freeRows = 0o777;
let freeColumns = 0o777;

/** Takes a value as the next cell of the result, unless the best so far has a lower one there. */
function accept(cell: number, value: number): boolean {
  if (value > best[cell]) return false;
  if (value < best[cell]) {
    best[cell] = value;
    best[cell + 1] = ABOVE_ANY_DIGIT;
  }
  return true;
}

function chooseRow(cell: number, previous: number): void {
  if (cell === CELL_COUNT) return;
  const choices = cell % 27 === 0 ? freeRows : freeRows & (0o7 << (previous - (previous % 3)));
  for (let rest = choices; rest !== 0; rest &= rest - 1) {
    const row = lowestBit(rest);
    freeRows ^= 1 << row;
    writeFrom(cell, 0, row);
    freeRows ^= 1 << row;
  }
}

function chooseStack(start: number, place: number, row: number): void {
  for (let stack = 0; stack < 3; stack++) {
    const columns = 0o7 << (3 * stack);
    if ((freeColumns & columns) !== columns || (filled[row] & columns) === 0) continue;
    stackAt[place / 3] = stack;
    writeFrom(start, place, row);
    stackAt[place / 3] = UNDECIDED;
  }
}

function chooseColumn(start: number, place: number, row: number, choices: number): void {
  for (let rest = choices; rest !== 0; rest &= rest - 1) {
    const column = lowestBit(rest);
    columnAt[place] = column;
    freeColumns ^= 1 << column;
    writeFrom(start, place, row);
    freeColumns ^= 1 << column;
    columnAt[place] = UNDECIDED;
  }
}

/** How many undecided stacks are blank in this row too. */
function blankStacks(row: number): number {
  const blank = freeColumns & ~filled[row];
  return countBits(blank & (blank >> 1) & (blank >> 2) & 0o111);
}

/** Writes a row of the source into the result's row at `start`, from one place on, and goes on to the next row. */
function writeFrom(start: number, first: number, row: number): void {
  for (let place = first; place < 9; place++) {
    let digit = BLANK;
    const stack = stackAt[(place / 3) | 0];
    if (columnAt[place] !== UNDECIDED) {
      digit = source[row * 9 + columnAt[place]];
    } else if (stack === UNDECIDED) {
      if (place >= 3 * blankStacks(row)) return chooseStack(start, place, row);
    } else {
      const free = freeColumns & (0o7 << (3 * stack));
      if (place % 3 >= countBits(free & ~filled[row])) return chooseColumn(start, place, row, free & filled[row]);
    }
    if (digit !== BLANK && labels[digit] === BLANK) {
      labels[digit] = ++labelCount;
      if (accept(start + place, labelCount)) writeFrom(start, place + 1, row);
      labels[digit] = BLANK;
      labelCount--;
      return;
    }
    if (!accept(start + place, labels[digit])) return;
  }
  chooseRow(start + 9, row);
}

/**
 * The one grid that stands for all that are the same up to symmetry and relabelling: the lowest of them when read as
 * 81 digits with 0 for a blank ("minlex").
 */
export function canon(puzzle: PuzzleLike): Grid {
  const { variant, givens: grid } = puzzleOf(puzzle);
  if (!isClassic(variant))
    throw new RangeError(`only a classic puzzle has a canon, and this one is ${variantName(variant)}`);
  checkGrid(grid, 9);
  best[0] = ABOVE_ANY_DIGIT;
  for (const transposed of [false, true]) {
    filled.fill(0);
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      source[cell] = grid[transposed ? (cell % 9) * 9 + ROW[cell] : cell];
      if (source[cell] !== BLANK) filled[ROW[cell]] |= 1 << (cell % 9);
    }
    chooseRow(0, 0);
  }
  return best.slice(0, CELL_COUNT);
}
