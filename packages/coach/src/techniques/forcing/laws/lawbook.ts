// All the laws of a board.
import { combinationsOf, type RuleCondition } from '@deduce/core/sudoku';
import type { Board } from '../../../board/board.ts';
import type { Tables } from '../../../board/tables.ts';
import { equationsOf } from '../../sums/equations.ts';
import { type Sum, sumIn } from '../../sums/support.ts';
import { filterOf } from './filters.ts';
import { cellLaw, hiddenLaw, lockedLaw, nakedLaw, placeLaw } from './houses.ts';
import type { Ground, Law, Tie } from './law.ts';
import { setsFilter } from './sets.ts';
import { sumFilter } from './sum-filter.ts';
import { lawsOfTie } from './ties.ts';

/** More equations than this, or one with more combinations, cost more time than they save. */
const [MOST_LOOSE, MOST_SETS] = [50, 100];

/** A sum's combinations, if it is like a cage. */
function setsOf({ cells, weights, total }: Sum, { sees, geometry }: Tables): Tie['sets'] {
  const isCage = cells.every((cell, at) => weights[at] === 1 && cells.slice(0, at).every((each) => sees(cell, each)));
  return isCage ? combinationsOf(cells.length, total, geometry.size) : undefined;
}

function lawsOfCondition(condition: RuleCondition, tables: Tables): Law[] {
  const { cells, rule } = condition;
  const filter = cells.length > 0 ? filterOf(condition, tables) : undefined;
  if (filter === undefined) return [];
  const sets = condition.type === 'combination' ? condition.sets : undefined;
  return lawsOfTie(tables, { cells, rule, sum: sumIn(condition), sets }, filter);
}

function lawsOfPuzzle(tables: Tables): Law[] {
  const { geometry, houses } = tables;
  return [
    ...geometry.cells.map((cell) => cellLaw(tables, cell)),
    ...geometry.conditions.flatMap((condition) => lawsOfCondition(condition, tables)),
    ...houses.flatMap((house) => [
      placeLaw(tables, house),
      lockedLaw(tables, { kind: 'locked', house }, geometry.houses[house], () => geometry.allDigits),
      nakedLaw(tables, house),
      hiddenLaw(tables, house),
    ]),
  ];
}

/** The laws of the sums that follow from houses and rules: those that are like cages, and the shortest of the rest. */
function lawsOfEquations(board: Board): Law[] {
  const { tables } = board;
  let looseCount = 0;
  return equationsOf(board)
    .toSorted((a, b) => a.sum.cells.length - b.sum.cells.length)
    .flatMap((equation) => {
      const { sum } = equation;
      const sets = setsOf(sum, tables);
      if (sets === undefined ? ++looseCount > MOST_LOOSE : sets.length > MOST_SETS) return [];
      const filter = sets === undefined ? sumFilter(sum, tables) : setsFilter(sum.cells.length, sets);
      return lawsOfTie(tables, { cells: sum.cells, sum, sets, equation }, filter);
    });
}

const PLAINEST_FIRST: readonly Ground['kind'][] = [
  'cell',
  'tie',
  'place',
  'held',
  'locked',
  'naked',
  'confined',
  'hidden',
];

function rankOf({ ground }: Law): number {
  const isDerived = 'tie' in ground && ground.tie.equation !== undefined;
  return PLAINEST_FIRST.indexOf(ground.kind) + (isDerived ? PLAINEST_FIRST.length : 0);
}

let last: { tables: Tables; laws: Law[] } | undefined;

/** The laws of a board, the plainest first. Each cell's own law has the cell's number. They depend on its grid alone. */
export function lawsOf(board: Board): Law[] {
  const { tables, grid } = board;
  if (last?.tables !== tables) last = { tables, laws: lawsOfPuzzle(tables) };
  const open = last.laws.filter(({ ground, reads }) => ground.kind === 'cell' || reads.some((cell) => !grid[cell]));
  return [...open, ...lawsOfEquations(board)].sort((a, b) => rankOf(a) - rankOf(b));
}
