// Why a sum has no use for some candidates.
import { type Candidate, type Cell, type DigitSet, digitSet } from '@deduce/core/sudoku';
import { digitsIn } from '../../bits.ts';
import { digitList, list, type Phrases } from '../../phrases.ts';
import { claimed, makeStatement, type Statement } from '../../statement.ts';
import type { Step } from '../../step.ts';
import type { Sum } from './support.ts';

/** The digits that some candidates give a cell. */
export function digitsAt(candidates: readonly Candidate[], cell: Cell): DigitSet {
  return digitSet(candidates.filter((each) => each.cell === cell).map(({ digit }) => digit));
}

/** For each cell that loses candidates, what the others would have had to be. `marks` are the candidates that stay. */
export function misfitStatements(
  { cells, weights, total }: Sum,
  { marks, remove }: Pick<Step, 'marks' | 'remove'>,
  { cellList, cellName }: Phrases,
): Statement[] {
  return cells.flatMap((cell, at) => {
    const lost = digitsAt(remove, cell);
    if (lost === 0) return [];
    const others = cells.filter((other) => other !== cell);
    const otherWeights = weights.filter((_, index) => index !== at);
    const needs = digitsIn(lost).map((digit) => (total - weights[at] * digit) * otherWeights[0]);
    const isPlain = otherWeights.every((weight) => weight === otherWeights[0] && Math.abs(weight) === 1);
    const task = `${cellList(others)} would have to ${others.length === 1 ? 'be' : 'add up to'} ${list(needs, 'or')}`;
    const failure = others.length === 1 ? 'which it cannot' : 'which their candidates cannot';
    const outcome =
      isPlain && needs.every((need) => need > 0)
        ? `${task}, ${failure}`
        : `no candidate${others.length === 1 ? '' : 's'} of ${cellList(others)} would make that come out right`;
    return makeStatement('fact', `${cellName(cell)} cannot be ${digitList(lost, 'or')}: ${outcome}.`, {
      cells: [...cells],
      marks: marks.filter((mark) => others.includes(mark.cell)),
      claims: claimed(
        remove.filter((each) => each.cell === cell),
        false,
      ),
    });
  });
}
