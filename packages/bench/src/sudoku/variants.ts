import { generateToOrder, type Order } from '@deduce/coach';
import { Random } from '@deduce/core';
import { boxedVariant, geometryOf, type Grid, makeGrid } from '@deduce/core/sudoku';
import { type Dealt, type Finding, judge, Solver } from '@deduce/engine/sudoku';
import { contenderOf } from '../stopwatch.ts';
import { checkAnswer, type Trial } from '../trial.ts';

const ORDERS: Readonly<Record<string, Order>> = {
  '6x6, medium': { size: 6, level: 'medium' },
  'diagonal, hard': { rules: ['diagonal'], level: 'hard' },
  'jigsaw, hard': { rules: ['jigsaw'], level: 'hard' },
  'killer, medium': { rules: ['killer'], level: 'medium' },
  '16x16, medium': { size: 16, level: 'medium' },
};

const PUZZLES_A_KIND = 8;
const SOLUTIONS_TO_LIST = 1000;

function deal(random: Random, order: Order): Dealt {
  const made = generateToOrder(random, { ...order, symmetry: 'rotate180' });
  if (!made.ok) throw new Error(made.error);
  return made.value;
}

/** The variant is copied, so that its geometry is worked out anew, as it is for a puzzle from a file. */
function judgeAfresh({ puzzle: { variant, givens } }: Dealt): Finding {
  return judge({ variant: { ...variant }, givens });
}

function check(found: Finding, { puzzle: { variant, givens: puzzle }, solution }: Dealt): void {
  const isRight =
    found.status === 'unique' &&
    geometryOf(variant).isWon(solution) &&
    solution.every((digit, cell) => digit === found.solution[cell] && digit === (puzzle[cell] || digit));
  checkAnswer(isRight, `${makeGrid(puzzle)} does not have its one solution`);
}

/** Generated puzzles of other sizes and rules, with the solver's set-up. */
export function solveVariantsTrial(): Trial {
  const contenders = Object.entries(ORDERS).map(([name, order]) => {
    const puzzles = Array.from({ length: PUZZLES_A_KIND }, (_, index) => deal(new Random(name, index), order));
    return contenderOf(name, puzzles, judgeAfresh, check);
  });
  const title = 'Set up, solve and prove unique: other sizes and rules';
  return { id: 'variants/solve', title, batch: PUZZLES_A_KIND, contenders };
}

/** A new puzzle of each kind, as the game deals it. */
export function dealVariantsTrial(): Trial {
  const contenders = Object.entries(ORDERS).map(([name, order]) => {
    const random = new Random(name);
    return contenderOf(
      name,
      [order],
      () => deal(random, order),
      (made) => check(judgeAfresh(made), made),
    );
  });
  return { id: 'variants/deal', title: 'Generate a puzzle of another size or rule', contenders };
}

/** Listing solutions should cost little more than counting them. */
export function listVariantsTrial(): Trial {
  const solver = new Solver(boxedVariant(16));
  const empty = new Uint8Array(solver.geometry.cellCount);
  const list = (grid: Grid): Grid[] => {
    const found: Grid[] = [];
    for (const solution of solver.solutions(grid)) if (found.push(solution) === SOLUTIONS_TO_LIST) break;
    return found;
  };
  const checkCount = (count: number): void => checkAnswer(count === SOLUTIONS_TO_LIST, `${count} solutions`);
  const checkList = (found: Grid[]): void => {
    checkCount(new Set(found.map(makeGrid)).size);
    checkAnswer(solver.geometry.isWon(found[found.length - 1]), 'the last grid listed is no solution');
  };
  const contenders = [
    contenderOf('count', [empty], (grid) => solver.count(grid, SOLUTIONS_TO_LIST), checkCount),
    contenderOf('list', [empty], list, checkList),
  ];
  return { id: 'variants/list', title: 'Find 1,000 solutions of an empty 16x16', contenders };
}
