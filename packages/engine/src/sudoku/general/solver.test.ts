import { Random } from '@deduce/core';
import {
  boxedVariant,
  CLASSIC,
  digitSet,
  faultOf,
  type Geometry,
  geometryOf,
  type Grid,
  makeGrid,
  type Rule,
  score,
  Square,
} from '@deduce/core/sudoku';
import { describe, expect, test } from 'vitest';
import { generate } from '../generate.ts';
import { count, judge } from '../judge.ts';
import { scan } from '../scan.ts';
import { Solver, Undecided } from '../solver.ts';
import { GeneralSolver } from './solver.ts';

/** Draws rules that mostly fit a solution, so that most puzzles have some solutions and lose others. */
class Setter {
  square: Square;
  random: Random;
  solution: Grid;

  constructor(size: number, random: Random) {
    this.square = new Square(size);
    this.random = random;
    this.solution = new Uint8Array(size * size);
    const solver = new GeneralSolver(geometryOf(boxedVariant(size)));
    solver.each(this.solution, (found) => Boolean((this.solution = found)), { random });
  }

  cell = () => this.random.below(this.square.cellCount);
  sum = (cells: number[]) => cells.reduce((sum, cell) => sum + this.solution[cell], 0);
  pair = () => this.random.shuffle(this.square.neighbours())[0];
  edge = () => this.random.below(this.square.size);

  line(longest = 4) {
    const cells = [this.cell()];
    const steps = this.square.pairs([0, 1], [1, 0], [1, 1], [1, -1]);
    for (let left = 1 + this.random.below(longest - 1); left > 0; left--) {
      const near = steps.filter((step) => step.includes(cells.at(-1)!)).flat();
      cells.push(...this.random.shuffle(near.filter((cell) => !cells.includes(cell))).slice(0, 1));
    }
    return cells;
  }

  fits(rule: Rule) {
    const variant = boxedVariant(this.square.size, [rule]);
    return faultOf(variant) === undefined && geometryOf(variant).isWon(this.solution);
  }

  rule(type: keyof typeof DRAW): Rule {
    for (let attempt = 0; ; attempt++) {
      const rule = { type, ...DRAW[type](this) } as Rule;
      if (this.fits(rule) || (attempt > 30 && faultOf(boxedVariant(this.square.size, [rule])) === undefined))
        return rule;
    }
  }
}

const DRAW: Record<Exclude<Rule['type'], 'windoku'>, (setter: Setter) => object> = {
  diagonal: ({ random }) => ({ slope: random.below(2) === 0 ? 'falling' : 'rising' }),
  'extra-region': (setter) => ({ cells: setter.line(setter.square.size) }),
  'anti-knight': () => ({}),
  'anti-king': () => ({}),
  'non-consecutive': () => ({}),
  'negative-ratio': () => ({}),
  'negative-xv': () => ({}),
  odd: ({ cell }) => ({ cell: cell() }),
  even: ({ cell }) => ({ cell: cell() }),
  renban: (setter) => ({ cells: setter.line() }),
  palindrome: (setter) => ({ cells: setter.line(5) }),
  thermometer: (setter) => ({ cells: setter.line() }),
  whispers: (setter) => ({ cells: setter.line(), gap: 2 }),
  arrow(setter) {
    const cells = setter.line(setter.random.below(2) === 0 ? 4 : 9);
    return cells.length > 5 ? { bulb: cells.slice(0, 2), line: cells.slice(1) } : { bulb: [cells[0]], line: cells };
  },
  cage(setter) {
    const cells = setter.line();
    return { cells, sum: setter.random.below(6) === 0 ? undefined : setter.sum(cells) };
  },
  'white-dot': ({ pair, random }) => ({ cells: pair(), gap: 1 + random.below(2) }),
  'black-dot': ({ pair, random }) => ({ cells: pair(), factor: 2 + random.below(2) }),
  xv: ({ pair, random }) => ({ cells: pair(), mark: 'XV'[random.below(2)] }),
  'little-killer'({ edge, square, sum }) {
    const outside = [-1, edge() - 1] as const;
    return { outside, step: [1, 1], sum: sum(square.ray(outside, [1, 1])) };
  },
  sandwich: ({ edge, random }) => ({ outside: random.shuffle([-1, edge()]), sum: random.below(15) }),
  candidates: ({ cell, random, square }) => ({ cell: cell(), digits: random.shuffle([...square.digits]).slice(0, 2) }),
};

