import { Random } from '@deduce/core';
import { BLANK, CLASSIC, CLASSIC_GEOMETRY, emptyGrid, type Grid, type Puzzle } from '@deduce/core/sudoku';
import { generate } from '@deduce/engine/sudoku';

const { cellCount } = CLASSIC_GEOMETRY;

/** The benchmark keeps classic puzzles as bare grids, as a batch does. */
export function classic(givens: Grid): Puzzle {
  return { variant: CLASSIC, givens };
}

/** Minimal puzzles as the generator makes them, whatever their level. */
export function generatedPuzzles(count: number): Grid[] {
  return Array.from({ length: count }, (_, index) => generate(new Random('bench', index)).puzzle.givens);
}

/** A board as a player might type it: digits anywhere, some of which clash. */
export function typedBoard(random: Random): Grid {
  const grid = emptyGrid();
  for (let left = 20 + random.below(60); left > 0; left--) grid[random.below(cellCount)] = 1 + random.below(9);
  return grid;
}

/** A board of 8 to 24 clues that do not clash. It may have any number of solutions. */
export function sparseBoard(random: Random): Grid {
  const grid = emptyGrid();
  for (let left = 8 + random.below(17); left > 0;) {
    const cell = random.below(cellCount);
    const digit = 1 + random.below(9);
    if (grid[cell] !== BLANK || CLASSIC_GEOMETRY.peersOf(cell).some((peer) => grid[peer] === digit)) continue;
    grid[cell] = digit;
    left--;
  }
  return grid;
}

/** Grids end to end, as the engine takes a batch. */
export function packed(grids: readonly Grid[]): Uint8Array {
  const cells = new Uint8Array(grids.length * cellCount);
  grids.forEach((grid, index) => cells.set(grid, index * cellCount));
  return cells;
}
