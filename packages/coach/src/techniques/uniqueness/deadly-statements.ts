// Unique rectangles and loops in words.
import { type Candidate, type Cell, type Digit, digitBit, type DigitSet, houseName } from '@deduce/core/sudoku';
import { firstDigit, size } from '../../board/bits.ts';
import { cellList, digitList, houseList, numeral } from '../../words/phrases.ts';
import { claimed, makeStatement, type Statement } from '../../words/statement.ts';
import type { Step } from '../step.ts';
import type { Wording } from '../technique.ts';
import { nodeOf } from '../chains/link.ts';
import { conclusion } from '../chains/statements.ts';
import type { Deadly, Subset } from './deadly-pattern.ts';

function inCells(digit: Digit, cells: Cell[]): Candidate[] {
  return cells.map((cell) => ({ cell, digit }));
}

/** Why the pattern may not happen. */
export function danger(cells: Cell[], pair: DigitSet, marks: Candidate[]): Statement {
  const text = `If ${cellList(cells)} ended up holding only ${digitList(pair)}, the two digits could swap places there and give a second solution. This puzzle has just one, so that cannot happen.`;
  return makeStatement('fact', text, { cells, marks });
}

/** How `cells`, one of which holds an extra digit, make a naked subset with others. */
export function nakedSubsetWith(
  cells: Cell[],
  { house, cells: others, digits }: Subset,
  remove: Candidate[],
): Statement {
  const many = numeral(size(digits));
  const text = `That cell and ${cellList(others)} make ${many} cells in ${houseName(house)} for the ${many} digits ${digitList(digits)}. So no other cell there can hold them.`;
  return makeStatement('fact', text, {
    houses: [house],
    cells: [...cells, ...others],
    sets: [cells],
    claims: claimed(remove, false),
  });
}

function escapeStatements({ marks, remove, detail: { cells, pair, roof, extras, escape } }: Step<Deadly>): Statement[] {
  const claims = claimed(remove, false);
  const victims = cellList(remove.map(({ cell }) => cell));
  if (escape.type === 1) {
    const text = `Only ${cellList(roof)} has any other candidate, so it is neither ${digitList(pair, 'nor')}.`;
    return [makeStatement('fact', text, { cells: roof, claims })];
  }
  if (escape.type === 3) {
    const { house, cells: others, digits } = escape.subset;
    const text = `So ${cellList(roof, 'or')} must take one of their other candidates, ${digitList(extras, 'or')}.`;
    const opening = makeStatement('fact', text, { cells: roof, sets: [roof] });
    if (!escape.isHidden) return [opening, nakedSubsetWith(roof, escape.subset, remove)];
    const hidden = `In ${houseName(house)}, that leaves the digits ${digitList(digits)} only the other of those two cells and ${cellList(others)}. They fill them, and leave no room for any other digit.`;
    return [opening, makeStatement('fact', hidden, { houses: [house], cells: [...roof, ...others], claims })];
  }
  if (escape.type !== 4 && escape.type !== 6) {
    const extra = firstDigit(extras);
    const lead = `The only other candidate in those cells is ${extra}, so ${cellList(roof, 'or')} is ${extra}.`;
    return [conclusion(lead, inCells(extra, roof).map(nodeOf), remove)];
  }
  const { locked, houses } = escape;
  const other = firstDigit(pair & ~digitBit(locked));
  const holders = escape.type === 4 ? roof : cells;
  const drawing = {
    houses,
    cells: holders,
    marks: marks.filter(({ cell, digit }) => digit === locked && holders.includes(cell)),
  };
  if (escape.type === 4) {
    return [
      makeStatement(
        'fact',
        `In ${houseList(houses)}, the ${locked} can go only in ${cellList(roof, 'or')}, so one of the two is ${locked}.`,
        drawing,
      ),
      makeStatement(
        'fact',
        `If the other were ${other}, that would be the pattern with two solutions. So ${victims} cannot be ${other}.`,
        { cells, claims },
      ),
    ];
  }
  const floor = cells.filter((cell) => !roof.includes(cell));
  return [
    makeStatement(
      'fact',
      `In ${houseList(houses)}, the ${locked} can go only in these cells, so it takes two opposite corners.`,
      drawing,
    ),
    makeStatement('supposition', `If it took ${cellList(roof)}, then ${cellList(floor)} would both be ${other}.`, {
      cells,
      claims: claimed([...inCells(locked, roof), ...inCells(other, floor)], true),
    }),
    makeStatement('fact', `That is the pattern with two solutions, so ${victims} cannot be ${locked}.`, {
      cells,
      claims,
    }),
  ];
}

export function describeDeadly(step: Step<Deadly>): Wording {
  const { cells, pair, escape } = step.detail;
  return {
    look: ['Look at ', { cells: [cells[0]] }, `, and at other cells that can be ${digitList(pair, 'or')}.`],
    name: `Unique ${cells.length === 4 ? 'rectangle' : 'loop'}, type ${escape.type}`,
    reason: [danger(cells, pair, step.marks), ...escapeStatements(step)],
  };
}
