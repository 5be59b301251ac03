// What is left of a cage's combinations.
import { capitalised } from '@deduce/core';
import { BLANK, type Cell, combinationsOf, digitBit, type DigitSet, digitsOf } from '@deduce/core/sudoku';
import type { Cage, CageRule } from '../../board/tables.ts';
import { addition, list, numeral, type Phrases } from '../../words/phrases.ts';
import type { View } from './support.ts';

/** The most combinations that a sentence lists. */
const MOST_LISTED = 6;

/** A cage as it stands. */
export interface CageState<Of = CageRule> {
  rule: Of;
  blanks: Cell[];
  /** The digits placed in it, and what the blanks must add up to. */
  held: DigitSet;
  rest: number;
  /** The sets of digits for the blanks in which each digit has a cell, and each cell a digit. */
  fitting: DigitSet[];
}

export function stateOf<Of>({ grid, candidates }: View, { rule, cells, total, sets }: Cage<Of>): CageState<Of> {
  const blanks: Cell[] = [];
  let held = 0;
  let rest = total;
  let open = 0;
  for (const cell of cells) {
    if (grid[cell] === BLANK) blanks.push(cell);
    held |= digitBit(grid[cell]);
    rest -= grid[cell];
    open |= candidates[cell];
  }
  const fitting: DigitSet[] = [];
  for (const set of sets) {
    if ((set & held) !== held || (set & ~held & ~open) !== 0) continue;
    let at = 0;
    while (at < blanks.length && (candidates[blanks[at]] & set) !== 0) at++;
    if (at === blanks.length) fitting.push(set & ~held);
  }
  return { rule, blanks, held, rest, fitting };
}

export function unionOf(sets: readonly DigitSet[]): DigitSet {
  let union = 0;
  for (const set of sets) union |= set;
  return union;
}

/** `1+4 or 2+3`, or how many they are if that is long. */
export function combinationList(sets: readonly DigitSet[]): string {
  if (sets.length > MOST_LISTED) return `any of ${numeral(sets.length)} combinations`;
  const inOrder = sets.map(digitsOf).sort((a, b) => a.map((digit, at) => digit - b[at]).find(Boolean) ?? 0);
  return list(inOrder.map(addition), 'or');
}

/** What a cage's blanks could be by its sum, and which of those fit its candidates, in a sentence or two. */
export function optionsOf({ rule, blanks, held, rest, fitting }: CageState, { theRule, tables }: Phrases): string {
  const all = combinationsOf(blanks.length, rest, tables.geometry.digits.length).filter((set) => (set & held) === 0);
  const cage = capitalised(theRule(rule));
  const subject = held === 0 ? cage : `${cage} holds ${addition(digitsOf(held))}, and needs ${rest} more. That`;
  if (all.length === fitting.length && all.length > MOST_LISTED)
    return `${subject} can be made in ${numeral(all.length)} ways.`;
  if (all.length === fitting.length) return `${subject} must be ${combinationList(all)}.`;
  if (all.length > MOST_LISTED)
    return `${subject} can be made in ${numeral(all.length)} ways, but the candidates fit only ${combinationList(fitting)}.`;
  return `${subject} could be ${combinationList(all)}, but the candidates fit only ${combinationList(fitting)}.`;
}
