// Seeded puzzles of other sizes and rules, for tests. They may have several solutions: a step must hold in each.
import type { Random } from '@deduce/core';
import {
  BLANK,
  boxedVariant,
  type Cell,
  geometryOf,
  type Grid,
  type Position,
  type Rule,
  type Square,
  startPosition,
  type Variant,
} from '@deduce/core/sudoku';
import { Solver } from '@deduce/engine/sudoku';

export interface Kind {
  size: number;
  rules?: Rule[];
  isJigsaw?: boolean;
  isKiller?: boolean;
  /** The share of the cells that are given. */
  clues: number;
}

function solutionOf(variant: Variant, random: Random): Grid {
  const geometry = geometryOf(variant);
  const start = new Uint8Array(geometry.cellCount);
  start.set(random.shuffle([...geometry.digits]));
  return new Solver(variant).solve(start) ?? solutionOf(variant, random);
}

/** Neighbouring regions trade cells that hold the same digit. They need not stay in one piece. */
function jigsawOf(variant: Variant, solution: Grid, random: Random): number[] {
  const regions = [...variant.regions];
  const borders = random
    .shuffle(geometryOf(variant).neighbours())
    .filter(([one, other]) => regions[one] !== regions[other]);
  for (const [one, other] of borders.slice(0, variant.size)) {
    const twin = regions.findIndex((region, cell) => region === regions[other] && solution[cell] === solution[one]);
    [regions[one], regions[twin]] = [regions[twin], regions[one]];
  }
  return regions;
}

function cagesOf(square: Square, solution: Grid, random: Random): Rule[] {
  const cageAt = square.cells.map((cell): Cell[] => [cell]);
  for (const [one, other] of random.shuffle(square.neighbours())) {
    const cells = [...cageAt[one], ...cageAt[other]].sort((a, b) => a - b);
    const most = random.below(8) === 0 ? 5 : 3;
    if (cells.length > most || new Set(cells.map((cell) => solution[cell])).size < cells.length) continue;
    for (const cell of cells) cageAt[cell] = cells;
  }
  return [...new Set(cageAt)].map((cells) => ({
    type: 'cage',
    cells,
    sum: cells.reduce((sum, cell) => sum + solution[cell], 0),
  }));
}

export function samplePuzzle(kind: Kind, random: Random): { position: Position; solution: Grid } {
  const { size, rules = [], isJigsaw = false, isKiller = false, clues } = kind;
  const plain = boxedVariant(size, rules);
  const solution = solutionOf(plain, random);
  const variant = {
    size,
    regions: isJigsaw ? jigsawOf(plain, solution, random) : plain.regions,
    rules: [...rules, ...(isKiller ? cagesOf(geometryOf(plain), solution, random) : [])],
  };
  const givens = solution.map((digit) => (random.below(100) < clues * 100 ? digit : BLANK));
  return { position: startPosition({ givens, variant }), solution };
}
