// Cells that must hold the same digit, whichever it is. They share their candidates, and all that they see.
import { capitalised } from '@deduce/core';
import {
  type Candidate,
  type Cell,
  type Digit,
  digitBit,
  type DigitSet,
  digitsOf,
  type House,
  symbolOf,
} from '@deduce/core/sudoku';
import { size } from '../../board/bits.ts';
import type { Board } from '../../board/board.ts';
import { inCells } from '../../board/candidates.ts';
import { digitList, type Phrases } from '../../words/phrases.ts';
import { premisesFor } from '../../words/premises.ts';
import { fact, type Statement } from '../../words/statement.ts';
import { makeStep, type Parts, type Step } from '../step.ts';
import { unionOf } from '../sums/combinations.ts';
import type { Technique, Wording } from '../technique.ts';
import { type Clue, ruleClues, type Source, sourceName, sourceStatements, sumClues } from './clue.ts';
import { canBeMet, narrowed } from './misfits.ts';

/** The most cells that are shown to be equal in one step. */
const MOST_CELLS = 4;

/** Why a further cell is equal to those before it: a clue ties it to one, or it is their digit's only place in a house. */
type Tie = { cell: Cell } & ({ source: Source; to: Cell } | { house: House });

interface Twins {
  cells: Cell[];
  /** One for each cell but the first. */
  ties: Tie[];
  /** The candidates that all the cells have. */
  shared: DigitSet;
  /** A digit that they cannot be, since they see all its places in a house. */
  blocked?: { digit: Digit; house: House; places: Cell[] };
}

function isEquality(board: Board, { condition, blanks }: Clue): boolean {
  if (blanks.length !== 2 || board.tables.sees(blanks[0], blanks[1])) return false;
  return digitsOf(board.candidates[blanks[0]]).every((digit) => {
    const bit = digitBit(digit);
    return !canBeMet(narrowed(narrowed(board, [blanks[0]], bit), [blanks[1]], ~bit), condition);
  });
}

/** The houses that hold none of the cells, each with its blank places that see none of them. */
function* hiddenFrom({ tables, blanks }: Board, cells: Cell[]): Generator<[House, number]> {
  for (const house of tables.houses) {
    if (tables.placesIn(house, cells) !== 0) continue;
    const hidden = tables
      .cellsAt(house, blanks[house])
      .filter((each) => !cells.some((cell) => tables.sees(cell, each)));
    yield [house, tables.placesIn(house, hidden)];
  }
}

function* tiesFrom(board: Board, { cells, shared }: Twins, equalities: Clue[]): Generator<Tie> {
  for (const { blanks, source } of equalities) {
    const at = blanks.findIndex((cell) => cells.includes(cell));
    if (at >= 0 && !cells.includes(blanks[1 - at])) yield { cell: blanks[1 - at], source, to: blanks[at] };
  }
  for (const [house, hidden] of hiddenFrom(board, cells)) {
    if ((shared & ~board.missing[house]) !== 0) continue;
    const places = hidden & digitsOf(shared).reduce((all, digit) => all | board.placesOf(digit, house), 0);
    if (size(places) === 1) yield { cell: board.tables.firstCellAt(house, places), house };
  }
}

function moveOf(board: Board, twins: Twins): (Parts<Twins> & { detail: Twins }) | undefined {
  const { cells, shared } = twins;
  const unshared = board.candidatesIn(cells, ~shared);
  if (unshared.length > 0) return { remove: unshared, detail: twins };
  for (const [house, hidden] of hiddenFrom(board, cells)) {
    const digit = digitsOf(shared & board.missing[house]).find((each) => (board.placesOf(each, house) & hidden) === 0);
    if (digit === undefined) continue;
    const blocked = { digit, house, places: board.cellsOf(digit, house) };
    return { remove: inCells(digit, cells), houses: [house], detail: { ...twins, blocked } };
  }
  return undefined;
}

