// Holds the kernel to core's meaning of each condition: at every size, and on both sides of each table's limit.
import { Random } from '@deduce/core';
import {
  automatonOf,
  boxedVariant,
  cellsThatBreak,
  combinationsOf,
  type Condition,
  digitSet,
  type Geometry,
  geometryOf,
  makeGrid,
  supportsOf,
} from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { KernelSearch } from './kernel-search.ts';
import { generalKernel } from './kernel.ts';
import { startSearch } from './start-search.ts';

function withConditions(size: number, conditions: Condition[]): Geometry {
  // With an `about`, even a classic variant has a geometry of its own.
  const geometry = geometryOf({ ...boxedVariant(size), about: {} });
  return Object.assign(geometry, { conditions: [...geometry.conditions, ...conditions] });
}

function search(geometry: Geometry, grid: Uint8Array, isPlain: boolean, most = Infinity) {
  const running = startSearch(geometry, grid, undefined, isPlain);
  const found = [];
  while (found.length < most && running.advance(Infinity) === 'solution') found.push(running.solution());
  running.close();
  return found;
}

/** A grid with more than `least` solutions, up to twice as many, and conditions that one of them meets. */
class Board {
  size: number;
  random: Random;
  plain: Geometry;
  solution: Uint8Array;
  grid: Uint8Array;
  solutions: Uint8Array[];
  /** The cells in which the solutions differ, and those in which they do not. */
  loose: number[];
  firm: number[];

  constructor(size: number, seed: string, least = 12) {
    this.size = size;
    const random = (this.random = new Random(seed, size));
    const plain = (this.plain = withConditions(size, []));
    const start = new Uint8Array(plain.cellCount);
    start.set(random.shuffle([...plain.digits]), size * random.below(size));
    [this.solution] = search(plain, start, false, 1);
    this.grid = this.solution.slice();
    for (const cell of random.shuffle([...plain.cells])) {
      const more = search(plain, this.grid.with(cell, 0), false, 2 * least + 1);
      if (more.length > 2 * least) continue;
      this.grid[cell] = 0;
      if (more.length > least) break;
    }
    this.solutions = search(plain, this.grid, true);
    this.loose = plain.cells.filter((cell) => this.solutions.some((other) => other[cell] !== this.solution[cell]));
    this.firm = plain.cells.filter((cell) => !this.loose.includes(cell));
  }

  /** So many cells, the first of them loose unless the condition is to rule no solution out. */
  cells(count: number, isIdle = false) {
    const { random, loose, firm, plain } = this;
    const first = isIdle ? [] : random.shuffle([...loose]).slice(0, 1 + random.below(2));
    return [...new Set([...first, ...random.shuffle([...(isIdle ? firm : plain.cells)])])].slice(0, count);
  }

  unlike(cells: number[]) {
    return cells.filter((cell, at) => cells.findIndex((other) => this.solution[other] === this.solution[cell]) === at);
  }

  weighted(cells: number[], choices: number[]): Condition {
    const weights = cells.map(() => choices[this.random.below(choices.length)]);
    const total = cells.reduce((sum, cell, at) => sum + weights[at] * this.solution[cell], 0);
    return { type: 'sum', cells, weights, total };
  }

  sum(isIdle = false) {
    return [this.weighted(this.cells(2 + this.random.below(7), isIdle), [1, -1])];
  }

  /** Its cells mostly see each other, and so form groups. */
  crowdedSum(): Condition[] {
    const [first] = this.cells(1);
    const near = this.random.shuffle([...this.plain.peersOf(first)]).slice(0, 1 + this.random.below(this.size));
    return [this.weighted([first, ...near], [[1], [1, -1], [1, 1, -10], [2, -3]][this.random.below(4)])];
  }

  cage(isIdle = false, longest = this.size): Condition[] {
    const cells = this.unlike(this.cells(4 * this.size, isIdle)).slice(0, 2 + this.random.below(longest - 1));
    const total = cells.reduce((sum, cell) => sum + this.solution[cell], 0);
    const sets = combinationsOf(cells.length, total, this.size);
    return [
      { type: 'distinct', cells },
      { type: 'combination', cells, sets, total },
    ];
  }

  /** Small cages all over the grid, from which the kernel derives sums. */
  killer(): Condition[] {
    const left = new Set(this.plain.cells);
    return this.random.shuffle(this.plain.neighbours()).flatMap((cells) => {
      if (!cells.every((cell) => left.has(cell))) return [];
      cells.forEach((cell) => left.delete(cell));
      return this.random.below(8) === 0 || cells.every((cell) => this.firm.includes(cell))
        ? [this.weighted([...cells], [1])]
        : [];
    });
  }

  pair(first = this.cells(1)[0]): Condition[] {
    const cells = [first, this.cells(3).findLast((cell) => cell !== first)];
    const residue = (one, other) => (one + 2 * other) % 3;
    const unwanted = (residue(this.solution[cells[0]], this.solution[cells[1]]) + 1) % 3;
    return [{ type: 'pair', cells, allows: (one, other) => residue(one, other) !== unwanted }];
  }

