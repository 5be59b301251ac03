// Aligned exclusion in words, one case at a time.
import { type Candidate, type Cell, type DigitSet, digitSet, digitsOf } from '@deduce/core/sudoku';
import { cellsIn } from '../../board/candidates.ts';
import { CLASSIC_TABLES } from '../../board/tables.ts';
import { agree, anyOf, digitList, list, type Phrases } from '../../words/phrases.ts';
import { fact, type Statement, supposition } from '../../words/statement.ts';
import type { Step } from '../step.ts';
import type { Wording } from '../technique.ts';

/** A cell and its candidates. */
export interface CellDigits {
  cell: Cell;
  digits: DigitSet;
}

/** The cells that are filled in every way, and those that see them all and that some way would leave with nothing. */
export interface Alignment {
  group: CellDigits[];
  witnesses: CellDigits[];
}

/** Digits for some of the group, and the cell that they leave with nothing. */
interface DeadEnd {
  chosen: Candidate[];
  emptied: CellDigits;
}

/** The candidates of a cell that some chosen digits leave. */
function leftIn({ cell, digits }: CellDigits, chosen: Candidate[]): Candidate[] {
  const taken = digitSet(chosen.filter((each) => CLASSIC_TABLES.sees(each.cell, cell)).map(({ digit }) => digit));
  return digitsOf(digits & ~taken).map((digit) => ({ cell, digit }));
}

/** Every way on from some chosen digits, each as far as the first cell that it empties. */
function deadEnds({ group, witnesses }: Alignment, chosen: Candidate[]): DeadEnd[] {
  const open = group.filter(({ cell }) => chosen.every((each) => each.cell !== cell));
  const emptied = [...witnesses, ...open].find((choice) => leftIn(choice, chosen).length === 0);
  if (emptied !== undefined) return [{ chosen, emptied }];
  return open
    .map((choice) => leftIn(choice, chosen).flatMap((next) => deadEnds({ group, witnesses }, [...chosen, next])))
    .reduce((fewest, ends) => (ends.length < fewest.length ? ends : fewest));
}

function caseStatement({ chosen, emptied }: DeadEnd, { cellName, claim }: Phrases): Statement {
  const lost = leftIn(emptied, []);
  const text = `If ${list(chosen.map((each) => claim(each)))}, nothing is left for ${cellName(emptied.cell)} (${digitList(emptied.digits, 'or')}).`;
  const takers = (to: Candidate): Candidate[] =>
    chosen.filter(({ cell, digit }) => digit === to.digit && CLASSIC_TABLES.sees(cell, to.cell));
  const links = lost.flatMap((to) => takers(to).map((from) => ({ from, to, strong: false })));
  return supposition(text, { cells: cellsIn([...chosen, emptied]), trues: chosen, falses: lost, links });
}

function refutation(alignment: Alignment, victim: Candidate, phrases: Phrases): Statement[] {
  const { cellName, claim } = phrases;
  const others = alignment.group.filter(({ cell }) => cell !== victim.cell);
  const cells = alignment.group.map(({ cell }) => cell);
  const options = others.map((choice) => `${cellName(choice.cell)} is ${anyOf(leftIn(choice, [victim]))}`);
  const ends = deadEnds(alignment, [victim]);
  const marks = others.flatMap((choice) => leftIn(choice, [victim]));
  const verdict = `${agree(ends, 'There is no other way', 'Every way fails')}, so ${claim(victim, false)}.`;
  return [
    supposition(`Suppose ${claim(victim)}. Then ${options.join(', and ')}.`, { cells, trues: [victim], marks }),
    ...ends.map((end) => caseStatement(end, phrases)),
    fact(verdict, { cells, falses: [victim] }),
  ];
}

export function describeExclusion({ remove, detail }: Step<Alignment>, phrases: Phrases): Wording {
  const group = detail.group.map(({ cell }) => cell);
  return {
    look: ['Look at ', { cells: group }, ' together.'],
    name: group.length === 2 ? 'Aligned pair exclusion' : 'Aligned triple exclusion',
    reason: remove.flatMap((victim) => refutation(detail, victim, phrases)),
  };
}
