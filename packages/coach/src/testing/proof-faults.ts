// Checks that each statement of a step follows from those before it. It knows nothing of the searches: it reads what a
// statement claims, and tries every way to fill the cells and houses that are lit for it.
import { type Candidate, type Cell, type Condition, digitBit, type Geometry, symbolOf } from '@deduce/core/sudoku';
import type { Board } from '../board/board.ts';
import type { Step } from '../techniques/step.ts';
import { type Claim, claimed, type Statement } from '../words/statement.ts';
import { Filling, type State } from './filling.ts';
import { plainSum, Sums, sumsIn, sumsOf } from './stated-sums.ts';

interface Branch {
  supposed: State;
  end: State;
  lines: Statement[];
}

function take({ cell, digit, isTrue }: Claim, state: State): void {
  state[cell] &= isTrue ? digitBit(digit) : ~digitBit(digit);
}

function litBy({ cells, sets, marks, claims, links }: Statement): Cell[] {
  const drawn = [...marks, ...claims, ...links.flatMap(({ from, to }) => [from, to])];
  return [...cells, ...sets.flat(), ...drawn.map(({ cell }) => cell)];
}

class Checker {
  readonly faults: string[] = [];
  private readonly geometry: Geometry;
  private readonly board: Board;
  private readonly moves: Claim[];
  private readonly fillings = new Map<Statement, Filling[]>();

  constructor(board: Board, moves: Claim[]) {
    [this.board, this.geometry, this.moves] = [board, board.geometry, moves];
  }

  /** Follows a pattern, in which a statement may use all that those before it have lit. */
  followPattern(statements: readonly Statement[], state: State): void {
    let branch = state;
    statements.forEach((statement, at) => {
      const { kind, claims } = statement;
      if (kind !== 'consequence') branch = kind === 'fact' ? state : [...state];
      // A supposition's first claims are supposed, and the rest follow from those.
      const turn = claims.findIndex(({ isTrue }) => isTrue !== claims[0].isTrue);
      if (kind === 'supposition') for (const claim of turn < 0 ? claims : claims.slice(0, turn)) take(claim, branch);
      this.check(statements.slice(0, at + 1), claims, branch);
    });
    this.check(statements, this.moves, state);
  }

  /** Follows a forcing chain, in which a statement must light all that it uses. */
  followChain(statements: readonly Statement[], state: State): void {
    let branches: Branch[] = [];
    statements.forEach((statement, at) => {
      const { kind, claims, inner } = statement;
      if (kind === 'supposition') {
        const supposed = [...state];
        for (const claim of claims) take(claim, supposed);
        branches.push({ supposed, end: [...supposed], lines: [statement] });
      } else if (kind === 'consequence' || branches.length === 0) {
        const own = branches.at(-1)?.end ?? state;
        branches.at(-1)?.lines.push(statement);
        if (inner[0]?.kind === 'supposition') this.followChain(inner, own);
        this.check([statement], claims, own);
        this.checkSaid(statement);
      } else {
        const split = branches.length > 1 ? statements.indexOf(branches[0].lines[0]) - 1 : at;
        this.conclude(statement, statements[split], branches, state);
        branches = [];
      }
    });
  }

  /** The cases must cover all that can be, and each must have the claims or a contradiction. */
  private conclude({ claims, text }: Statement, split: Statement, branches: Branch[], state: State): void {
    const alive = branches.filter(({ lines, end }) => this.canHold(lines.slice(-1), end));
    const isUncovered = (filled: State): boolean =>
      !branches.some(({ supposed }) => filled.every((digits, cell) => (digits & ~supposed[cell]) === 0));
    for (const { cell, digit, isTrue } of claims) {
      const isOpen = alive.some(({ end }) => (end[cell] & digitBit(digit)) !== 0);
      if (isTrue || isOpen || this.canHold([split], state.with(cell, digitBit(digit)), isUncovered))
        this.faults.push(`the cases do not show "${text}"`);
    }
    for (const claim of claims) take(claim, state);
  }

  /** A digit that a chain places, and that later statements may cite, must be in its words. */
  private checkSaid({ text, claims }: Statement): void {
    const symbols: string[] = text.match(/\b[1-9A-G]\b/gu) ?? [];
    for (const claim of claims)
      if (claim.isTrue && !symbols.includes(symbolOf(claim.digit)))
        this.faults.push(`${this.nameOf(claim)} is not said in "${text}"`);
  }