  /** Two cells that may share just one digit, and so are all but peers. */
  twins(): Condition[] {
    const [first] = this.cells(1);
    const digit = this.solution[first];
    const second = this.random
      .shuffle([...this.plain.cells])
      .find((cell) => cell !== first && this.solution[cell] === digit);
    return [{ type: 'pair', cells: [first, second], allows: (one, other) => (one === digit) === (one === other) }];
  }

  /** Like a renban line: its sets have no one total, and it may have one cell. */
  combination(): Condition[] {
    const cells = this.unlike(this.cells(1 + this.random.below(4)));
    const others = cells.map(() => this.random.shuffle([...this.plain.digits]).slice(0, cells.length));
    const sets = this.random.shuffle([cells.map((cell) => this.solution[cell]), ...others]).map(digitSet);
    return [
      { type: 'distinct', cells },
      { type: 'combination', cells, sets },
    ];
  }

  sandwich(): Condition[] {
    const cells = this.plain.houses[this.plain.housesOf(this.cells(1)[0])[this.random.below(2)]];
    const digits = cells.map((cell) => this.solution[cell]);
    const [first, last] = [digits.indexOf(1), digits.indexOf(this.size)].sort((a, b) => a - b);
    return [{ type: 'sandwich', cells, total: digits.slice(first + 1, last).reduce((sum, digit) => sum + digit, 0) }];
  }

  /** It keeps a remainder, and so has up to sixty states in a layer, which fill several of the kernel's words. */
  automaton(): Condition[] {
    const cells = this.cells(1 + this.random.below(6));
    const modulus = 2 + this.random.below(60);
    const next = (state, digit) => (7 * state + digit * digit) % modulus;
    const last = cells.reduce((state, cell) => next(state, this.solution[cell]), 0);
    const automaton = automatonOf({
      name: `remainder ${last} of ${modulus}`,
      length: cells.length,
      size: this.size,
      read: (state, digit, at) =>
        at + 1 < cells.length || next(state, digit) === last ? next(state, digit) : undefined,
    });
    return [{ type: 'automaton', cells, automaton }];
  }

  among(): Condition[] {
    const cells = this.cells(1);
    return [{ type: 'among', cells, digits: digitSet([this.solution[cells[0]], 1, this.size]) }];
  }

  house(isIdle = false): Condition[] {
    const cells = isIdle ? this.plain.houses[0] : this.unlike(this.cells(this.plain.cellCount));
    return [{ type: 'distinct', cells }];
  }
}

/** Expects the kernel to find just the solutions that core lets pass, and returns whether any were ruled out. */
function expectAgreement(
  { size, plain, grid, solution, solutions }: Board,
  conditions: Condition[],
  idle: Condition[] = [],
) {
  const meets = (each) => conditions.every((condition) => cellsThatBreak(condition, each, plain.digits).length === 0);
  const found = search(withConditions(size, [...idle, ...conditions]), grid, false)
    .map(makeGrid)
    .sort();
  expect(found).toEqual(solutions.filter(meets).map(makeGrid).sort());
  expect(found).toContain(makeGrid(solution));
  return found.length < solutions.length;
}

const times = <T>(count: number, make: () => T[]): T[] => Array.from({ length: count }, make).flat();

const SORTS = 'sum crowdedSum cage combination killer pair twins sandwich automaton among house'.split(' ');

test.each([4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16])('every sort of condition holds at size %i', (size) => {
  const board = new Board(size, 'sorts');
  const biting = SORTS.filter((sort) => times(16, () => [expectAgreement(board, board[sort]())]).includes(true));
  expect(biting).toEqual(SORTS);
});

test.each([4, 5, 6])('several sorts hold together through much backtracking, at size %i', (size) => {
  const board = new Board(size, 'mixed', 140);
  const { random, plain } = board;
  const sets = plain.digits.flatMap((high) => plain.digits.slice(0, high - 1).map((low) => digitSet([low, high])));
  // These rule nothing out, but leave later cages no room among the sources.
  const padding = times(46, (): Condition[] => [{ type: 'combination', cells: [0, 1], sets }]);
  const mixed = () => times(2 + random.below(3), () => board[SORTS[random.below(SORTS.length)]]());
  const outcomes = times(100, () => [
    expectAgreement(board, mixed()),
    expectAgreement(
      board,
      times(3, () => board.cage(false, 3)),
    ),
    expectAgreement(board, [...board.house(), ...board.house(), ...board.killer()]),
  ]);
  expect(outcomes).toContain(true);
  for (let round = 0; round < 10; round++) expectAgreement(board, [...board.cage(), ...mixed()], padding);
});

