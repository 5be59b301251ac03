import { BLANK, type Candidate, digitBit, digitsOf, type Position } from '@deduce/core/sudoku';
import { size } from '../board/bits.ts';
import { type Board, boardOf } from '../board/board.ts';
import { isSame } from '../board/candidates.ts';
import { climb, searchesOf } from '../techniques/ladder.ts';
import type { Step } from '../techniques/step.ts';
import { aDigit, digitList, list, phrasesOf } from '../words/phrases.ts';
import { premisesFor } from '../words/premises.ts';
import { fact, type Statement } from '../words/statement.ts';

/* Why an answer to a drill is wrong. */

/** More forced digits than this are shown on the board, and not listed. */
const LISTED = 3;

/** What breaks once a move is made: the singles that it forces, and the cell or house that they leave with no way on. */
interface Collapse {
  forced: Candidate[];
  end: Statement;
}

export function isSingle(board: Board, { cell, digit }: Candidate): boolean {
  const places = board.tables.housesOf(cell).map((house) => board.placesOf(digit, house));
  return [board.candidates[cell], ...places].some((options) => size(options) === 1);
}

function deadEndOf(board: Board): Statement | undefined {
  const { geometry, grid, candidates, missing } = board;
  const cell = geometry.cells.find((each) => grid[each] === BLANK && candidates[each] === 0);
  if (cell !== undefined) return fact(`no candidate for ${geometry.cellName(cell)}`, { cells: [cell] });
  for (const house of geometry.houses.keys()) {
    const digit = digitsOf(missing[house]).find((each) => board.placesOf(each, house) === 0);
    if (digit) return fact(`no place for ${aDigit(digit)} in ${geometry.houseName(house)}`, { houses: [house] });
  }
  return undefined;
}

/** The dead end that some digits lead to, if each is a single in its turn. */
function endAfter(position: Position, forced: Candidate[]): Statement | undefined {
  const board = boardOf(position);
  for (const each of forced) {
    if (!board.has(each.cell, each.digit) || !isSingle(board, each)) return undefined;
    board.place(each.cell, each.digit);
  }
  return deadEndOf(board);
}

/** How singles alone break a position, without those that play no part; undefined if they do not. */
export function collapseOf(position: Position): Collapse | undefined {
  const board = boardOf(position);
  let forced: Candidate[] = [];
  climb(
    board,
    searchesOf('naked-single', 'hidden-single'),
    ({ place }) => !deadEndOf(board) && forced.push(...place) > 0,
  );
  if (deadEndOf(board) === undefined) return undefined;
  for (const each of forced.toReversed()) {
    const fewer = forced.filter((other) => other !== each);
    if (endAfter(position, fewer) !== undefined) forced = fewer;
  }
  return { forced, end: endAfter(position, forced)! };
}

/** Why a digit is not a candidate in a cell. */
export function whyVoid(board: Board, { cell, digit }: Candidate): Statement {
  const { geometry, grid, tables } = board;
  const where = geometry.cellName(cell);
  if (grid[cell] !== BLANK) return fact(`${where} is filled already.`, { cells: [cell] });
  const peer = tables
    .housesOf(cell)
    .flatMap((house) => geometry.houses[house])
    .find((each) => grid[each] === digit);
  if (peer === undefined)
    return (
      premisesFor(board, [{ cell, digit }]).at(0) ??
      fact(`${digit} is not a candidate in ${where}: an earlier step removed it.`, { cells: [cell] })
    );
  return fact(`${digit} is not a candidate in ${where}, which sees the ${digit} in ${geometry.cellName(peer)}.`, {
    cells: [cell, peer],
  });
}

/** Why the drill's own pattern does not remove a candidate. */
function whyKept(step: Step, { cell, digit }: Candidate, where: string): string {
  if (step.marks.some((mark) => isSame(mark, { cell, digit }))) return `That ${digit} is part of the pattern.`;
  const isRightDigit = step.remove.some((each) => each.digit === digit);
  return isRightDigit
    ? `The pattern removes ${aDigit(digit)}, but not from ${where}.`
    : `The pattern removes no ${digit}.`;
}

/** Why placing or removing a candidate is wrong. `after` is the position that it leaves. */
export function whyWrong(board: Board, step: Step, after: Position, { cell, digit }: Candidate): Statement {
  const { cellName, claim } = phrasesOf(board.geometry);
  const isPlaced = after.grid[cell] === digit;
  const claims = [{ cell, digit, isTrue: isPlaced }];
  const unfounded = isPlaced
    ? `Nothing forces it: ${cellName(cell)} could also be ${digitList(board.candidates[cell] & ~digitBit(digit), 'or')}.`
    : whyKept(step, { cell, digit }, cellName(cell));
  const opening = `${unfounded} If ${claim({ cell, digit }, isPlaced)},`;
  const collapse = collapseOf(after);
  if (collapse === undefined) return fact(`${opening} the puzzle has no solution.`, { cells: [cell], claims });
  const { forced, end } = collapse;
  const chain =
    forced.length > LISTED
      ? `${forced.length} digits are forced, shown in green`
      : list(forced.map((each) => claim(each)));
  const leading = forced.length === 0 ? 'that' : `then ${chain}. That`;
  return fact(`${opening} ${leading} leaves ${end.text}.`, { ...end, claims, trues: forced });
}
