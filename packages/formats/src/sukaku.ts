import {
  BLANK,
  candidates,
  CLASSIC,
  CLASSIC_GEOMETRY,
  type Position,
  type Puzzle,
  type Rule,
  startPosition,
} from '@deduce/core/sudoku';
import { type Batch, entryAt } from './batch.ts';
import { puzzle } from './entry.ts';

const NOTE = 'the givens of this grid of candidates are not enough, so it is judged by its candidates, as a sukaku';

/** A rule for each cell in which a position allows less than its givens do. */
function limitsOf(position: Position): Rule[] {
  const { givens, grid } = position;
  return CLASSIC_GEOMETRY.cells.flatMap((cell): Rule[] => {
    const digits = grid[cell] === BLANK ? candidates(position, cell) : [grid[cell]];
    const isLimited =
      givens[cell] === BLANK && CLASSIC_GEOMETRY.validDigits(givens, cell).some((digit) => !digits.includes(digit));
    return isLimited ? [{ type: 'candidates', cell, digits }] : [];
  });
}

/**
 * A grid of candidates is a classic puzzle part of the way through, unless its givens have several solutions. Then the
 * candidates are the puzzle: this makes them its rules, and adds a note. This package solves nothing, so it takes a `judge`.
 */
export function admitSukaku(batch: Batch, judge: (puzzle: Puzzle) => { status: string }): void {
  for (const [index, extra] of batch.extras) {
    const entry = extra.status === 'read' && extra.isPencilmarks ? entryAt(batch, index) : undefined;
    if (entry?.status !== 'read' || batch.variants?.has(index) === true) continue;
    const { givens } = entry.position;
    const rules = judge({ variant: CLASSIC, givens }).status === 'multiple' ? limitsOf(entry.position) : [];
    if (rules.length === 0) continue;
    const position = startPosition({ givens, variant: { ...CLASSIC, rules } });
    (batch.variants ??= new Map()).set(index, puzzle(position, entry.solution));
    batch.extras.delete(index);
    if (!batch.notes.some(({ message }) => message === NOTE)) batch.notes.push({ line: entry.line, message: NOTE });
  }
}
