// Which candidates a condition leaves, whatever its sort. Cells that see each other never take the same digit.
import {
  BLANK,
  type Candidate,
  type Cell,
  type Condition,
  digitBit,
  type DigitSet,
  digitsOf,
  supportsOf,
} from '@deduce/core/sudoku';
import { firstDigit, size } from '../../board/bits.ts';
import { stateOf, unionOf } from '../sums/combinations.ts';
import { sandwichMisfits } from '../sums/sandwich.ts';
import { candidatesBut, misfitsOf, sumIn, sumLeft, type View } from '../sums/support.ts';

export function blanksIn({ grid }: View, { cells }: Pick<Condition, 'cells'>): Cell[] {
  return cells.filter((cell) => grid[cell] === BLANK);
}

/** What a cell holds, or could. */
function offeredIn({ grid, candidates }: View, cell: Cell): DigitSet {
  return digitBit(grid[cell]) | candidates[cell];
}

/** The candidates of two cells that have no partner in the other. */
function unpaired(view: View, { cells, allows }: Extract<Condition, { type: 'pair' }>): Candidate[] {
  const mustDiffer = view.tables.sees(cells[0], cells[1]);
  const kept = [0, 0];
  for (let firsts = offeredIn(view, cells[0]); firsts !== 0; firsts &= firsts - 1) {
    const first = firsts & -firsts;
    for (let seconds = offeredIn(view, cells[1]) & ~(mustDiffer ? first : 0); seconds !== 0; seconds &= seconds - 1) {
      if (!allows(firstDigit(first), firstDigit(seconds))) continue;
      kept[0] |= first;
      kept[1] |= seconds & -seconds;
    }
  }
  return candidatesBut(view, cells, (at) => kept[at]);
}

/** The candidates with which the other cells' candidates could not meet a condition. */
export function misfitsIn(view: View, condition: Condition): Candidate[] {
  const { cells } = condition;
  const sum = sumIn(condition);
  if (sum !== undefined) return misfitsOf(view, sumLeft(view, sum));
  if (condition.type === 'pair') return unpaired(view, condition);
  if (condition.type === 'sandwich') return sandwichMisfits(view, cells, condition.total);
  if (condition.type === 'automaton') {
    const offered = cells.map((cell) => offeredIn(view, cell));
    const supports = supportsOf(condition.automaton, offered);
    return candidatesBut(view, cells, (at) => supports[at]);
  }
  if (condition.type !== 'combination') return [];
  const { blanks, fitting } = stateOf(view, { rule: undefined, cells, total: 0, sets: condition.sets });
  return candidatesBut(view, blanks, () => unionOf(fitting));
}

/** False if the candidates cannot meet a condition. Where a condition is too large to try in full, it may miss that. */
export function canBeMet(view: View, condition: Condition): boolean {
  const counts = blanksIn(view, condition).map((cell) => size(view.candidates[cell]));
  return !counts.includes(0) && misfitsIn(view, condition).length < counts.reduce((all, count) => all + count, 0);
}

/** A view in which some cells keep only some digits. */
export function narrowed(view: View, cells: readonly Cell[], digits: DigitSet): View {
  const { grid, tables, geometry } = view;
  const candidates = view.candidates.slice();
  for (const cell of cells) candidates[cell] &= digits;
  return { grid, tables, geometry, candidates };
}

/** A view in which a cell has a digit, and so those of `others` that see it do not. */
export function tried(view: View, { cell, digit }: Candidate, others: readonly Cell[]): View {
  const peers = others.filter((other) => view.tables.sees(cell, other));
  const next = narrowed(view, peers, ~digitBit(digit));
  next.candidates[cell] &= digitBit(digit);
  return next;
}

/** The digits that some cells must lack for a deduction to hold. It gives them back one at a time, while `holds` does. */
export function absencesNeeded(view: View, cells: readonly Cell[], holds: (view: View) => boolean): Candidate[] {
  const wider = narrowed(view, [], 0);
  return cells.flatMap((cell) =>
    digitsOf(view.geometry.allDigits & ~view.candidates[cell]).flatMap((digit) => {
      wider.candidates[cell] |= digitBit(digit);
      if (holds(wider)) return [];
      wider.candidates[cell] &= ~digitBit(digit);
      return { cell, digit };
    }),
  );
}
