import {
  BLANK,
  type Cell,
  cellsThatBreak,
  type Condition,
  digitBit,
  type DigitSet,
  digitsOf,
  type Geometry,
  type Grid,
  MAX_SIZE,
} from '@deduce/core/sudoku';
import { countBits, lowestBit } from '../../bits.ts';
import type { Search, Stop } from './search.ts';

/** After this many dead ends without a solution, the search starts to look for a house that cannot be completed. */
const PATIENCE = 16;

/** A part of the search. A filled cell keeps its digit as its one candidate. */
interface Branch {
  blanks: Cell[];
  candidates: DigitSet[];
}

/** The cell that holds each digit of `held`, in the matching that is being made. */
const holders = /* @__PURE__ */ new Uint8Array(MAX_SIZE);

/** Whether each cell of a house can have a candidate of its own: a matching, by augmenting paths. */
function canComplete(house: readonly Cell[], candidates: readonly DigitSet[]): boolean {
  let held: DigitSet = 0;
  let asked: DigitSet = 0;
  const seat = (cell: Cell): boolean => {
    for (let left; (left = candidates[cell] & ~asked) !== 0;) {
      const free = left & ~held;
      const index = lowestBit(free || left);
      asked |= 1 << index;
      if (free !== 0 || seat(holders[index])) {
        holders[index] = cell;
        held |= 1 << index;
        return true;
      }
    }
    return false;
  };
  for (let at = 0; at < house.length; at++) {
    asked = 0;
    if (!seat(house[at])) return false;
  }
  return true;
}

/** Where a digit has one cell left in a house, that cell loses its other candidates. A digit with none breaks the house. */
function findHiddenSingles(house: readonly Cell[], candidates: DigitSet[]): 'found' | 'none' | 'broken' {
  let once = 0;
  let twice = 0;
  let open = 0;
  for (let at = 0; at < house.length; at++) {
    const digits = candidates[house[at]];
    twice |= once & digits;
    once |= digits;
    open |= digits & (-(digits & (digits - 1)) >> 31);
  }
  if (once + 1 !== 1 << house.length) return 'broken';
  const hidden = open & ~twice;
  if (hidden === 0) return 'none';
  for (const cell of house) {
    const own = candidates[cell] & hidden;
    if (countBits(own) > 1) return 'broken';
    if (own !== 0) candidates[cell] = own;
  }
  return 'found';
}

/** The first of the blanks with fewest candidates. None has fewer than two. */
function cellToGuess(blanks: readonly Cell[], candidates: readonly DigitSet[]): Cell {
  let best = blanks[0];
  for (let at = 1, fewest = countBits(candidates[best]); at < blanks.length && fewest > 2; at++) {
    const count = countBits(candidates[blanks[at]]);
    if (count < fewest) [best, fewest] = [blanks[at], count];
  }
  return best;
}

/**
 * Backtracking in plain TypeScript: the fallback where WebAssembly SIMD is missing, and the oracle in tests. It plays
 * singles, guesses in a cell with fewest candidates, and knows of other conditions only what core says breaks them.
 */
export class PlainSearch implements Search {
  guesses = 0;
  private readonly geometry: Geometry;
  /** The digits of the branch that is being searched. */
  private readonly grid: Grid;
  /** The last is searched first. */
  private readonly branches: Branch[];
  private readonly hasOnlyPeers: boolean;
  private deadEnds = 0;

  constructor(geometry: Geometry, candidates: readonly DigitSet[]) {
    const root = { blanks: geometry.cells.slice(), candidates: candidates.slice() };
    this.geometry = geometry;
    this.grid = new Uint8Array(geometry.cellCount);
    this.branches = [root];
    this.hasOnlyPeers = geometry.conditions.every(({ type }) => type === 'distinct');
    for (const condition of geometry.conditions) this.obey(condition, root.candidates);
  }

  advance(maxGuesses: number): Stop {
    const { branches } = this;
    while (branches.length > 0) {
      const { blanks, candidates } = branches[branches.length - 1];
      for (let at = 0; at < blanks.length; at++) this.grid[blanks[at]] = BLANK;
      if (!this.playSingles(blanks, candidates)) {
        branches.pop();
        this.deadEnds++;
      } else if (blanks.length === 0) {
        branches.pop();
        this.deadEnds = 0;
        return 'solution';
      } else if (this.guesses >= maxGuesses) {
        return 'paused';
      } else {
        const cell = cellToGuess(blanks, candidates);
        const guess = { blanks: blanks.slice(), candidates: candidates.slice() };
        guess.candidates[cell] &= -candidates[cell];
        candidates[cell] ^= guess.candidates[cell];
        branches.push(guess);
        this.guesses++;
      }
    }
    return 'exhausted';
  }

  solution(): Grid {
    return this.grid.slice();
  }

  close(): void {
    this.branches.length = 0;
  }

  /** Strikes each candidate that would break a condition at once. Peers are seen to when a cell is filled. */
  private obey(condition: Condition, candidates: DigitSet[]): void {
    if (condition.type === 'distinct') return;
    const { grid } = this;
    for (const cell of condition.cells) {
      if (grid[cell] !== BLANK) continue;
      for (const digit of digitsOf(candidates[cell])) {
        grid[cell] = digit;
        if (cellsThatBreak(condition, grid, this.geometry.digits).length > 0) candidates[cell] ^= digitBit(digit);
      }
      grid[cell] = BLANK;
    }
  }

  /** Fills a cell that has one candidate. */
  private fill(cell: Cell, candidates: DigitSet[]): void {
    const peers = this.geometry.peersOf(cell);
    const others = ~candidates[cell];
    this.grid[cell] = lowestBit(candidates[cell]) + 1;
    for (let at = 0; at < peers.length; at++) candidates[peers[at]] &= others;
    if (!this.hasOnlyPeers) for (const condition of this.geometry.conditionsOn(cell)) this.obey(condition, candidates);
  }

  /** Fills naked and hidden singles until there are none, and takes them from `blanks`. Returns false at a dead end. */
  private playSingles(blanks: Cell[], candidates: DigitSet[]): boolean {
    const { houses } = this.geometry;
    for (let hasChanged = true; hasChanged && blanks.length > 0;) {
      let kept = 0;
      for (let at = 0; at < blanks.length; at++) {
        const digits = candidates[blanks[at]];
        if (digits === 0) return false;
        if ((digits & (digits - 1)) === 0) this.fill(blanks[at], candidates);
        else blanks[kept++] = blanks[at];
      }
      hasChanged = kept < blanks.length;
      while (blanks.length > kept) blanks.pop();
      if (hasChanged) continue;
      for (let at = 0; at < houses.length; at++) {
        const outcome = findHiddenSingles(houses[at], candidates);
        if (outcome === 'broken') return false;
        hasChanged ||= outcome === 'found';
      }
    }
    return this.deadEnds <= PATIENCE || houses.every((house) => canComplete(house, candidates));
  }
}
