// Why a sum has no use for some candidates.
import { digitsOf } from '@deduce/core/sudoku';
import { size } from '../../board/bits.ts';
import { digitsIn } from '../../board/candidates.ts';
import { agree, digitList, list, type Phrases } from '../../words/phrases.ts';
import { fact, type Statement } from '../../words/statement.ts';
import type { Step } from '../step.ts';
import type { Sum } from './support.ts';

/** The most digits of one cell whose failures are spelt out. */
const MOST_TRIED = 3;

const MOST_NAMED = 2;

/** The most cells whose failures are each given a sentence. */
const MOST_SPELT = 2;

type Misfits = Pick<Step, 'marks' | 'remove'>;

function misfitText({ cells, weights, total }: Sum, at: number, { marks, remove }: Misfits, phrases: Phrases): string {
  const name = phrases.cellName(cells[at]);
  const lost = digitsIn(remove, cells[at]);
  const others = cells.toSpliced(at, 1);
  const [weight, ...rest] = weights.toSpliced(at, 1);
  const needs = digitsOf(lost).map((digit) => (total - weights[at] * digit) * weight);
  const isPlain = Math.abs(weight) === 1 && rest.every((each) => each === weight) && needs.every((need) => need > 0);
  const opening = `${name} cannot be ${digitList(lost, 'or')}: ${others.length > MOST_NAMED ? 'the other cells' : phrases.cellList(others)}`;
  if (isPlain && size(lost) <= MOST_TRIED) {
    const isRepeat = others.length === 1 && digitsOf(lost).some((digit, nth) => digit === needs[nth]);
    if (isRepeat && size(lost) === 1 && phrases.tables.sees(cells[0], cells[1]))
      return `${opening} would have to be ${digitList(lost)} too, and they see each other.`;
    const failure = agree(others, `which it cannot${isRepeat ? ' then' : ''}`, 'which their candidates cannot');
    return `${opening} would have to ${agree(others, 'be', 'add up to')} ${list(needs, 'or')}, ${failure}.`;
  }
  if (others.length > 1) return `${opening} could not then make the sum come out right.`;
  const theirs = digitList(digitsIn([...marks, ...remove], others[0]), 'or');
  return `${phrases.cellList(others)} is ${theirs}, so ${name} can only be ${digitList(digitsIn(marks, cells[at]), 'or')}.`;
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
