// Why a sum has no use for some candidates.
import { type Cell, type Digit, digitSet, digitsOf, symbolOf } from '@deduce/core/sudoku';
import { size } from '../../board/bits.ts';
import { digitsIn } from '../../board/candidates.ts';
import { digitList, list, type Phrases } from '../../words/phrases.ts';
import { fact, type Statement } from '../../words/statement.ts';
import type { Step } from '../step.ts';
import type { Sum } from './support.ts';

/** The most numbers that are listed where a shorter wording would do. */
const MOST_TRIED = 3;

const MOST_NAMED = 2;

/** The most cells whose failures are each given a sentence. */
const MOST_SPELT = 2;

type Misfits = Pick<Step, 'marks' | 'remove'>;

/** `4 or 6`, and for more, which lie between two, `18 to 24`. */
function needList(needs: number[]): string {
  const [least, most] = [Math.min(...needs), Math.max(...needs)];
  return needs.length > MOST_TRIED && most - least < needs.length ? `${least} to ${most}` : list(needs, 'or');
}

/** Why one of two cells cannot hold some digits. `needs` are what the other would then have to be. */
function pairText([cell, other]: Cell[], lost: Digit[], needs: number[], phrases: Phrases): string {
  const { cellName, tables, geometry } = phrases;
  const repeat = tables.sees(cell, other) ? lost.find((digit, at) => digit === needs[at]) : undefined;
  const rest = lost.filter((digit) => digit !== repeat);
  const wanted = needs.filter((_, at) => lost[at] !== repeat);
  const failure = wanted.some((need) => geometry.digits.includes(need)) ? 'which it cannot' : 'which no cell can';
  const first = `${cellName(cell)} cannot be ${digitList(digitSet(rest), 'or')}: ${cellName(other)} would have to be ${needList(wanted)}, ${failure}.`;
  if (repeat === undefined) return first;
  const twice = `be ${symbolOf(repeat)}: ${cellName(other)} would have to be ${symbolOf(repeat)} too, and they see each other.`;
  return rest.length === 0 ? `${cellName(cell)} cannot ${twice}` : `${first} Nor can ${cellName(cell)} ${twice}`;
}

function misfitText({ cells, weights, total }: Sum, at: number, { marks, remove }: Misfits, phrases: Phrases): string {
  const name = phrases.cellName(cells[at]);
  const lost = digitsIn(remove, cells[at]);
  const others = cells.toSpliced(at, 1);
  const [weight, ...rest] = weights.toSpliced(at, 1);
  const needs = digitsOf(lost).map((digit) => (total - weights[at] * digit) * weight);
  const isPlain = Math.abs(weight) === 1 && rest.every((each) => each === weight) && needs.every((need) => need >= 0);
  if (others.length === 1) {
    const theirs = digitsIn([...marks, ...remove], others[0]);
    if (isPlain && size(lost) <= Math.max(MOST_TRIED, size(theirs) - 1))
      return pairText([cells[at], others[0]], digitsOf(lost), needs, phrases);
    return `${phrases.cellList(others)} is ${digitList(theirs, 'or')}, so ${name} can only be ${digitList(digitsIn(marks, cells[at]), 'or')}.`;
  }
  const opening = `${name} cannot be ${digitList(lost, 'or')}: ${others.length > MOST_NAMED ? 'the other cells' : phrases.cellList(others)}`;
  if (!isPlain) return `${opening} could not then make the sum come out right.`;
  const totals = others.reduce(
    (sums, cell) => [
      ...new Set(sums.flatMap((sum) => digitsOf(digitsIn([...marks, ...remove], cell)).map((digit) => sum + digit))),
    ],
    [0],
  );
  const needsRepeat = needs.some((need) => totals.includes(need));
  return `${opening} would have to add up to ${needList(needs)}, which their candidates cannot${needsRepeat ? ' without a repeat' : ''}.`;
}

/** A statement for each cell that loses candidates, or for one of many and then for the rest. `marks` are the candidates that stay. */
export function misfitStatements(sum: Sum, move: Misfits, phrases: Phrases): Statement[] {
  const cells = [...sum.cells];
  const losers = cells.filter((cell) => digitsIn(move.remove, cell) !== 0);
  const spelt = losers.length > MOST_SPELT ? losers.slice(0, 1) : losers;
  const statements = spelt.map((cell) =>
    fact(misfitText(sum, cells.indexOf(cell), move, phrases), {
      cells,
      marks: move.marks.filter((mark) => mark.cell !== cell),
      falses: move.remove.filter((each) => each.cell === cell),
    }),
  );
  const falses = move.remove.filter(({ cell }) => !spelt.includes(cell));
  if (falses.length === 0) return statements;
  return [...statements, fact(`In the same way, ${phrases.losses(falses)}.`, { cells, marks: move.marks, falses })];
}
