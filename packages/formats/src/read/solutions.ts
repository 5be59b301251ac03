// How two grids stand to each other: as a puzzle and its solution, or a puzzle and its state.
import { BLANK, geometryOf, type Grid, type Position } from '@deduce/core/sudoku';
import type { Reading } from '../entry.ts';

/** Whether `later` has every digit of `earlier`. */
export function builds(later: Grid, earlier: Grid): boolean {
  return later.length === earlier.length && earlier.every((digit, cell) => digit === BLANK || digit === later[cell]);
}

/** Whether a grid keeps a puzzle's givens, and no digit of it clashes. */
export function isSound(grid: Grid, { givens, variant }: Position): boolean {
  return builds(grid, givens) && geometryOf(variant).invalidCells(grid).length === 0;
}

/** Whether a reading is a full grid and no more, so that it may be a solution. */
export function isFull(reading: Reading): boolean {
  if (reading.status !== 'read' || reading.statesRules === true) return false;
  return reading.solution === undefined && !reading.position.givens.includes(BLANK);
}

/** Whether a reading is a puzzle with blanks, and has no solution yet. */
export function lacksSolution(reading: Reading): boolean {
  return reading.status === 'read' && reading.solution === undefined && reading.position.givens.includes(BLANK);
}

/** Whether a full grid belongs to a puzzle: it has far more of the givens than chance would give it. */
export function fits(answer: Reading, own: Reading): boolean {
  if (answer.status !== 'read' || own.status !== 'read' || isFull(own)) return false;
  const [full, { givens, variant }] = [answer.position.givens, own.position];
  let lead = 0;
  for (let cell = 0; cell < givens.length && lead > -variant.size; cell++)
    if (givens[cell] !== BLANK) lead += givens[cell] === full[cell] ? 1 : -2;
  return full.length === givens.length && lead >= variant.size;
}

/** A puzzle whose place for a solution holds none. */
export function withoutSolution(own: Reading, why: string): Reading {
  return own.status === 'read' ? { ...own, missingSolution: why } : own;
}

/** A puzzle with a stated solution. Of several it keeps a wrong one, so that the check finds it. */
export function withSolution(own: Reading, answer: Reading, what: string = 'the solution'): Reading {
  if (own.status !== 'read') return own;
  if (answer.status !== 'read') return withoutSolution(own, `${what} is no grid: ${answer.message}`);
  const [grid, { length }] = [answer.solution ?? answer.position.grid, own.position.givens];
  if (grid.length !== length) return withoutSolution(own, `${what} has ${grid.length} cells, need ${length}`);
  if (grid.includes(BLANK)) return withoutSolution(own, `${what} has blank cells`);
  const isKept = own.solution === undefined || !isSound(grid, own.position);
  return isKept ? { ...own, solution: grid, unsure: undefined } : own;
}