test.each([6, 9, 16])('an automaton is pruned to just the digits that core supports, at size %i', (size) => {
  const board = new Board(size, 'supports');
  const { random, plain } = board;
  const outcomes = times(60, () => {
    const [condition] = board.automaton();
    const { cells } = condition;
    const candidates = plain.cells.map(() => random.below(plain.allDigits + 1) & random.below(plain.allDigits + 1));
    const offered = cells.map((cell) => candidates[cell] || plain.allDigits);
    const supports = condition.type === 'automaton' ? supportsOf(condition.automaton, offered) : [];
    // With no other condition, and all other cells fixed, exact pruning means that no guess ever fails.
    const alone = Object.assign(withConditions(size, []), { conditions: [condition] });
    const start = plain.cells.map((cell) => offered[cells.indexOf(cell)] ?? 1);
    const running = new KernelSearch(generalKernel(size)!, alone, start);
    const found = cells.map(() => 0);
    let count = 0;
    for (; running.advance(Infinity) === 'solution'; count++) {
      const solution = running.solution();
      cells.forEach((cell, at) => (found[at] |= digitSet([solution[cell]])));
    }
    running.close();
    expect([found, running.guesses]).toEqual([supports, Math.max(0, count - 1)]);
    return [count > 0];
  });
  expect(new Set(outcomes).size).toBe(2);
});

/** For each size: the sources that the houses leave, the places in the queue, and the longest simple sum. */
const LIMITS = [
  { size: 4, sources: 46, places: 64, terms: 15 },
  { size: 9, sources: 37, places: 64, terms: 31 },
  { size: 10, sources: 226, places: 256, terms: 17 },
  { size: 16, sources: 208, places: 256, terms: 17 },
];

test.each(LIMITS)(
  'a condition holds on either side of each limit at size $size',
  ({ size, sources, places, terms }) => {
    const board = new Board(size, 'limits');
    const idleCages = times(sources + places, () => [board.cage(true, 3)]);
    const idleSums = times(2 * places, () => board.sum(true));
    const idleHouses = times(sources + 6, () => board.house(true));
    const biting = (make: () => Condition[]): Condition[] => {
      const conditions = make();
      return expectAgreement(board, conditions) ? conditions : biting(make);
    };
    const [cage, sum, house] = [() => board.cage(), () => board.sum(), () => board.house()].map(biting);
    const plainSum = [{ ...cage[1], type: 'sum', weights: cage[1].cells.map(() => 1) }];
    for (const before of [-1, 0]) {
      const cages = idleCages.slice(0, sources + before).flat();
      const sums = idleSums.slice(0, places + before);
      const houses = idleHouses.slice(0, sources + before + (size === 4 ? 6 : 0));
      const puzzles = [
        [...cages, ...cage],
        [...cages, cage[0], ...plainSum],
        [...idleCages.slice(0, sources + places + before).flat(), ...cage],
        [...sums, ...sum],
        [...sums.slice(0, 1), ...sum, ...sums, ...idleSums.slice(-before)],
        [...houses, ...house],
        [...houses, ...cage],
      ];
      expect(puzzles.map((conditions) => expectAgreement(board, conditions))).not.toContain(false);
      expectAgreement(board, [...cages, ...sums, ...board.killer()]);
      expectAgreement(board, [board.weighted(board.cells(terms + 1 + before), [1])]);
      expectAgreement(board, [board.weighted(board.cells(terms + 1 + before), [-1])]);
    }
    expectAgreement(board, [board.weighted(board.cells(size * size), [1, -1, 100])]);
    for (const ties of [4, 5, 9])
      expectAgreement(
        board,
        times(ties, () => board.pair(board.loose[0])),
      );
  },
);

test.each([9, 16])('totals that nothing reaches leave no solution at size %i', (size) => {
  const [cells, empty] = [[0, 1, size + 5], new Uint8Array(size * size)];
  for (const total of [-1, 3, 6.5, 2 ** 32 + 6, 1e300]) {
    const conditions: Condition[] = [
      { type: 'sum', cells, weights: [1, 1, 1], total },
      { type: 'sum', cells: cells.slice(0, 2), weights: [1, 1], total: total === 3 ? 2 : total },
      { type: 'sandwich', cells: [...empty.keys()].slice(0, size), total: total === 3 ? 1 : total },
    ];
    for (const condition of conditions) expect(search(withConditions(size, [condition]), empty, false, 1)).toEqual([]);
  }
});

test('a search stays right through enough contradictions to rescale its scores, with a cell that gets no blame', () => {
  const weights = [412, 455, 529, 603, 688, 751, 837, 919];
  const cells = [...weights.keys()];
  const total = 5 * weights.reduce((sum, weight) => sum + weight);
  let ways = [1];
  for (const weight of weights) {
    const next = new Array(total + 1).fill(0);
    ways.forEach((count, sum) => [1, 2, 3, 4, 5, 6, 7, 8, 9].forEach((digit) => (next[sum + digit * weight] += count)));
    ways = next.slice(0, total + 1);
  }
  const alone = Object.assign(withConditions(9, []), { conditions: [{ type: 'sum', cells, weights, total }] });
  const start = alone.cells.map((cell) => (cell in weights ? alone.allDigits : cell === 80 ? 0b11 : 1));
  const running = new KernelSearch(generalKernel(9)!, alone, start);
  let count = 0;
  while (running.advance(2e6) === 'solution') count++;
  running.close();
  expect(count).toBe(2 * ways[total]);
  // Scores are rescaled after about 41,500 contradictions, and the third time would leave nothing of that cell's.
  expect(running.guesses - count).toBeGreaterThan(130_000);
});
