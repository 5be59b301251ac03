import { lowest, size } from '../bits.ts';
import type { Board } from '../board.ts';
import { CELL_HOUSES, CELL_PLACES, HOUSE_CELLS, HOUSE_COUNT } from '../geometry.ts';
import { KINDS, type Node, NODE_COUNT } from './graph.ts';

/** That a candidate is true or false: `node * 2`, plus 1 for true. */
export type Fact = number;
const FACT_COUNT = NODE_COUNT * 2;

/**
 * How far an assumption is followed. `static` uses only the board's own pairs; `dynamic` also what earlier
 * consequences have ruled out; `nishio` does that for the assumption's digit alone.
 */
export type Reach = 'nishio' | 'static' | 'dynamic';

// Why a fact holds. A false candidate has `RULED_OUT` plus the true one that excludes it.
const UNKNOWN = 0;
const ASSUMED = 1;
export const LAST_IN_CELL = 2;
export const LAST_IN_HOUSE = 3;
const RULED_OUT = LAST_IN_HOUSE + HOUSE_COUNT;

const candidates = new Uint16Array(81);
const places = new Uint16Array(9 * HOUSE_COUNT);
const counted = new Int32Array(FACT_COUNT);
let countNumber = 0;

/** What follows from one assumption, up to the first contradiction. */
export class Consequences {
  /** Every fact, in the order found. */
  readonly facts: Fact[] = [];
  readonly causes = new Int16Array(FACT_COUNT);
  /** A fact whose opposite follows too. */
  contradiction: Fact | undefined;
  private readonly board: Board;
  private readonly trues: Node[] = [];
  private readonly falses: Node[] = [];

  constructor(board: Board, assumption: Fact, reach: Reach) {
    this.board = board;
    candidates.set(board.candidates);
    places.set(board.places);
    this.add(assumption, ASSUMED);
    const { trues, falses } = this;
    for (let nextTrue = 0, nextFalse = 0; this.contradiction === undefined;) {
      if (nextTrue < trues.length) this.followTrue(trues[nextTrue++], reach);
      else if (nextFalse < falses.length) this.followFalse(falses[nextFalse++], reach);
      else break;
    }
  }

  has(fact: Fact): boolean {
    return this.causes[fact] !== UNKNOWN;
  }

  /** The facts from which one follows directly. */
  parentsOf(fact: Fact, into: Fact[] = []): Fact[] {
    const cause = this.causes[fact];
    const node = fact >> 1;
    const index = node % 9;
    if (cause >= RULED_OUT) into.push((cause - RULED_OUT) * 2 + 1);
    else if (cause === LAST_IN_CELL) {
      for (let rest = this.board.candidates[(node / 9) | 0] & ~(1 << index); rest !== 0; rest &= rest - 1)
        into.push((node - index + lowest(rest)) * 2);
    } else if (cause >= LAST_IN_HOUSE) {
      const house = cause - LAST_IN_HOUSE;
      for (let rest = this.board.places[index * HOUSE_COUNT + house]; rest !== 0; rest &= rest - 1) {
        const other = HOUSE_CELLS[house * 9 + lowest(rest)] * 9 + index;
        if (other !== node) into.push(other * 2);
      }
    }
    return into;
  }

  /** A fact and all that it rests on, in no order. Gives up, with too many, once it has `limit`. */
  proofOf(fact: Fact, limit: number = Infinity): Fact[] {
    const proof: Fact[] = [];
    const stack = [fact];
    countNumber++;
    for (let next = stack.pop(); next !== undefined && proof.length < limit; next = stack.pop()) {
      if (counted[next] === countNumber) continue;
      counted[next] = countNumber;
      proof.push(next);
      this.parentsOf(next, stack);
    }
    return proof;
  }

  private add(fact: Fact, cause: number): void {
    if (this.causes[fact] !== UNKNOWN || this.contradiction !== undefined) return;
    this.causes[fact] = cause;
    this.facts.push(fact);
    if (this.causes[fact ^ 1] !== UNKNOWN) this.contradiction = fact;
    (fact & 1 ? this.trues : this.falses).push(fact >> 1);
  }

  private followTrue(node: Node, reach: Reach): void {
    const cell = (node / 9) | 0;
    const index = node - cell * 9;
    for (let rest = reach === 'nishio' ? 0 : candidates[cell] & ~(1 << index); rest !== 0; rest &= rest - 1) {
      this.add((cell * 9 + lowest(rest)) * 2, RULED_OUT + node);
    }
    for (const kind of KINDS) {
      const house = CELL_HOUSES[cell * 3 + kind];
      for (
        let rest = places[index * HOUSE_COUNT + house] & ~CELL_PLACES[cell * 3 + kind];
        rest !== 0;
        rest &= rest - 1
      ) {
        this.add((HOUSE_CELLS[house * 9 + lowest(rest)] * 9 + index) * 2, RULED_OUT + node);
      }
    }
  }

  private followFalse(node: Node, reach: Reach): void {
    const cell = (node / 9) | 0;
    const index = node - cell * 9;
    const digits = candidates[cell] & ~(1 << index);
    if (reach !== 'nishio' && size(digits) === 1) this.add((cell * 9 + lowest(digits)) * 2 + 1, LAST_IN_CELL);
    if (reach !== 'static') candidates[cell] = digits;
    for (const kind of KINDS) {
      const house = CELL_HOUSES[cell * 3 + kind];
      const left = places[index * HOUSE_COUNT + house] & ~CELL_PLACES[cell * 3 + kind];
      if (size(left) === 1)
        this.add((HOUSE_CELLS[house * 9 + lowest(left)] * 9 + index) * 2 + 1, LAST_IN_HOUSE + house);
      if (reach !== 'static') places[index * HOUSE_COUNT + house] = left;
    }
  }
}
