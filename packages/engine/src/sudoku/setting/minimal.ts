// Clues to spare. Under a symmetry, the clues that it maps onto each other go or stay together.
import type { Random } from '@deduce/core';
import { BLANK, type Cell, type Grid } from '@deduce/core/sudoku';
import { orbitsOf, type Symmetry } from '../symmetry.ts';
import type { Referee } from './referee.ts';

/** The clues of each orbit that has some. */
function clueGroups(puzzle: Grid, symmetry: Symmetry, size: number): Cell[][] {
  return orbitsOf(symmetry, size)
    .map((orbit) => orbit.filter((cell) => puzzle[cell] !== BLANK))
    .filter((clues) => clues.length > 0);
}

function without(puzzle: Grid, cells: readonly Cell[]): Grid {
  const fewer = puzzle.slice();
  for (const cell of cells) fewer[cell] = BLANK;
  return fewer;
}

/** The groups of clues of a unique puzzle that could each go and leave it unique. */
export function spareClues(referee: Referee, puzzle: Grid, symmetry: Symmetry): Cell[][] {
  const groups = clueGroups(puzzle, symmetry, referee.geometry.size);
  return groups.filter((group) => referee.count(without(puzzle, group), 2) === 1);
}

/**
 * A puzzle with the same solution as a unique one, and no group of clues to spare. If the clues lack the symmetry, the
 * solution lends those that are missing, and their groups are the first to be tried for removal.
 */
export function minimize(referee: Referee, puzzle: Grid, solution: Grid, symmetry: Symmetry, random: Random): Grid {
  const orbits = orbitsOf(symmetry, referee.geometry.size).filter((orbit) => orbit.some((cell) => puzzle[cell]));
  const isWhole = (orbit: readonly Cell[]): number => Number(orbit.every((cell) => puzzle[cell] !== BLANK));
  let kept: Grid = puzzle.slice();
  for (const cell of orbits.flat()) kept[cell] = solution[cell];
  for (const orbit of random.shuffle(orbits).toSorted((one, other) => isWhole(one) - isWhole(other))) {
    const fewer = without(kept, orbit);
    if (referee.count(fewer, 2) === 1) kept = fewer;
  }
  return kept;
}
