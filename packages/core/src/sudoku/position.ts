import { valueOf } from '../result.ts';
import type { Cell } from './cell.ts';
import { BLANK, type Digit, hasDigit } from './digit.ts';
import { faultOf } from './fault.ts';
import { geometryOf } from './geometry.ts';
import { gridOf, sizeFor } from './grid.ts';
import type { Position, Puzzle, PuzzleLike } from './puzzle.ts';
import { parseSetup } from './setup.ts';
import { boxedVariant, CLASSIC } from './variant.ts';

/** Plain JavaScript can pass anything, such as a list of characters or a puzzle that has been through JSON. */
function checkedPuzzle(puzzle: Puzzle & Partial<Position>): Puzzle & Partial<Position> {
  const cells = puzzle?.grid ?? puzzle?.givens;
  if (!ArrayBuffer.isView(cells) || puzzle.variant === undefined)
    throw new TypeError('this is not a puzzle: pass its text, or a `variant` with `givens` in a Uint8Array');
  const cellCount = puzzle.variant.size ** 2;
  if (cells.length !== cellCount) throw new RangeError(`${cells.length} cells, need ${cellCount}`);
  return puzzle;
}

/** The puzzle or position that is meant. Throws a `RangeError` for a text that is not a sound puzzle. */
export function puzzleOf(puzzle: PuzzleLike): Puzzle & Partial<Position> {
  if (ArrayBuffer.isView(puzzle)) {
    const size = sizeFor(puzzle.length);
    return checkedPuzzle({ variant: size === CLASSIC.size ? CLASSIC : boxedVariant(size), givens: puzzle });
  }
  if (typeof puzzle !== 'string') return checkedPuzzle(puzzle);
  if (!puzzle.includes('/')) return puzzleOf(gridOf(puzzle));
  const parsed = valueOf(parseSetup(puzzle.trim()));
  const fault = faultOf(parsed.variant);
  if (fault !== undefined) throw new RangeError(fault);
  return parsed;
}

/** A puzzle with nothing placed or struck. */
export function startPosition(puzzle: PuzzleLike): Position {
  const { variant, givens } = puzzleOf(puzzle);
  return { variant, givens, grid: givens, struck: new Uint16Array(givens.length) };
}

/** A position as it is; the start of any other puzzle. */
export function positionOf(puzzle: PuzzleLike): Position {
  const meant = puzzleOf(puzzle);
  return meant.grid === undefined ? startPosition(meant) : (meant as Position);
}

/** The valid digits of a cell that have not been struck, whatever the cell holds now. */
export function openDigits({ variant, grid, struck }: Position, cell: Cell): Digit[] {
  return geometryOf(variant)
    .validDigits(grid, cell)
    .filter((digit) => !hasDigit(struck[cell], digit));
}

/** A blank cell's candidates are its valid digits minus the struck ones. A filled cell has none. */
export function candidates(position: Position, cell: Cell): Digit[] {
  return position.grid[cell] === BLANK ? openDigits(position, cell) : [];
}