  private check(lines: readonly Statement[], claims: readonly Claim[], state: State): void {
    const last = lines[lines.length - 1];
    // A sum that a chain only cites is worked out in its inner statements.
    const sources = [...lines, ...(last.inner[0]?.kind === 'fact' ? last.inner : [])];
    const stated = [last, ...sources.slice(lines.length)].flatMap(({ text }) => sumsIn(text, this.geometry));
    const sums = stated.length === 0 ? undefined : this.sumsLitBy(sources);
    if (!stated.every((sum) => sums?.imply(sum))) this.faults.push(`a sum does not follow in "${last.text}"`);
    const isSeen = ({ cell, digit, isTrue }: Claim): boolean =>
      !isTrue && this.geometry.peersOf(cell).some((peer) => state[peer] === digitBit(digit));
    for (const claim of claims.filter(isSeen)) take(claim, state);
    for (const claim of claims) {
      const { cell, digit, isTrue } = claim;
      const otherwise = state[cell] & (isTrue ? ~digitBit(digit) : digitBit(digit));
      if (otherwise !== 0 && this.canHold(lines, state.with(cell, otherwise)))
        this.faults.push(`${this.nameOf(claim)} does not follow in "${last.text}"`);
      take(claim, state);
    }
  }

  private nameOf({ cell, digit }: Candidate): string {
    return `${symbolOf(digit)}${this.geometry.cellName(cell)}`;
  }

  /** The conditions whose blank cells are all among some. */
  private conditionsOn(cells: readonly Cell[]): Condition[] {
    const isIn = (cell: Cell): boolean => cells.includes(cell) || this.board.grid[cell] !== 0;
    const touched = new Set(cells.flatMap((cell) => this.geometry.conditionsOn(cell)));
    return [...touched].filter((each) => each.type !== 'distinct' && each.cells.every(isIn));
  }

  private sumsLitBy(lines: readonly Statement[], kept?: Cell[]): Sums {
    const { houses, size } = this.geometry;
    const lit = [...new Set(lines.flatMap((line) => line.houses))].map((house) => houses[house]);
    const byRules = this.conditionsOn([...new Set(lines.flatMap(litBy))]).flatMap(sumsOf);
    return new Sums(
      [...lit.map((cells) => plainSum(cells, (size * (size + 1)) / 2)), ...byRules],
      this.board.grid,
      kept,
    );
  }

  /** Whether all that some statements light can be filled. A small part that cannot is quicker to find, so those go first. */
  private canHold(lines: readonly Statement[], state: State, accepts?: (filled: State) => boolean): boolean {
    const last = lines[lines.length - 1];
    if (!this.fillings.has(last)) this.fillings.set(last, this.fillingsOf(lines));
    return this.fillings.get(last)!.every((filling) => filling.exists(state, accepts));
  }

  private fillingsOf(lines: readonly Statement[]): Filling[] {
    const { geometry, moves } = this;
    const last = lines[lines.length - 1];
    const stated = lines.flatMap(({ text }) => sumsIn(text, geometry));
    const drawn = [...moves, ...lines.flatMap(({ marks, claims }) => [...marks, ...claims])];
    const said = lines.flatMap(({ text }) => text.match(/\b[1-9A-G]\b/gu) ?? []);
    const digits = geometry.digits.filter(
      (digit) => drawn.some((each) => each.digit === digit) || said.includes(symbolOf(digit)),
    );
    const fillingOf = (lit: Cell[], houses: readonly number[]): Filling => {
      const cells = [...new Set(lit)];
      const own = this.conditionsOn(cells);
      // The rule of 45 puts its sum in words, and not as an equation.
      const implied = stated.length === 0 && lines.length > 1 ? this.sumsLitBy(lines, cells).left() : [];
      const conditions = [...stated, ...implied, ...own.flatMap(sumsOf), ...own.filter(({ type }) => type !== 'sum')];
      const sets = lines.flatMap((line) => line.sets);
      return new Filling(this.board.tables, {
        cells,
        houses: houses.map((house) => geometry.houses[house]),
        digits,
        conditions,
        sets,
      });
    };
    const houses = [...new Set(lines.flatMap((line) => line.houses))];
    const moved = lines.length === 1 && last.kind !== 'fact' ? [] : moves.map(({ cell }) => cell);
    const all = [...lines.flatMap(litBy), ...moved];
    return [
      fillingOf(litBy({ ...last, sets: [] }), []),
      ...(lines.length === 1 && houses.length > 1 ? houses.map((house) => fillingOf(all, [house])) : []),
      fillingOf(all, houses),
    ];
  }
}

/** What does not follow in the statements of a step, or is placed or removed without their showing it. */
export function proofFaults(statements: readonly Statement[], step: Step, board: Board): string[] {
  const moves = [...claimed(step.place, true), ...claimed(step.remove, false)];
  const checker = new Checker(board, moves);
  const state = Array.from(board.candidates, (digits, cell) => digits | digitBit(board.grid[cell]));
  // Premises give the causes of candidates that the board already lacks.
  const proof = statements.slice(step.premises?.length);
  if (step.technique === 'forcing-chain') checker.followChain(proof, state);
  else checker.followPattern(proof, state);
  const unshown = step.remove.filter(({ cell, digit }) => (state[cell] & digitBit(digit)) !== 0);
  return [
    ...checker.faults,
    ...unshown.map(({ cell, digit }) => `${digit}${board.geometry.cellName(cell)} is not shown to go`),
  ];
}
