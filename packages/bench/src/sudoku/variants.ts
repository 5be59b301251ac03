import { generateToOrder, type Order } from '@deduce/coach';
import { Random } from '@deduce/core';
import { geometryOf, makeGrid } from '@deduce/core/sudoku';
import { type Dealt, type Finding, judge } from '@deduce/engine/sudoku';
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
