// Unique rectangles and loops in words.
import { type Candidate, type Cell, digitBit, type DigitSet } from '@deduce/core/sudoku';
import { firstDigit, size } from '../../board/bits.ts';
import { cellsIn, inCells } from '../../board/candidates.ts';
import { digitList, numeral, type Phrases } from '../../words/phrases.ts';
import { claimed, fact, type Statement, supposition } from '../../words/statement.ts';
import { nodeOf } from '../chains/link.ts';
import { conclusion } from '../chains/statements.ts';
import type { Step } from '../step.ts';
import type { Wording } from '../technique.ts';
import type { Deadly, Subset } from './deadly-pattern.ts';

/** Why the pattern may not happen. */
export function danger(cells: Cell[], pair: DigitSet, marks: Candidate[], { cellList }: Phrases): Statement {
  const text = `If ${cellList(cells)} ended up holding only ${digitList(pair)}, the two digits could swap places there and give a second solution. This puzzle has just one, so that cannot happen.`;
  return fact(text, { cells, marks });
}

/** How `cells`, one of which holds an extra digit, make a naked subset with others. */
export function nakedSubsetWith(cells: Cell[], subset: Subset, remove: Candidate[], phrases: Phrases): Statement {
  const { house, cells: others, digits } = subset;
  const many = numeral(size(digits));
  const text = `That cell and ${phrases.cellList(others)} make ${many} cells in ${phrases.houseName(house)} for the ${many} digits ${digitList(digits)}. So no other cell there can hold them.`;
  const claims = claimed(remove, false);
  return fact(text, { houses: [house], cells: [...cells, ...others], sets: [cells], claims });
}

function escapeStatements({ marks, remove, detail }: Step<Deadly>, phrases: Phrases): Statement[] {
  const { cells, pair, roof, extras, escape } = detail;
  const { cellList, houseList, houseName } = phrases;
  const claims = claimed(remove, false);
  const victims = cellList(cellsIn(remove));
  if (escape.type === 1) {
    const text = `Only ${cellList(roof)} has any other candidate, so it is neither ${digitList(pair, 'nor')}.`;
    return [fact(text, { cells: roof, claims })];
  }
  if (escape.type === 3) {
    const { house, cells: others, digits } = escape.subset;
    const text = `So ${cellList(roof, 'or')} must take one of their other candidates, ${digitList(extras, 'or')}.`;
    const opening = fact(text, { cells: roof, sets: [roof] });
    if (!escape.isHidden) return [opening, nakedSubsetWith(roof, escape.subset, remove, phrases)];
    const hidden = `In ${houseName(house)}, that leaves the digits ${digitList(digits)} only the other of those two cells and ${cellList(others)}. They fill them, and leave no room for any other digit.`;
    return [opening, fact(hidden, { houses: [house], cells: [...roof, ...others], claims })];
  }
  if (escape.type !== 4 && escape.type !== 6) {
    const extra = firstDigit(extras);
    const lead = `The only other candidate in those cells is ${extra}, so ${cellList(roof, 'or')} is ${extra}.`;
    return [conclusion(lead, inCells(extra, roof).map(nodeOf), remove, phrases)];
  }
  const { locked, houses } = escape;
  const other = firstDigit(pair & ~digitBit(locked));
  const holders = escape.type === 4 ? roof : cells;
  const own = marks.filter(({ cell, digit }) => digit === locked && holders.includes(cell));
  const confined = (where: string): Statement =>
    fact(`In ${houseList(houses)}, the ${locked} can go only in ${where}.`, { houses, cells: holders, marks: own });
  if (escape.type === 4) {
    const text = `If the other were ${other}, that would be the pattern with two solutions. So ${victims} cannot be ${other}.`;
    return [confined(`${cellList(roof, 'or')}, so one of the two is ${locked}`), fact(text, { cells, claims })];
  }
  const floor = cells.filter((cell) => !roof.includes(cell));
  const filled = `If it took ${cellList(roof)}, then ${cellList(floor)} would both be ${other}.`;
  const verdict = `That is the pattern with two solutions, so ${victims} cannot be ${locked}.`;
  return [
    confined('these cells, so it takes two opposite corners'),
    supposition(filled, { cells, trues: [...inCells(locked, roof), ...inCells(other, floor)] }),
    fact(verdict, { cells, claims }),
  ];
}

export function describeDeadly(step: Step<Deadly>, phrases: Phrases): Wording {
  const { cells, pair, escape } = step.detail;
  return {
    look: ['Look at ', { cells: [cells[0]] }, `, and at other cells that can be ${digitList(pair, 'or')}.`],
    name: `Unique ${cells.length === 4 ? 'rectangle' : 'loop'}, type ${escape.type}`,
    reason: [danger(cells, pair, step.marks, phrases), ...escapeStatements(step, phrases)],
  };
}
