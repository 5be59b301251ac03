// Why the cells of a tie can no longer keep it.
import { type DigitSet, digitsOf } from '@deduce/core/sudoku';
import { addition, aDigit, list } from '../../../words/phrases.ts';
import { amountOf, extremeGroups, type Squeeze } from '../../sums/bounds.ts';
import { times } from '../../sums/equation-statements.ts';
import type { Sum } from '../../sums/support.ts';
import { isSingle, type Tie } from '../laws/law.ts';
import { fits } from '../laws/sets.ts';
import type { Telling } from './telling.ts';

/** `at least (1+2) + 4 = 7`: one side of a sum, with the digits of cells that see each other together. */
function sideText({ known }: Telling, groups: Squeeze['groups'], extra: number): string {
  const all = amountOf(groups) + extra;
  if (groups.every(({ cells }) => cells.every((cell) => isSingle(known[cell])))) return String(all);
  const isLone = groups.length === 1 && extra === 0 && Math.abs(groups[0].weight) === 1;
  const terms = groups.map(({ weight, digits }) =>
    times(weight, digits.length > 1 && !isLone ? `(${addition(digits)})` : addition(digits)),
  );
  const added =
    isLone && groups[0].digits.length === 1 ? '' : `${[...terms, ...(extra > 0 ? [extra] : [])].join(' + ')} = `;
  return `at ${groups[0].weight > 0 ? 'least' : 'most'} ${added}${all}`;
}

/** Why a sum cannot come out right, if one side is too great even at its least (`sign` 1), or too small at its most (-1). */
function excessOf(telling: Telling, sum: Sum, sign: number, name: string): string | undefined {
  const { tables, cellList } = telling.phrases;
  const groups = extremeGroups(tables, telling.known, sum, sign);
  const crowd = groups.find(({ digits }) => digits.length === 0);
  if (crowd !== undefined) return `But ${cellList(crowd.cells)} see each other, and have too few digits to differ.`;
  const [left, right] = [1, -1].map((side) => groups.filter(({ weight }) => side * sign * weight > 0));
  if (sign * (amountOf(left) - amountOf(right) - sum.total) <= 0) return undefined;
  const [own, other] = [
    sideText(telling, left, Math.max(-sum.total, 0)),
    sideText(telling, right, Math.max(sum.total, 0)),
  ];
  if (right.length === 0) return `That makes ${own}, not ${other}${name === 'that sum' ? '' : `, in ${name}`}.`;
  return `The left side is ${own}, but the right is ${other}.`;
}

/** Digits that the tie's cells have all lost, if each of its sets needs one of them. */
function lackOf({ base, known }: Telling, { cells, sets = [] }: Tie): DigitSet {
  const left = cells.reduce((all, cell) => all | known[cell], 0);
  const lacks = sets.filter((set) => fits(base, cells, set)).map((set) => set & ~left);
  return lacks.includes(0) ? 0 : lacks.reduce((all, lack) => all | lack, 0);
}

export function breachOf(telling: Telling, tie: Tie, name: string): string {
  const { cells, sum } = tie;
  const lack = lackOf(telling, tie);
  if (lack !== 0)
    return `But every way to fill ${name} has ${list(digitsOf(lack).map(aDigit), 'or')}, and none is left there.`;
  const { sees } = telling.phrases.tables;
  const { known } = telling;
  const mayRepeat = cells.some((cell) =>
    cells.some((other) => sees(cell, other) && (known[cell] & known[other]) !== 0),
  );
  const unless = mayRepeat ? ' without a repeat' : '';
  if (sum === undefined) return `That leaves no way to keep ${name}${unless}.`;
  const excess = excessOf(telling, sum, 1, name) ?? excessOf(telling, sum, -1, name);
  return excess ?? `Then no choice of candidates makes ${name}${unless}.`;
}
