import { type Digit, digitBit, digitsOf, hasDigit, type House, symbolOf } from '@deduce/core/sudoku';
import { size } from '../../board/bits.ts';
import type { Board } from '../../board/board.ts';
import { cellsIn, digitsIn, inCells } from '../../board/candidates.ts';
import { aDigit, agree, digitList, type Phrases } from '../../words/phrases.ts';
import { fact } from '../../words/statement.ts';
import { nodeOf } from '../chains/link.ts';
import { conclusion } from '../chains/statements.ts';
import { makeStep, type Parts, type Step } from '../step.ts';
import type { Technique, Visit, Wording } from '../technique.ts';
import { type CageState, combinationList, optionsOf, stateOf, unionOf } from './combinations.ts';
import { candidatesBut } from './support.ts';

interface Lock {
  cage: CageState;
  digit: Digit;
}

function stepOf(board: Board, detail: Lock, parts: Parts<Lock>): Step<Lock> {
  const cells = detail.cage.blanks;
  const marks = board.candidatesIn(cells, digitBit(detail.digit));
  return makeStep(board, 'locked-in-cage', 2.7, { cells, marks, detail, ...parts });
}

/** A digit that every combination has. */
function findNeeded(board: Board, cage: CageState, visit: Visit<Lock>): boolean {
  return digitsOf(cage.fitting.reduce((common, set) => common & set)).some((digit) => {
    const holders = cage.blanks.filter((cell) => board.has(cell, digit));
    if (holders.length === 1) return visit(stepOf(board, { cage, digit }, { place: [{ cell: holders[0], digit }] }));
    const remove = board.seeingAll(digit, holders);
    return remove.length > 0 && visit(stepOf(board, { cage, digit }, { remove }));
  });
}

/** A digit for which a house has no place outside the cage. */
function findConfined(board: Board, cage: CageState, visit: Visit<Lock>): boolean {
  const { housesOf, cellsAt, firstCellAt } = board.tables;
  const houses: House[] = [];
  for (const cell of cage.blanks) for (const house of housesOf(cell)) if (!houses.includes(house)) houses.push(house);
  return digitsOf(unionOf(cage.fitting)).some((digit) =>
    houses.some((house) => {
      const places = board.placesOf(digit, house);
      if (size(places) < 2 || size(places) > cage.blanks.length) return false;
      if (!cage.blanks.includes(firstCellAt(house, places))) return false;
      const holders = cellsAt(house, places);
      if (!holders.every((cell) => cage.blanks.includes(cell))) return false;
      const digits = unionOf(cage.fitting.filter((set) => hasDigit(set, digit)));
      const remove = candidatesBut(board, cage.blanks, (at) =>
        holders.includes(cage.blanks[at]) ? digits : digits & ~digitBit(digit),
      );
      const marks = inCells(digit, holders);
      return remove.length > 0 && visit(stepOf(board, { cage, digit }, { remove, houses: [house], marks }));
    }),
  );
}

function describe({ houses, marks, place, remove, detail }: Step<Lock>, phrases: Phrases): Wording {
  const { cellList, houseName } = phrases;
  const { fitting, rule } = detail.cage;
  const cells = [...rule.cells];
  const symbol = symbolOf(detail.digit);
  const holders = cellList(cellsIn(marks), 'or');
  const options = optionsOf(detail.cage, phrases);
  if (houses.length > 0) {
    const kept = fitting.filter((set) => hasDigit(set, detail.digit));
    const lost = digitsIn(remove) & ~digitBit(detail.digit);
    const losses = [
      ...(lost === 0 ? [] : [`no ${digitList(lost, 'or')}`]),
      ...(remove.some(({ digit }) => digit === detail.digit) ? [`no ${symbol} outside ${houseName(houses[0])}`] : []),
    ];
    const confined = `In ${houseName(houses[0])}, the ${symbol} can go only in ${holders}, which lie in one cage.`;
    const outcome = `${options} ${kept.length < fitting.length ? `Only ${combinationList(kept)} has ${aDigit(detail.digit)}. ` : ''}So the cage has ${losses.join(', and ')}.`;
    return {
      look: [`Look at the ${symbol}s in `, { houses }, '.'],
      reason: [fact(confined, { houses, cells, marks }), fact(outcome, { houses, cells, marks, falses: remove })],
    };
  }
  const needed = `${options} ${agree(fitting, 'That has', 'Each of those has')} ${aDigit(detail.digit)}.`;
  return {
    look: ['Look at ', { rule }, '.'],
    reason: [
      fact(needed, { cells, marks }),
      place.length > 0
        ? fact(`Only ${holders} can take it.`, { cells, trues: place })
        : conclusion(`So ${holders} is ${symbol}.`, marks.map(nodeOf), remove, phrases),
    ],
  };
}

export const lockedInCage: Technique<Lock> = {
  id: 'locked-in-cage',
  name: 'Locked in a cage',
  summary:
    'When every combination of a cage has some digit, a cell that sees all of its places in the cage cannot hold it. It works the other way too: when a house has room for a digit only in one cage, the cage’s combinations without it can go.',
  find: (board, visit) =>
    board.tables.cages.some((each) => {
      const cage = stateOf(board, each);
      if (cage.blanks.length < 2 || cage.fitting.length === 0) return false;
      return findNeeded(board, cage, visit) || findConfined(board, cage, visit);
    }),
  describe,
};
