import type { Cell } from './cell.ts';
import { BLANK, type Digit } from './digit.ts';
import { geometryOf } from './geometry.ts';
import { openDigits } from './position.ts';
import type { Position } from './puzzle.ts';

/** How a click cycles a cell. */
export interface ClickOptions {
  /** Offer only the valid digits that have not been struck. */
  autoScan?: boolean;
  backwards?: boolean;
}

/** The value that a click gives a cell: blank, each digit on offer in turn, then blank again. */
export function nextValue(position: Position, cell: Cell, { autoScan, backwards }: ClickOptions = {}): Digit {
  const value = position.grid[cell];
  const offered = autoScan === true ? openDigits(position, cell) : geometryOf(position.variant).digits;
  if (backwards === true) return offered.findLast((digit) => value === BLANK || digit < value) ?? BLANK;
  return offered.find((digit) => digit > value) ?? BLANK;
}