/** The candidates whose absence a step counts on: in its cells, and in the houses where it counts places. */
function rivalsOf({ candidates, geometry, tables }: Board, { cells, ties, blocked }: Twins): Candidate[] {
  const hiddenIn = (house: House, known: Cell[], digits: Digit[]): Candidate[] => {
    const hidden = geometry.houses[house].filter((each) => !known.some((cell) => tables.sees(cell, each)));
    return digits.flatMap((digit) => inCells(digit, hidden));
  };
  const byTies = ties.flatMap((tie, at) => {
    const known = cells.slice(0, at + 1);
    return 'house' in tie
      ? hiddenIn(tie.house, known, digitsOf(known.reduce((all, cell) => all & candidates[cell], ~0)))
      : [];
  });
  const byEnd =
    blocked === undefined
      ? digitsOf(unionOf(cells.map((cell) => candidates[cell]))).flatMap((digit) => inCells(digit, cells))
      : hiddenIn(blocked.house, cells, [blocked.digit]);
  return [...byTies, ...byEnd];
}

function tieStatements({ cells, ties }: Twins, at: number, phrases: Phrases): Statement[] {
  const { cellList, cellName, houseName } = phrases;
  const [tie, known] = [ties[at], cells.slice(0, at + 1)];
  const lit = [...known, tie.cell];
  if ('house' in tie) {
    const text = `The digit of ${cellList(known)} must also stand somewhere in ${houseName(tie.house)}. Of the cells there that could hold it, only ${cellName(tie.cell)} does not see ${cellList(known, 'or')}. So it holds the same digit.`;
    return [fact(text, { houses: [tie.house], cells: lit })];
  }
  const { source } = tie;
  const text = `${capitalised(sourceName(source, phrases))} makes ${cellList([tie.to, tie.cell])} equal.`;
  const drawing = phrases.ruleDrawing('rule' in source ? [source.rule] : [], lit);
  return [...sourceStatements(source, phrases), fact(text, drawing)];
}

function describe({ cells, marks, remove, detail }: Step<Twins>, phrases: Phrases): Wording {
  const { cellList, houseName } = phrases;
  const { blocked, shared, ties } = detail;
  const proofs = ties.flatMap((_, at) => tieStatements(detail, at, phrases));
  const ending =
    blocked === undefined
      ? fact(`So ${cellList(cells)} keep only what they have in common: ${digitList(shared)}.`, {
          cells,
          marks,
          falses: remove,
        })
      : fact(
          `In ${houseName(blocked.house)}, the ${symbolOf(blocked.digit)} can go only in ${cellList(blocked.places, 'or')}, and each of those sees ${cellList(cells, 'or')}. So their digit is not ${symbolOf(blocked.digit)}.`,
          { houses: [blocked.house], cells, marks: inCells(blocked.digit, blocked.places), falses: remove },
        );
  return {
    look: ['Ask where else the digit of ', { cells: cells.slice(0, 1) }, ' must stand.'],
    // Two ties of one rule need its sentence once.
    reason: [...proofs.filter(({ text }, at) => proofs.findIndex((each) => each.text === text) === at), ending],
  };
}

export const equalCells: Technique<Twins> = {
  id: 'equal-cells',
  name: 'Equal cells',
  summary:
    'A palindrome, a clone or a sum can make two cells equal, and so can a house in which only one cell could repeat a cell’s digit. Equal cells keep only the candidates that they share, and each rules its digit out wherever the other sees.',
  find(board, visit) {
    const equalities = [...ruleClues(board), ...sumClues(board, 2)].filter((clue) => isEquality(board, clue));
    let level = board.geometry.cells
      .filter((cell) => size(board.candidates[cell]) > 1)
      .map((cell): Twins => ({ cells: [cell], ties: [], shared: board.candidates[cell] }));
    const seen = new Set<string>();
    for (let count = 2; count <= MOST_CELLS; count++) {
      const next: Twins[] = [];
      for (const twins of level)
        for (const tie of tiesFrom(board, twins, equalities)) {
          const cells = [...twins.cells, tie.cell];
          const key = String(cells.toSorted((a, b) => a - b));
          if (seen.has(key)) continue;
          seen.add(key);
          const larger = { cells, ties: [...twins.ties, tie], shared: twins.shared & board.candidates[tie.cell] };
          const move = moveOf(board, larger);
          if (move === undefined) next.push(larger);
          else {
            const marks = board.candidatesBesides(cells, move.remove ?? []);
            const premises = premisesFor(board, rivalsOf(board, move.detail));
            if (visit(makeStep(board, 'equal-cells', 3.8, { ...move, cells, marks, premises }))) return true;
          }
        }
      level = next;
    }
    return false;
  },
  describe,
};
