// The rule of 45: what sticks into some houses, or out of them, has a known sum.
import { capitalised } from '@deduce/core';
import { type Cell, symbolOf } from '@deduce/core/sudoku';
import { agree, list, type Phrases } from '../../words/phrases.ts';
import { claimed, fact, type Statement } from '../../words/statement.ts';
import { makeStep, type Step } from '../step.ts';
import type { Search, Technique, Wording } from '../technique.ts';
import { type Balance, findBalances } from './balance.ts';
import { cagesText, housesStatement } from './equation-statements.ts';
import { misfitStatements } from './statements.ts';
import { misfitsOf } from './support.ts';

function findSeveral(rating: number, counts: readonly [number, number], mayMix: boolean): Search<Balance> {
  return (board, visit) =>
    findBalances(board, counts, mayMix, ({ houses }, detail) => {
      const remove = misfitsOf(board, detail.sum);
      if (remove.length === 0) return false;
      const cells = [...detail.sum.cells];
      const marks = board.candidatesBesides(cells, remove);
      return visit(makeStep(board, 'innies-outies', rating, { remove, houses, cells, marks, detail }));
    });
}

/** Two innies, or two outies. */
export const findTwoLoose = findSeveral(3.1, [2, 2], false);
/** Up to four cells, which may be innies and outies together. */
export const findFewLoose = findSeveral(3.9, [2, 4], true);
export const findManyLoose = findSeveral(5.5, [5, 6], true);

/** A balance with its cells in reading order. */
function inOrder(balance: Balance): Balance {
  const [innies, outies] = [balance.innies, balance.outies].map((cells) => cells.toSorted((a, b) => a - b));
  return { ...balance, innies, outies, placed: balance.placed.toSorted((a, b) => a.cell - b.cell) };
}

function difference({ areaTotal, innies, outies }: Balance, caged: number, { cellList, cellName }: Phrases): string {
  const is = (cells: readonly Cell[]): string => `${cellList(cells)}, which must ${agree(cells, 'be', 'add up to')}`;
  if (outies.length === 0) return `That leaves out only ${is(innies)} ${areaTotal} − ${caged} = ${areaTotal - caged}.`;
  if (innies.length === 0)
    return `That covers it all, and also ${is(outies)} ${caged} − ${areaTotal} = ${caged - areaTotal}.`;
  const [inner, outer] = [innies, outies].map((cells) => cells.map(cellName).join(' + '));
  const gap = Math.abs(areaTotal - caged);
  const relation = gap === 0 ? 'the same as' : `${gap} ${areaTotal > caged ? 'more' : 'less'} than`;
  return `That leaves out ${cellList(innies)}, and sticks out at ${cellList(outies)}. So ${inner} is ${relation} ${outer}.`;
}

/** What is left once the filled cells are taken away. */
function remainder({ placed, sum: { cells, weights, total } }: Balance, phrases: Phrases): string {
  const { cellList, cellName, claim } = phrases;
  const known = capitalised(list(placed.map((each) => claim(each))));
  if (cells.length === 1) return `${known}, so ${cellName(cells[0])} is ${symbolOf(total)}.`;
  if (!weights.includes(-1)) return `${known}, so ${cellList(cells)} add up to ${total}.`;
  return `${known}, so ${cells.map((cell, at) => `${at === 0 ? '' : weights[at] > 0 ? '+ ' : '− '}${cellName(cell)}`).join(' ')} is ${String(total).replace('-', '−')}.`;
}

function describe(step: Step<Balance>, phrases: Phrases): Wording {
  const { houses, place } = step;
  const detail = inOrder(step.detail);
  const { areaTotal, cages, innies, outies, placed, sum } = detail;
  const each = areaTotal / houses.length;
  const caged = cages.reduce((all, { total }) => all + total, 0);
  const cells = [...innies, ...outies];
  const claims = claimed(place, true);
  const reason: Statement[] = [
    housesStatement(houses, phrases),
    fact(`${cagesText(cages, phrases)} ${difference(detail, caged, phrases)}`, {
      houses,
      cells,
      sets: [cages.flatMap((cage) => cage.cells)],
      claims: placed.length === 0 ? claims : [],
    }),
  ];
  if (placed.length > 0) reason.push(fact(remainder(detail, phrases), { houses, cells, claims }));
  return {
    look: ['Look at the cages in ', { houses }, '.'],
    name: place.length > 0 ? `Rule of ${each}` : undefined,
    reason: [...reason, ...misfitStatements(sum, step, phrases)],
  };
}

export const ruleOf45: Technique<Balance> = {
  id: 'rule-of-45',
  name: 'Rule of 45',
  summary:
    'Every row, column and region of a 9x9 grid adds up to 45. When cages cover some of them but for one cell (an innie), or stick out by one cell (an outie), the difference between the sums is that cell’s digit.',
  find: (board, visit) =>
    findBalances(board, [1, 1], true, ({ houses }, detail) => {
      const [[cell], digit] = [detail.sum.cells, detail.sum.total];
      if (!board.geometry.digits.includes(digit) || !board.has(cell, digit)) return false;
      return visit(makeStep(board, 'rule-of-45', 2.2, { place: [{ cell, digit }], houses, cells: [cell], detail }));
    }),
  describe,
};

export const inniesOuties: Technique<Balance> = {
  id: 'innies-outies',
  name: 'Innies and outies',
  summary:
    'When the rule of 45 leaves a few cells and not just one, it still gives their sum. They act like a cage, though a digit may repeat in cells that do not see each other. A candidate that cannot be part of that sum can go.',
  find: (board, visit) => [findTwoLoose, findFewLoose, findManyLoose].some((search) => search(board, visit)),
  describe,
};