/** Fills the blanks in order, by core's plain rules alone. */
function bruteForce(geometry: Geometry, grid: Grid): string[] {
  const cell = grid.indexOf(0);
  if (cell < 0) return geometry.isWon(grid) ? [makeGrid(grid)] : [];
  return geometry.validDigits(grid, cell).flatMap((digit) => bruteForce(geometry, grid.with(cell, digit)));
}

function solutionsOf(geometry: Geometry, grid: Grid): string[] {
  const found: string[] = [];
  new GeneralSolver(geometry).each(grid, (solution) => found.push(makeGrid(solution)) < 0);
  return found.sort();
}

const TYPES = Object.keys(DRAW) as (keyof typeof DRAW)[];

describe.each(TYPES)('with a rule of the type %s', (type) => {
  const puzzles = [4, 4, 4, 5, 6, 6].map((size, index) => {
    const random = new Random(type, index);
    const setter = new Setter(size, random);
    const rules = Array.from({ length: 1 + random.below(size) }, () => setter.rule(type));
    if (index % 2 === 1) rules.push(setter.rule(TYPES[random.below(TYPES.length)]));
    const grid = setter.solution.map((digit) => (random.below(10) < size - 3 ? digit : 0));
    return { geometry: geometryOf(boxedVariant(size, rules)), grid, random };
  });

  test('the solutions are those of brute force', () => {
    for (const { geometry, grid } of puzzles) expect(solutionsOf(geometry, grid)).toEqual(bruteForce(geometry, grid));
  });

  test('the scan is that of the plain rules', () => {
    for (const { geometry, random } of puzzles) {
      const { cells, size } = geometry;
      const grid = Uint8Array.from(cells, () => (random.below(3) === 0 ? 1 + random.below(size) : 0));
      const { candidates, invalid, blankCount, invalidCount } = scan({ variant: geometry.variant, givens: grid });
      expect([...candidates]).toEqual(
        cells.map((cell) => (grid[cell] ? 0 : digitSet(geometry.validDigits(grid, cell)))),
      );
      expect(cells.filter((cell) => invalid[cell])).toEqual(geometry.invalidCells(grid));
      expect({ blank: blankCount, invalid: invalidCount }).toEqual(score({ variant: geometry.variant, givens: grid }));
    }
  });
});

test('it gives the kernel’s verdict on classic puzzles', () => {
  const solver = new Solver(CLASSIC, { isPlain: true });
  for (let index = 0; index < 20; index++) {
    const {
      puzzle: { givens: puzzle },
      solution,
    } = generate(new Random('general', index));
    const clue = puzzle.findIndex(Boolean);
    expect(solver.judge(puzzle)).toEqual({ status: 'unique', solution });
    expect(solver.judge(puzzle.with(clue, 0)).status).toBe('multiple');
    const changed = puzzle.with(clue, (puzzle[clue] % 9) + 1);
    expect(solver.judge(changed).status).toBe(judge(changed).status);
  }
});

test('an empty 4x4 has 288 solutions, and a limit in guesses is no verdict', () => {
  const solver = new Solver(boxedVariant(4));
  const empty = new Uint8Array(16);
  expect([0, 5, Infinity].map((limit) => solver.count(empty, limit))).toEqual([0, 5, 288]);
  expect(() => count(empty, Infinity, { maxGuesses: 20 })).toThrow(Undecided);
  expect(judge(empty, { maxGuesses: 1 })).toEqual({ status: 'undecided' });
  expect(solver.count(empty, Infinity, new Uint16Array(16).with(0, 0b0111))).toBe(72);
});

test('it fills the largest grid, with its sixteenth digit', () => {
  const geometry = geometryOf(boxedVariant(16, [{ type: 'cage', cells: [0, 1, 2], sum: 45 }]));
  const verdict = judge({ variant: geometry.variant, givens: new Uint8Array(256) });
  expect(verdict.status === 'multiple' && verdict.solutions.map((grid) => geometry.isWon(grid))).toEqual([true, true]);
});

test('a grid that does not fit is refused', () => {
  const solver = new Solver(boxedVariant(4));
  expect(() => solver.judge(new Uint8Array(81))).toThrow('81 cells, need 16');
  expect(() => solver.judge(new Uint8Array(16).with(3, 5))).toThrow('the value 5 at index 3');
});
