// Checks that each statement of a forcing chain follows from those before it. It knows nothing of the search: it reads
// what a statement claims, and tries every way to fill the cells that the statement lights.
import {
  type Cell,
  cellsThatBreak,
  type Condition,
  digitBit,
  type DigitSet,
  digitsOf,
  type Geometry,
  type Grid,
} from '@deduce/core/sudoku';
import { firstDigit, size } from '../board/bits.ts';
import type { Board } from '../board/board.ts';
import type { Tables } from '../board/tables.ts';
import type { Claim, Statement } from '../words/statement.ts';

type State = DigitSet[];
type Sum = Extract<Condition, { type: 'sum' }>;

/** The sum that a statement takes from several rules, read from its words: `... give r1c2 + 2 × r1c3 = r1c1 + 4.` */
function sumIn(text: string, { cells, cellName }: Geometry): Sum[] {
  const sides = / give ([^.]+) = ([^.]+)\./.exec(text)?.slice(1) ?? [];
  const sum = { type: 'sum' as const, cells: [] as Cell[], weights: [] as number[], total: 0 };
  sides.forEach((side, at) => {
    for (const term of side.split(' + ')) {
      const [name, times = '1'] = term.split(' × ').reverse();
      const [cell, sign] = [cells.find((each) => cellName(each) === name), at === 0 ? 1 : -1];
      if (cell === undefined) sum.total -= sign * Number(name);
      else sum.weights[sum.cells.push(cell) - 1] = sign * Number(times);
    }
  });
  return sides.length === 0 ? [] : [sum];
}

/** Every result of folding in one option after another. */
function outcomes(options: number[][], fold: (before: number, option: number) => number | undefined): number[] {
  let all = [0];
  for (const own of options) {
    const next = new Set<number>();
    for (const before of all) for (const option of own) next.add(fold(before, option) ?? NaN);
    next.delete(NaN);
    all = [...next];
  }
  return all;
}

/** Whether a sum can come out right, with different digits in some groups of its cells that see each other. */
function isInReach({ cells, weights, total }: Sum, state: State, { sees }: Tables): boolean {
  const groups: number[][] = [];
  cells.forEach((cell, at) => {
    const group = groups.findLast((own) =>
      own.every((each) => weights[each] === weights[at] && sees(cell, cells[each])),
    );
    (group ?? groups[groups.push([]) - 1]).push(at);
  });
  const amounts = groups.map((group) => {
    const bits = group.map((at) => digitsOf(state[cells[at]]).map(digitBit));
    const sets = outcomes(bits, (set, bit) => ((set & bit) === 0 ? set | bit : undefined));
    return [...new Set(sets.map((set) => weights[group[0]] * digitsOf(set).reduce((sum, digit) => sum + digit)))];
  });
  return outcomes(amounts, (sum, amount) => sum + amount).includes(total);
}

class Checker {
  readonly faults: string[] = [];
  private readonly geometry: Geometry;
  private readonly board: Board;
  private readonly solution: Grid;

  constructor(board: Board, solution: Grid) {
    [this.board, this.geometry, this.solution] = [board, board.geometry, solution];
  }

  /** Follows some statements, and gives what they leave. */
  follow(statements: readonly Statement[], start: State): State {
    const state = [...start];
    let branches: { supposed: State; end: State; last: Statement }[] = [];
    statements.forEach((statement, at) => {
      if (statement.kind === 'supposition') {
        const supposed = [...state];
        for (const claim of statement.claims) this.take(claim, supposed);
        branches.push({ supposed, end: [...supposed], last: statement });
      } else if (statement.kind === 'consequence') {
        const branch = branches[branches.length - 1];
        branch.last = statement;
        this.check(statement, branch.end);
      } else if (branches.length === 0) this.check(statement, state);
      else {
        const alive = branches.filter(({ last, end }) => this.canHold(last, end));
        const opening =
          branches.length > 1 ? statements[statements.findIndex(({ kind }) => kind !== 'fact') - 1] : statement;
        const isUncovered = (filled: State): boolean =>
          !branches.some(({ supposed }) => filled.every((digits, cell) => (digits & ~supposed[cell]) === 0));
        for (const { cell, digit, isTrue } of statement.claims) {
          const tried = state.with(cell, digitBit(digit));
          const isOpen = alive.some(({ end }) => (end[cell] & digitBit(digit)) !== 0);
          if (isTrue || isOpen || this.canHold(opening, tried, isUncovered))
            this.faults.push(`${at}: the cases do not show "${statement.text}"`);
        }
        for (const claim of statement.claims) this.take(claim, state);
        branches = [];
      }
    });
    return state;
  }

  private take({ cell, digit, isTrue }: Claim, state: State): void {
    state[cell] &= isTrue ? digitBit(digit) : ~digitBit(digit);
  }

