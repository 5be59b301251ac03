// The laws of cells that a rule or a sum ties together.
import type { Cell, DigitSet, House } from '@deduce/core/sudoku';
import type { Tables } from '../../../board/tables.ts';
import type { Filter } from './sets.ts';
import { lockedLaw, openIn } from './houses.ts';
import type { Digits, Law, Outcome, Tie } from './law.ts';

/** A filter that keeps its recent answers, since one supposition after another asks it the same. */
class Answers {
  /** Each slot has the filter's `offered`, and then its `kept`. */
  private readonly slots: Uint16Array;
  private readonly shift: number;
  private readonly offered: Uint16Array;
  private readonly kept: Uint16Array;
  private readonly cells: readonly Cell[];
  private readonly filter: Filter;

  constructor(cells: readonly Cell[], filter: Filter) {
    const bits = Math.min(2 * cells.length + 1, 10);
    [this.cells, this.filter, this.shift] = [cells, filter, 32 - bits];
    [this.offered, this.kept] = [new Uint16Array(cells.length + 1), new Uint16Array(cells.length + 1)];
    this.slots = new Uint16Array((2 * (cells.length + 1)) << bits);
  }

  /** The digits that the cells hold in every way to keep their tie. */
  held(digits: Digits): DigitSet {
    return this.slots[this.find(digits, 0) + this.cells.length];
  }

  /** Writes what the cells lose, if they must hold some digits. */
  narrow(digits: Digits, needed: DigitSet, outcome: Outcome): void {
    const { cells, slots } = this;
    const start = this.find(digits, needed);
    if (slots[start] === 0) outcome.isBroken = true;
    else for (let at = 0; at < cells.length; at++) outcome.lose(cells[at], digits[cells[at]] & ~slots[start + at]);
  }

  /** Where the answer starts in `slots`. */
  private find(digits: Digits, needed: DigitSet): number {
    const { cells, slots, offered, kept } = this;
    const count = cells.length;
    let hash = needed;
    for (let at = 0; at < count; at++) hash = Math.imul((hash << 7) ^ (hash >>> 20) ^ digits[cells[at]], 0x9e3779b1);
    const start = (hash >>> this.shift) * 2 * (count + 1);
    let same = 0;
    while (same < count && slots[start + same] === digits[cells[same]]) same++;
    if (same < count || slots[start + count] !== needed) {
      for (let at = 0; at <= count; at++) {
        slots[start + at] = offered[at] = at < count ? digits[cells[at]] : needed;
        kept[at] = 0;
      }
      this.filter(offered, kept);
      for (let at = 0; at <= count; at++) slots[start + count + 1 + at] = kept[at];
    }
    return start + count + 1;
  }
}

function confinedLaw({ geometry }: Tables, tie: Tie, answers: Answers, house: House): Law {
  const others = geometry.houses[house].filter((cell) => !tie.cells.includes(cell));
  const inside = geometry.houses[house].filter((cell) => tie.cells.includes(cell));
  const apply: Law['apply'] = (digits, outcome, topic) => {
    let confined = topic & geometry.allDigits;
    for (const cell of others) confined &= ~digits[cell];
    if (confined !== 0) confined &= openIn(digits, inside);
    if (confined !== 0) confined &= ~answers.held(digits);
    for (; confined !== 0 && outcome.count === 0 && !outcome.isBroken; confined &= confined - 1) {
      outcome.topic = confined & -confined;
      answers.narrow(digits, outcome.topic, outcome);
    }
  };
  return { ground: { kind: 'confined', tie, house }, reads: [...tie.cells, ...others], apply };
}

/** The laws of a tie, the plainest first. */
export function lawsOfTie(tables: Tables, tie: Tie, filter: Filter): Law[] {
  const { cells, sets, sum, equation } = tie;
  const answers = new Answers(cells, filter);
  const apply: Law['apply'] = (digits, outcome) => answers.narrow(digits, 0, outcome);
  const laws: Law[] = [{ ground: { kind: 'tie', tie }, reads: cells, apply }];
  if (sets !== undefined || (sum === undefined && cells.length < tables.geometry.size))
    laws.push(lockedLaw(tables, { kind: 'held', tie }, cells, (digits) => answers.held(digits)));
  if (sets === undefined || sets.length < 2) return laws;
  const fewest = equation === undefined ? 2 : cells.length;
  const houses = tables.houses.filter(
    (house) => tables.geometry.houses[house].filter((cell) => cells.includes(cell)).length >= fewest,
  );
  return [...laws, ...houses.map((house) => confinedLaw(tables, tie, answers, house))];
}
