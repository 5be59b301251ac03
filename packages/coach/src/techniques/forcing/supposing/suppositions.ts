// What the three searches share: the cases that suppositions give on a board, and which of them is best to read.
import { digitBit, type Grid } from '@deduce/core/sudoku';
import { size } from '../../../board/bits.ts';
import type { Board } from '../../../board/board.ts';
import type { Tables } from '../../../board/tables.ts';
import { type Digits, isSingle, type Loss } from '../laws/law.ts';
import { lawsOf } from '../laws/lawbook.ts';
import { type Case, lengthOf, usesIn } from './argument.ts';
import { cut } from './cut.ts';
import { lossOf } from './guess.ts';
import { type LawSet, type Supposed, Trial } from './trial.ts';

/** A proof of more statements than this, and one for its premises, is hard to keep in mind. */
export const SHORT = 7;
/** A longer proof costs more than any short one, whatever it leads to. */
const LONG_COST = 1000;
/** How many of the arguments that look best are cut, and how many of those are then shortened. */
export const [MOST_CUT, MOST_SHORTENED] = [16, 3];
/** No step is worth more than this, so that a short proof beats a long one that leads further. */
export const MOST_WORTH = 12;

/** The first few of some items, by a cost that is worked out once for each. */
export function cheapest<Item>(items: readonly Item[], count: number, costOf: (item: Item) => number): Item[] {
  const costed = items.map((item) => ({ item, cost: costOf(item) })).sort((a, b) => a.cost - b.cost);
  return costed.slice(0, count).map(({ item }) => item);
}

function lengthIn({ cases }: { cases: Case[] }): number {
  return cases.reduce((sum, each) => sum + lengthOf(each), Math.min(cases.length, 2));
}

export function lawsIn(own: Case): number[] {
  return usesIn(own).map(({ law }) => law);
}

/** Serves the boards that have one grid. */
export class Suppositions {
  readonly tables: Tables;
  readonly grid: Grid;
  readonly trial: Trial;
  /** The digits that each cell holds on the board, or could. */
  base: Digits;
  /** By a guess's key, all that follows from it, if that has no contradiction. It saves work, and changes no result. */
  readonly settled = new Map<number, Digits>();

  constructor(board: Board) {
    this.tables = board.tables;
    this.grid = board.grid.slice();
    this.trial = new Trial(lawsOf(board), board.geometry.cellCount, board.geometry.size);
    this.base = new Uint16Array(this.grid.length);
  }

  /** Goes on to a board with the same grid. What was settled still bounds a board that has only lost candidates. */
  load(board: Board): void {
    const base = board.candidates.map((digits, cell) => digits | digitBit(board.grid[cell]));
    if (base.some((digits, cell) => (digits & ~this.base[cell]) !== 0)) this.settled.clear();
    this.base = base;
  }

  start(supposed: Supposed): Trial {
    return this.trial.load(this.base).suppose(supposed);
  }

  /** What some losses soon lead to: one for each halving of a cell's digits, and one more for each digit placed. */
  worthOf(losses: Loss[]): number {
    const { base, trial } = this;
    trial.load(base);
    for (const { cell, digits } of losses) if (!trial.isBroken) trial.suppose({ cells: [cell], digits: ~digits });
    trial.follow(4);
    let worth = 0;
    trial.digits.forEach((own, cell) => {
      if (own !== base[cell]) worth += Math.log2(size(base[cell]) / (size(own) || 1)) + (isSingle(own) ? 1 : 0);
    });
    return Math.min(worth, MOST_WORTH);
  }

  /** The shorter an argument, and the more it leads to, the less it costs. */
  costOf({ cases, losses }: { cases: Case[]; losses: Loss[] }): number {
    const length = lengthIn({ cases });
    return (length > SHORT ? LONG_COST * Math.sqrt(length) : length + 2) / this.worthOf(losses);
  }

  /** The case in which a supposition leads to some losses, or with none to a contradiction, if it does. */
  caseOf(supposed: Supposed, losses: Loss[], allowed?: LawSet): Case | undefined {
    const trial = this.start(supposed);
    trial.follow(Infinity, allowed);
    const isShown = losses.length > 0 && losses.every(({ cell, digits }) => (trial.digits[cell] & digits) === 0);
    if (!isShown && !trial.isBroken) return undefined;
    const needs = new Uint16Array(this.base.length);
    if (!trial.isBroken) for (const { cell, digits } of losses) needs[cell] = digits;
    return cut(trial, supposed, 0, needs);
  }

  only(laws: number[]): LawSet {
    return this.trial.setOf([...this.base.keys(), ...laws]);
  }

  /** Tries a case without each of its laws in turn, since the first way to a loss is not always the shortest. */
  shortened(whole: Case, losses: Loss[]): Case {
    let best = whole;
    let laws = lawsIn(whole);
    for (const law of new Set(laws)) {
      if (this.trial.isCellLaw(law) || !laws.includes(law)) continue;
      const other = this.caseOf(best.supposed, losses, this.only(laws.filter((each) => each !== law)));
      if (other !== undefined && lengthOf(other) < lengthOf(best)) [best, laws] = [other, lawsIn(other)];
    }
    return best;
  }

  bestRefutation(cases: Case[], count: number): Case[] {
    return cheapest(cases, count, (each) => this.costOf({ cases: [each], losses: [lossOf(each.supposed)] }));
  }
}
