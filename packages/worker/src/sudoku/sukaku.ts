import {
  BLANK,
  candidates,
  CELLS,
  CLASSIC,
  CLASSIC_GEOMETRY,
  type Position,
  type Rule,
  startPosition,
} from '@deduce/core/sudoku';
import { judge } from '@deduce/engine/sudoku';
import type { Batch } from '@deduce/formats';
import { gridAt } from './verdicts.ts';

const NOTE = 'the givens of this grid of candidates are not enough, so it is judged by its candidates, as a sukaku';

/** A rule for each cell in which a position allows less than its givens do. */
function limitsOf(position: Position): Rule[] {
  const { givens, grid } = position;
  return CELLS.flatMap((cell): Rule[] => {
    const digits = grid[cell] === BLANK ? candidates(position, cell) : [grid[cell]];
    const isLimited =
      givens[cell] === BLANK && CLASSIC_GEOMETRY.validDigits(givens, cell).some((digit) => !digits.includes(digit));
    return isLimited ? [{ type: 'candidates', cell, digits }] : [];
  });
}

/**
 * A grid of candidates is a classic puzzle part of the way through, unless its givens have several solutions. Then the
 * candidates are the puzzle: this makes them its rules, and adds a note. The reader cannot, as it solves nothing.
 */
export function admitSukaku(batch: Batch): void {
  for (const [index, extra] of batch.extras) {
    if (extra.status !== 'read' || extra.isPencilmarks !== true || batch.variants?.has(index) === true) continue;
    const givens = gridAt(batch.cells, index).slice();
    const rules =
      judge({ variant: CLASSIC, givens }).status === 'multiple' ? limitsOf({ ...extra, variant: CLASSIC, givens }) : [];
    if (rules.length === 0) continue;
    const stated = batch.solutions && gridAt(batch.solutions, index).slice();
    const position = startPosition({ givens, variant: { ...CLASSIC, rules } });
    (batch.variants ??= new Map()).set(index, { status: 'read', position, ...(stated?.[0] && { solution: stated }) });
    batch.extras.delete(index);
    if (!batch.notes.some(({ message }) => message === NOTE))
      batch.notes.push({ line: batch.lines[index], message: NOTE });
  }
}
