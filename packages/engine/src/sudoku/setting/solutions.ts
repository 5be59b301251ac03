// What there is to know of a grid with several solutions.
import { type Candidate, digitBit, type Grid } from '@deduce/core/sudoku';
import { scanIn } from '../general/scan.ts';
import type { Referee } from './referee.ts';

/** Every solution, each when it is asked for. A cell in which two differ parts the rest by its digit. */
export function* solutionsOf(referee: Referee, grid: Grid): Generator<Grid, void, void> {
  const verdict = referee.judge(grid);
  if (verdict.status === 'unique') yield verdict.solution;
  if (verdict.status !== 'multiple') return;
  const [one, other] = verdict.solutions;
  const cell = one.findIndex((digit, each) => digit !== other[each]);
  for (const digit of referee.geometry.digits) {
    const narrower = grid.with(cell, digit);
    if (referee.count(narrower, 1) > 0) yield* solutionsOf(referee, narrower);
  }
}

/** What all the solutions of a grid have between them. */
export interface Survey {
  /** How many there are, counted no further than the limit. */
  count: number;
  /** For each blank cell, the `DigitSet` of the digits that it holds in some solution. */
  possible: Uint16Array;
  /** The clues that would each leave exactly one solution. */
  deciders: Candidate[];
}

export function surveyOf(referee: Referee, grid: Grid, limit: number): Survey {
  const { geometry } = referee;
  const { candidates } = scanIn(geometry, grid);
  const survey: Survey = { count: referee.count(grid, limit), possible: new Uint16Array(grid.length), deciders: [] };
  for (const cell of geometry.cells) {
    for (const digit of geometry.digitsOf(candidates[cell])) {
      const count = referee.count(grid.with(cell, digit), 2);
      if (count > 0) survey.possible[cell] |= digitBit(digit);
      if (count === 1) survey.deciders.push({ cell, digit });
    }
  }
  return survey;
}
