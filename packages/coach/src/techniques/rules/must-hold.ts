// A digit that some cells must hold, because their clue cannot do without it or because a house has no other place for it.
import { capitalised } from '@deduce/core';
import { type Cell, type Digit, digitBit, digitsOf, symbolOf } from '@deduce/core/sudoku';
import { size } from '../../board/bits.ts';
import type { Board } from '../../board/board.ts';
import { digitsIn, inCells } from '../../board/candidates.ts';
import { aDigit, agree, list, type Phrases } from '../../words/phrases.ts';
import { fact } from '../../words/statement.ts';
import { nodeOf } from '../chains/link.ts';
import { conclusion } from '../chains/statements.ts';
import { makeStep, type Parts, type Step } from '../step.ts';
import { unionOf } from '../sums/combinations.ts';
import { candidatesBut, sumIn, type View } from '../sums/support.ts';
import type { Search, Technique, Wording } from '../technique.ts';
import { type Clue, lookAt, ruleClues, type Source, sourceName, sourceStatements, sumClues } from './clue.ts';
import { canBeMet, misfitsIn, narrowed, tried } from './misfits.ts';

/** The ways to fill a clue are listed if it has no more blank cells than this, and no more ways. */
const [MOST_BLANKS, MOST_WAYS] = [5, 8];

interface Ways {
  cells: Cell[];
  isOrdered: boolean;
  /** `5-1-2` in order; else `1+2+5` for a sum, or `345`. */
  texts: string[];
}

interface Need {
  source: Source;
  digit: Digit;
  /** One of these has the digit. */
  holders: Cell[];
  /** The ways that are left to fill the clue, if they are few. */
  ways?: Ways;
}

/** Each way to fill a clue's blank cells from `at` on. */
function* fillings(view: View, clue: Clue, at: number = 0): Generator<Digit[]> {
  const { blanks, condition } = clue;
  if (!canBeMet(view, condition)) return;
  if (at === blanks.length) yield [];
  else
    for (const digit of digitsOf(view.candidates[blanks[at]]))
      for (const rest of fillings(tried(view, { cell: blanks[at], digit }, blanks), clue, at + 1))
        yield [digit, ...rest];
}

/** The ways to fill a clue in any of some views. With `set`, only the digits of those cells are told, in any order. */
function waysOf(views: View[], clue: Clue, set?: Cell[]): Ways | undefined {
  const { blanks, condition } = clue;
  if (blanks.length > MOST_BLANKS) return undefined;
  const joint = set === undefined ? '-' : sumIn(condition) === undefined ? '' : '+';
  const texts = new Set<string>();
  for (const view of views)
    for (const digits of fillings(view, clue)) {
      const told = set?.map((cell) => digits[blanks.indexOf(cell)]).sort((a, b) => a - b) ?? digits;
      if (texts.add(told.map(symbolOf).join(joint)).size > MOST_WAYS) return undefined;
    }
  return { cells: set ?? blanks, isOrdered: set === undefined, texts: [...texts].sort() };
}

/** The blank cells that play the same part in a clue as one of them does: those of an arrow's line, and not its circle. */
function alike({ condition, blanks }: Clue, cell: Cell): Cell[] {
  const weightOf = (each: Cell): number | undefined => sumIn(condition)?.weights[condition.cells.indexOf(each)];
  return blanks.filter((each) => weightOf(each) === weightOf(cell));
}

/** The clue cannot do without the digit in the cells that another cell sees. */
function* needed(board: Board, clue: Clue, digit: Digit): Generator<Parts<Need>> {
  const { blanks, condition, source } = clue;
  const places = blanks.filter((cell) => board.has(cell, digit));
  const isNeededIn = (cells: Cell[]): boolean => !canBeMet(narrowed(board, cells, ~digitBit(digit)), condition);
  if (places.length < 2 || !isNeededIn(places)) return;
  const seen = board.geometry.cells
    .filter((cell) => board.has(cell, digit) && !blanks.includes(cell))
    .map((cell) => places.filter((place) => board.tables.sees(cell, place)))
    .filter(({ length }) => length > 1)
    .sort((a, b) => b.length - a.length);
  for (const holders of new Map(seen.map((cells) => [String(cells), cells])).values()) {
    if (!isNeededIn(holders)) continue;
    const set = alike(clue, holders[0]);
    const isWhole = String(set.filter((cell) => places.includes(cell))) === String(holders);
    const ways = waysOf([board], clue, isWhole ? set : undefined);
    yield { remove: board.seeingAll(digit, holders), detail: { source, digit, holders, ways } };
  }
}

