// Seeded puzzles of other sizes and rules, for tests. They may have several solutions: a step must hold in each.
import type { Random } from '@deduce/core';
import {
  BLANK,
  boxedVariant,
  type Cell,
  cellsThatBreak,
  geometryOf,
  type Grid,
  type Position,
  type Rule,
  type Square,
  startPosition,
  type Variant,
} from '@deduce/core/sudoku';
import { Solver } from '@deduce/engine/sudoku';

/** For each type of line that tests draw, its fewest and most cells, and its rule. */
const LINES = {
  arrow: [3, 4, (line) => ({ type: 'arrow', bulb: [line[0]], line })],
  whispers: [4, 6, (cells, size) => ({ type: 'whispers', cells, gap: Math.ceil(size / 2) })],
  'white-dot': [2, 2, (cells) => ({ type: 'white-dot', cells, gap: 1 })],
  'black-dot': [2, 2, (cells) => ({ type: 'black-dot', cells, factor: 2 })],
  xv: [2, 2, (cells) => ({ type: 'xv', cells, mark: 'V' })],
  modular: [4, 5, (cells) => ({ type: 'modular', cells, modulus: 2 })],
  palindrome: [4, 5, (cells) => ({ type: 'palindrome', cells })],
  renban: [3, 4, (cells) => ({ type: 'renban', cells })],
  'region-sum': [4, 5, (cells) => ({ type: 'region-sum', cells })],
  zipper: [3, 5, (cells) => ({ type: 'zipper', cells })],
  between: [3, 5, (cells) => ({ type: 'between', cells })],
} satisfies Record<string, [number, number, (cells: Cell[], size: number) => Rule]>;

type LineType = keyof typeof LINES;

export interface Kind {
  size: number;
  rules?: Rule[];
  isJigsaw?: boolean;
  isKiller?: boolean;
  /** For each of these, a line of that type is drawn at random, where the solution keeps it. */
  lines?: readonly LineType[];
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

/** Lines that share no cell. One that finds no room is left out. */
function linesOf(variant: Variant, types: readonly LineType[], solution: Grid, random: Random): Rule[] {
  const { cells, digits, size, rowOf, columnOf } = geometryOf(variant);
  const used = new Set<Cell>();
  return types.flatMap((type) => {
    const [fewest, most, ruleOf] = LINES[type];
    const length = fewest + random.below(most - fewest + 1);
    const reach = (one: Cell, other: Cell): number =>
      Math.hypot(rowOf(one) - rowOf(other), columnOf(one) - columnOf(other));
    for (let attempt = 0; attempt < 500; attempt++) {
      const line: Cell[] = [];
      const isNext = (cell: Cell): boolean =>
        !used.has(cell) && !line.includes(cell) && reach(cell, line.at(-1) ?? cell) < (most > 2 ? 1.5 : 1.1);
      for (let next = cells.filter(isNext); line.length < length && next.length > 0; next = cells.filter(isNext))
        line.push(next[random.below(next.length)]);
      if (line.length < length) continue;
      const rule = ruleOf(line, size);
      const own = geometryOf({ ...variant, rules: [rule] }).conditions.filter((each) => each.rule === rule);
      if (own.length === 0 || own.some((each) => cellsThatBreak(each, solution, digits).length > 0)) continue;
      for (const cell of line) used.add(cell);
      return rule;
    }
    return [];
  });
}

export function samplePuzzle(kind: Kind, random: Random): { position: Position; solution: Grid } {
  const { size, rules = [], lines = [], isJigsaw = false, isKiller = false, clues } = kind;
  const plain = boxedVariant(size, rules);
  const solution = solutionOf(plain, random);
  const variant = {
    size,
    regions: isJigsaw ? jigsawOf(plain, solution, random) : plain.regions,
    rules: [
      ...rules,
      ...linesOf(plain, lines, solution, random),
      ...(isKiller ? cagesOf(geometryOf(plain), solution, random) : []),
    ],
  };
  const givens = solution.map((digit) => (random.below(100) < clues * 100 ? digit : BLANK));
  return { position: startPosition({ givens, variant }), solution };
}