  private check(statement: Statement, state: State): void {
    const { text, claims, inner } = statement;
    const solved = Array.from(this.solution, digitBit);
    if (!sumIn(text, this.geometry).every((sum) => isInReach(sum, solved, this.board.tables)))
      this.faults.push(`a false sum in "${text}"`);
    if (inner[0]?.kind === 'supposition') this.follow(inner, state).forEach((digits, cell) => (state[cell] = digits));
    const isSeen = ({ cell, digit, isTrue }: Claim): boolean =>
      !isTrue && this.geometry.peersOf(cell).some((peer) => state[peer] === digitBit(digit));
    for (const claim of claims.filter(isSeen)) this.take(claim, state);
    for (const claim of claims) {
      const { cell, digit, isTrue } = claim;
      const otherwise = state[cell] & (isTrue ? ~digitBit(digit) : digitBit(digit));
      if (otherwise !== 0 && this.canHold(statement, state.with(cell, otherwise)))
        this.faults.push(`${digit}${this.geometry.cellName(cell)} does not follow in "${text}"`);
      this.take(claim, state);
    }
  }

  /** Whether the cells that a statement lights can be filled: by themselves, and with each of its houses. */
  private canHold(statement: Statement, state: State, accepts: (filled: State) => boolean = () => true): boolean {
    const { conditions, houses } = this.geometry;
    const { cells, text } = statement;
    const own = conditions.filter(
      (each) =>
        each.type !== 'distinct' &&
        each.cells.some((cell) => cells.includes(cell)) &&
        each.cells.every((cell) => cells.includes(cell) || this.board.grid[cell]),
    );
    const caged = own.flatMap((each): Sum[] =>
      each.type === 'combination' && each.total !== undefined
        ? [{ type: 'sum', cells: each.cells, weights: each.cells.map(() => 1), total: each.total }]
        : [],
    );
    const all = [...sumIn(text, this.geometry), ...caged, ...own];
    const lit = statement.houses.map((house) => houses[house]);
    const isWhole = (house: readonly Cell[]): boolean => house.every((cell) => cells.includes(cell));
    const scopes = [...lit, ...(lit.some(isWhole) ? [] : [[]])].sort((a, b) => a.length - b.length);
    return scopes.every((house) => this.canFill([...new Set([...cells, ...house])], house, all, state, accepts));
  }

  private canFill(
    cells: Cell[],
    house: readonly Cell[],
    conditions: Condition[],
    start: State,
    accepts: (filled: State) => boolean,
  ): boolean {
    const { digits } = this.geometry;
    const state = [...start];
    const placesOf = (digit: number): Cell[] => house.filter((cell) => (state[cell] & digitBit(digit)) !== 0);
    for (let before = ''; before !== (before = String(cells.map((cell) => state[cell])));) {
      for (const cell of cells.filter((each) => size(state[each]) === 1))
        for (const other of cells) if (this.board.tables.sees(cell, other)) state[other] &= ~state[cell];
      for (const digit of house.length === 0 ? [] : digits) {
        const places = placesOf(digit);
        if (places.length === 0) return false;
        if (places.length === 1) state[places[0]] = digitBit(digit);
      }
    }
    if (cells.some((cell) => state[cell] === 0)) return false;
    const grid = Uint8Array.from(state, (own) => (size(own) === 1 ? firstDigit(own) : 0));
    const isKept = (each: Condition): boolean =>
      each.type === 'sum' ? isInReach(each, state, this.board.tables) : cellsThatBreak(each, grid, digits).length === 0;
    if (!conditions.every(isKept)) return false;
    const tied = new Set(conditions.flatMap((each) => each.cells));
    const effortOf = (cell: Cell): number => size(state[cell]) + (tied.has(cell) ? 0 : digits.length);
    const [next] = cells.filter((cell) => size(state[cell]) > 1).sort((a, b) => effortOf(a) - effortOf(b));
    if (next === undefined) return accepts(state);
    // A sandwich says nothing until its crusts are placed.
    const crusts = conditions.some(({ type }) => type === 'sandwich') ? [1, digits.length] : [];
    const crust = crusts.find((digit) => placesOf(digit).length > 1);
    const options =
      crust === undefined
        ? digitsOf(state[next]).map((digit) => state.with(next, digitBit(digit)))
        : placesOf(crust).map((cell) => state.with(cell, digitBit(crust)));
    return options.some((option) => this.canFill(cells, house, conditions, option, accepts));
  }
}

/** What does not follow in the statements of a variant's forcing chain, or is removed without their showing it. */
export function proofFaults(
  statements: readonly Statement[],
  remove: readonly Omit<Claim, 'isTrue'>[],
  board: Board,
  solution: Grid,
): string[] {
  const checker = new Checker(board, solution);
  const end = checker.follow(
    statements,
    Array.from(board.candidates, (digits, cell) => digits | digitBit(board.grid[cell])),
  );
  const unshown = remove.filter(({ cell, digit }) => (end[cell] & digitBit(digit)) !== 0);
  return [
    ...checker.faults,
    ...unshown.map(({ cell, digit }) => `${digit}${board.geometry.cellName(cell)} is not shown to go`),
  ];
}