/** A house has no place for the digit outside the clue. */
function* confined(board: Board, clue: Clue, digit: Digit): Generator<Parts<Need>> {
  const { blanks, condition, source } = clue;
  for (const house of new Set(blanks.flatMap((cell) => board.tables.housesOf(cell)))) {
    const places = board.placesOf(digit, house);
    if (size(places) < 2 || (places & ~board.tables.placesIn(house, blanks)) !== 0) continue;
    const holders = board.cellsOf(digit, house);
    const views = holders.map((cell) => tried(board, { cell, digit }, blanks));
    const kept = blanks.map(() => 0);
    for (const view of views) {
      const fits = blanks.map((cell) => view.candidates[cell]);
      if (fits.includes(0)) continue;
      for (const misfit of misfitsIn(view, condition)) fits[blanks.indexOf(misfit.cell)] &= ~digitBit(misfit.digit);
      fits.forEach((digits, at) => (kept[at] |= digits));
    }
    const remove = candidatesBut(board, blanks, (at) => kept[at]);
    if (remove.length === 0) continue;
    const isSet = (digitsIn(remove) & unionOf(kept)) === 0 && alike(clue, blanks[0]).length === blanks.length;
    yield {
      remove,
      houses: [house],
      detail: { source, digit, holders, ways: waysOf(views, clue, isSet ? blanks : undefined) },
    };
  }
}

function searchOf(rating: number, cluesOf: (board: Board) => Clue[]): Search<Need> {
  return (board, visit) => {
    const clues = cluesOf(board);
    for (const find of [needed, confined])
      for (const clue of clues)
        for (const digit of digitsOf(unionOf(clue.blanks.map((cell) => board.candidates[cell]))))
          for (const parts of find(board, clue, digit)) {
            const marks = board.candidatesBesides(clue.blanks, parts.remove ?? []);
            if (visit(makeStep(board, 'must-hold', rating, { ...parts, cells: clue.blanks, marks }))) return true;
          }
    return false;
  };
}

export const findHeldByRules = searchOf(2.8, ruleClues);
export const findHeldBySums = searchOf(4.4, (board) => sumClues(board, 4));

function describe({ cells, houses, marks, remove, detail }: Step<Need>, phrases: Phrases): Wording {
  const { source, digit, holders, ways } = detail;
  const { cellList, houseName } = phrases;
  const [name, symbol, places] = [sourceName(source, phrases), symbolOf(digit), cellList(holders, 'or')];
  const drawing = { ...phrases.ruleDrawing('rule' in source ? [source.rule] : [], cells), marks };
  const opening = sourceStatements(source, phrases);
  const order = ways?.isOrdered === true ? ', in that order,' : '';
  const verb = ways?.texts.some((text) => /[+-]/u.test(text)) === true ? 'be' : 'have the digits';
  const listed = ways && `${cellList(ways.cells)}${order} can only ${verb} ${list(ways.texts, 'or')}`;
  const look = lookAt(source, phrases);
  if (houses.length > 0) {
    const isWhole = phrases.geometry.houses[houses[0]].every((cell) => 'rule' in source && source.cells.includes(cell));
    const held = isWhole
      ? `${capitalised(houseName(houses[0]))} must have ${aDigit(digit)} in one of its cells.`
      : `In ${houseName(houses[0])}, the ${symbol} can go only in ${places}.`;
    const outcome =
      listed === undefined
        ? `Try ${name} with the ${symbol} in each of those. In every way that fits,`
        : `With that ${symbol}, ${name} means that ${listed}. So`;
    const reason = [
      ...opening,
      fact(held, { houses, cells: holders, marks: inCells(digit, holders) }),
      fact(`${outcome} ${phrases.losses(remove)}.`, { ...drawing, falses: remove }),
    ];
    return { look, reason };
  }
  const why =
    ways === undefined
      ? `Without ${aDigit(digit)} in ${places}, the other candidates could not keep ${name}.`
      : `${capitalised(name)} means that ${listed}. ${agree(ways.texts, 'That has', 'Each of those has')} ${aDigit(digit)}${ways.isOrdered ? ` in ${places}` : ''}.`;
  const ending = conclusion(`So ${places} is ${symbol}.`, inCells(digit, holders).map(nodeOf), remove, phrases);
  return { look, reason: [...opening, fact(why, drawing), ending] };
}

export const mustHold: Technique<Need> = {
  id: 'must-hold',
  name: 'A digit that a rule must hold',
  summary:
    'A renban line of five cells always has a 5, and an arrow or a dot can need a digit too. A cell that sees all its places there cannot hold it. It works the other way as well: when a house has room for a digit only on one clue, the ways to fill the clue without it can go.',
  find: (board, visit) => findHeldByRules(board, visit) || findHeldBySums(board, visit),
  describe,
};
