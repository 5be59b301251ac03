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
import { describe, expect, test, vi } from 'vitest';
import { generate } from '../generate.ts';
import { count, judge } from '../judge.ts';
import { scan } from '../scan.ts';
import { Solver, Undecided } from '../solver.ts';
import { generalKernel } from './kernel.ts';
import { startSearch } from './start-search.ts';

/** The first solution of an empty grid with a few digits struck at random, and then relabelled. */
function someSolution(size: number, random: Random): Grid {
  const struck = Uint16Array.from({ length: size * size }, () =>
    random.below(size) < 2 ? 1 << random.below(size) : 0,
  );
  const labels = random.shuffle([...new Square(size).digits]);
  const found = new Solver(boxedVariant(size)).solve(new Uint8Array(size * size), struck);
  return found?.map((digit) => labels[digit - 1]) ?? someSolution(size, random);
}

/** Draws rules that mostly fit a solution, so that most puzzles have some solutions and lose others. */
class Setter {
  square: Square;
  random: Random;
  solution: Grid;

  constructor(size: number, random: Random) {
    this.square = new Square(size);
    this.random = random;
    this.solution = someSolution(size, random);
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

  /** None if the rule needs regions, and the grid has none. */
  rules(type: keyof typeof DRAW): Rule[] {
    return this.square.size === 5 && ['disjoint-groups', 'region-sum'].includes(type) ? [] : [this.rule(type)];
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
  'disjoint-groups': () => ({}),
  'global-entropy': () => ({}),
  quadruple({ random, square, solution }) {
    const [cells] = random.shuffle(square.blocks());
    return { cells, digits: random.shuffle(cells.map((cell) => solution[cell])).slice(random.below(4)) };
  },
  between: (setter) => ({ cells: setter.line(5) }),
  lockout: (setter) => ({ cells: setter.line(), gap: 1 + setter.random.below(2) }),
  'double-arrow': (setter) => ({ cells: setter.line(5) }),
  'region-sum': (setter) => ({ cells: setter.line(6) }),
  zipper: (setter) => ({ cells: setter.line(6) }),
  nabner: (setter) => ({ cells: setter.line() }),
  entropic: (setter) => ({ cells: setter.line(5) }),
  modular: (setter) => ({ cells: setter.line(5), modulus: 2 + setter.random.below(2) }),
  'slow-thermometer': (setter) => ({ cells: setter.line() }),
  'greater-than': ({ pair }) => ({ cells: pair() }),
  maximum: ({ cell }) => ({ cell: cell() }),
  minimum: ({ cell }) => ({ cell: cell() }),
  clone: ({ cell }) => ({ cells: [cell(), cell()], copy: [cell(), cell()] }),
  'x-sum': ({ edge, random }) => ({ outside: random.shuffle([-1, edge()]), sum: 1 + random.below(15) }),
  skyscraper: ({ edge, random }) => ({ outside: random.shuffle([-1, edge()]), count: 1 + edge() }),
  'numbered-room': ({ edge, random }) => ({ outside: random.shuffle([-1, edge()]), digit: 1 + edge() }),
  indexer: ({ cell, random }) => ({ cell: cell(), index: ['row', 'column', 'box'][random.below(3)] }),
};

/** Fills the blanks in order, by core's plain rules alone. */
function bruteForce(geometry: Geometry, grid: Grid): string[] {
  const cell = grid.indexOf(0);
  if (cell < 0) return geometry.isWon(grid) ? [makeGrid(grid)] : [];
  return geometry.validDigits(grid, cell).flatMap((digit) => bruteForce(geometry, grid.with(cell, digit)));
}

function solutionsOf({ variant }: Geometry, grid: Grid, isPlain = false): string[] {
  return Array.from(new Solver(variant, { isPlain }).solutions(grid), makeGrid).sort();
}

const TYPES = Object.keys(DRAW) as (keyof typeof DRAW)[];

test('the kernel runs here, so the tests below compare it with something else', () => {
  expect([generalKernel(9), generalKernel(10)]).not.toContain(undefined);
});

describe.each(TYPES)('with a rule of the type %s', (type) => {
  const puzzles = [4, 4, 4, 5, 6, 6].map((size, index) => {
    const random = new Random(type, index);
    const setter = new Setter(size, random);
    const rules = Array.from({ length: 1 + random.below(size) }, () => setter.rules(type)).flat();
    if (index % 2 === 1) rules.push(...setter.rules(TYPES[random.below(TYPES.length)]));
    const grid = setter.solution.map((digit) => (random.below(10) < size - 3 ? digit : 0));
    return { geometry: geometryOf(boxedVariant(size, rules)), grid, random };
  });

  test('both searches find the solutions of brute force', () => {
    for (const { geometry, grid } of puzzles) {
      const expected = bruteForce(geometry, grid);
      expect(solutionsOf(geometry, grid)).toEqual(expected);
      expect(solutionsOf(geometry, grid, true)).toEqual(expected);
    }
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

test('it lists the solutions that the classic kernel finds for classic puzzles', () => {
  const solver = new Solver(CLASSIC);
  for (let index = 0; index < 20; index++) {
    const { givens } = generate(new Random('general', index)).puzzle;
    const clue = givens.findIndex(Boolean);
    for (const grid of [givens, givens.with(clue, 0), givens.with(clue, (givens[clue] % 9) + 1)]) {
      const solutions = solver.solutions(grid);
      const found = [solutions.next().value, solutions.next().value].filter(Boolean);
      const verdict = solver.judge(grid);
      expect(found.length).toBe(solver.count(grid, 2));
      if (verdict.status === 'unique') expect(found).toEqual([verdict.solution]);
    }
  }
});

describe.each([false, true])('a search (plain: %s)', (isPlain) => {
  const empty = new Uint8Array(16);

  test('finds the 288 solutions of an empty 4x4, and gives no verdict at its limit of guesses', () => {
    const solver = new Solver(boxedVariant(4), { isPlain });
    expect([0, 5, Infinity].map((limit) => solver.count(empty, limit))).toEqual([0, 5, 288]);
    expect(() => count(empty, Infinity, { isPlain, maxGuesses: 20 })).toThrow(Undecided);
    expect(judge(empty, { isPlain, maxGuesses: 1 })).toEqual({ status: 'undecided' });
    expect(solver.count(empty, Infinity, new Uint16Array(16).with(0, 0b0111))).toBe(72);
    expect(solver.count(empty, Infinity, new Uint16Array(16).with(0, 0b1111))).toBe(0);
  });

  test('may use its limit anew for each solution that it lists', () => {
    expect([...new Solver(boxedVariant(4), { isPlain, maxGuesses: 20 }).solutions(empty)].length).toBe(288);
    expect(() => [...new Solver(boxedVariant(4), { isPlain, maxGuesses: 1 }).solutions(empty)]).toThrow('of 1 guesses');
  });

  test('fills the largest grid, with its sixteenth digit', () => {
    const geometry = geometryOf(boxedVariant(16, [{ type: 'cage', cells: [0, 1, 2], sum: 45 }]));
    const verdict = judge({ variant: geometry.variant, givens: new Uint8Array(256) }, { isPlain });
    expect(verdict.status === 'multiple' && verdict.solutions.map((grid) => geometry.isWon(grid))).toEqual([
      true,
      true,
    ]);
  });

  test('reports its progress, and can be ended from there', () => {
    const reports: number[] = [];
    const onProgress = (guesses: number) => {
      if (reports.push(guesses) === 2) throw new Error('enough');
    };
    expect(() => count(new Uint8Array(36), Infinity, { isPlain, onProgress })).toThrow('enough');
    expect(reports).toEqual([4096, 8192]);
  });
});

describe('searches that share a kernel', () => {
  const geometries = [6, 9, 9, 12, 16].map((size, index) => {
    const setter = new Setter(size, new Random('shared', index));
    const types = ['cage', 'cage', 'cage', 'arrow', 'little-killer', 'thermometer'] as const;
    const rules = types.map((type) => setter.rule(type)).filter((rule) => setter.fits(rule));
    return geometryOf(boxedVariant(size, rules));
  });
  const start = (geometry: Geometry) => startSearch(geometry, new Uint8Array(geometry.cellCount), undefined, false);
  const step = (search, limit) => [search.advance(limit) === 'solution' && makeGrid(search.solution()), search.guesses];
  const limits = Array.from({ length: 30 }, (_, index) => 15 * index);

  test('make the same guesses in turn as alone, whatever ran before', () => {
    const alone = geometries.map((geometry) => {
      const search = start(geometry);
      return limits.map((limit) => step(search, limit));
    });
    expect(alone.map((steps) => steps.some(([solution]) => solution))).not.toContain(false);
    const searches = [...geometries, ...geometries].map(start);
    const inTurn = limits.map((limit) =>
      searches
        .toReversed()
        .map((search) => step(search, limit))
        .reverse(),
    );
    expect(searches.map((_, index) => inTurn.map((steps) => steps[index]))).toEqual([...alone, ...alone]);
  });

  test('may start inside one another', () => {
    const solver = new Solver(boxedVariant(4));
    const counts = Array.from(solver.solutions(new Uint8Array(16)), (grid) => solver.count(grid.with(0, 0), 2));
    expect(counts).toEqual(new Array(288).fill(1));
  });

  test('take no more memory however many are left open', () => {
    const bytes = () => [9, 16].map((size) => generalKernel(size).exports.memory.buffer.byteLength);
    const round = () => geometries.forEach((geometry) => start(geometryOf({ ...geometry.variant })).advance(100));
    round();
    const before = bytes();
    for (let rounds = 0; rounds < 10; rounds++) round();
    expect(bytes()).toEqual(before);
  });
});

test('a grid that does not fit is refused', () => {
  const solver = new Solver(boxedVariant(4));
  expect(() => solver.judge(new Uint8Array(81))).toThrow('81 cells, need 16');
  expect(() => solver.judge(new Uint8Array(16).with(3, 5))).toThrow('the value 5 at index 3');
});

test('without WebAssembly the plain search takes over', async () => {
  vi.resetModules();
  vi.stubGlobal('WebAssembly', undefined);
  const solver = new (await import('../solver.ts')).Solver(boxedVariant(4));
  expect([solver.isPlain, solver.count(new Uint8Array(16), Infinity)]).toEqual([true, 288]);
  vi.unstubAllGlobals();
  vi.resetModules();
});
