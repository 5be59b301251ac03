import { type Cell, type Digit, digitSet, symbolOf } from '@deduce/core/sudoku';
import { firstDigit, size } from '../../board/bits.ts';
import type { Board } from '../../board/board.ts';
import { cellsIn, inCells } from '../../board/candidates.ts';
import { digitList, type Phrases } from '../../words/phrases.ts';
import { claimed, fact, type Link, type Statement, supposition } from '../../words/statement.ts';
import { eureka } from '../chains/eureka.ts';
import { linksAlong, nodeOf } from '../chains/link.ts';
import { conclusion } from '../chains/statements.ts';
import { makeStep, type Step } from '../step.ts';
import type { Technique, Wording } from '../technique.ts';

/** The pivot's digit that each pincer shares, and the digit that the pincers share. */
interface Wing {
  x: Digit;
  y: Digit;
  z: Digit;
}

function linksOf(pivot: Cell, pincer: Cell, shared: Digit, z: Digit): Link[] {
  return [
    { from: { cell: pivot, digit: shared }, to: { cell: pincer, digit: shared }, strong: false },
    { from: { cell: pincer, digit: shared }, to: { cell: pincer, digit: z }, strong: true },
  ];
}

/** The step of a pivot and two pincers, if they make a wing that removes something. */
function stepOf(board: Board, pivot: Cell, one: Cell, other: Cell): Step<Wing> | undefined {
  const { candidates } = board;
  const isXy = size(candidates[pivot]) === 2;
  const both = candidates[one] & candidates[other];
  const either = candidates[one] | candidates[other];
  if (size(both) !== 1 || candidates[pivot] !== (isXy ? either & ~both : either)) return undefined;
  const cells = [pivot, one, other];
  const z = firstDigit(both);
  const remove = board.seeingAll(z, isXy ? [one, other] : cells);
  if (remove.length === 0) return undefined;
  const [x, y] = [firstDigit(candidates[one] & ~both), firstDigit(candidates[other] & ~both)];
  const links = [...linksOf(pivot, one, x, z), ...linksOf(pivot, other, y, z)];
  const parts = { remove, marks: board.candidatesIn(cells), links, detail: { x, y, z } };
  return isXy ? makeStep(board, 'xy-wing', 4.2, parts) : makeStep(board, 'xyz-wing', 4.4, parts);
}

function findWings(board: Board, pivotSize: number, visit: (step: Step<Wing>) => boolean): boolean {
  const { candidates, tables } = board;
  const pairs = board.cellsWith(2);
  for (const pivot of pivotSize === 2 ? pairs : board.cellsWith(pivotSize)) {
    const pincers: Cell[] = [];
    for (const cell of pairs)
      if (size(candidates[cell] | candidates[pivot]) === 3 && tables.sees(pivot, cell)) pincers.push(cell);
    for (let one = 0; one < pincers.length; one++) {
      for (let other = one + 1; other < pincers.length; other++) {
        const step = stepOf(board, pivot, pincers[one], pincers[other]);
        if (step !== undefined && visit(step)) return true;
      }
    }
  }
  return false;
}

/** What one digit in the pivot does to one pincer. */
function branch([weak, strong]: Link[], { claim }: Phrases): Statement {
  return supposition(`If ${claim(weak.from)}, then ${claim(weak.to, false)}, so it is ${symbolOf(strong.to.digit)}.`, {
    cells: [weak.from.cell, weak.to.cell],
    claims: [...claimed([weak.from], true), ...claimed([weak.to], false), ...claimed([strong.to], true)],
    links: [weak, strong],
  });
}

function describe(step: Step<Wing>, phrases: Phrases): Wording {
  const { cellList, cellName, tables } = phrases;
  const { cells, marks, links, remove } = step;
  const { x, y, z } = step.detail;
  const [pivot, one, other] = cells;
  const isXy = step.technique === 'xy-wing';
  const ends = inCells(z, isXy ? [one, other] : cells);
  const either = (digits: Digit[]): string => digitList(digitSet(digits), 'or');
  const chain = [ends[0], links[0].to, links[0].from, links[2].from, links[2].to, ends[1]];
  const pattern = `${cellName(pivot)}, the pivot, is ${either(isXy ? [x, y] : [x, y, z])}. It sees two pincers: ${cellName(one)} (${either([x, z])}) and ${cellName(other)} (${either([y, z])}).`;
  const lead = `So whatever the pivot is, ${cellList(cellsIn(ends), 'or')} is ${symbolOf(z)}.`;
  return {
    look: ['Look at ', { cells: [pivot] }, ', and at the cells that see it and have two candidates.'],
    reason: [
      fact(pattern, { cells, marks }),
      branch(links.slice(0, 2), phrases),
      branch(links.slice(2), phrases),
      conclusion(lead, ends.map(nodeOf), remove, phrases),
    ],
    notation: isXy ? eureka({ links: linksAlong(chain, tables), isLoop: false }, step, phrases) : undefined,
  };
}

export const xyWing: Technique<Wing> = {
  id: 'xy-wing',
  name: 'XY-Wing',
  summary:
    'A cell that is X or Y, the pivot, sees (shares a row, column or region with) two pincers: one is X or Z, the other Y or Z. Whichever digit the pivot takes, a pincer becomes Z. So a cell that sees both pincers cannot be Z.',
  find: (board, visit) => findWings(board, 2, visit),
  describe,
};

export const xyzWing: Technique<Wing> = {
  id: 'xyz-wing',
  name: 'XYZ-Wing',
  summary:
    'This is an XY-Wing whose pivot may be Z itself: it is X, Y or Z, and sees one cell that is X or Z and one that is Y or Z. One of the three must be Z, so a cell that sees all three cannot be.',
  find: (board, visit) => findWings(board, 3, visit),
  describe,
};
