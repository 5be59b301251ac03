import type { Board } from '../../board/board.ts';
import { fact } from '../../words/statement.ts';
import { lookAt } from '../rules/clue.ts';
import { makeStep, type Parts } from '../step.ts';
import type { Search, Technique } from '../technique.ts';
import { type Squeeze, squeezeOf, squeezePremises, squeezeStatements } from './bounds.ts';
import { equationStatements } from './equation-statements.ts';
import { type Equation, equationsOf } from './equations.ts';
import { misfitStatements } from './statements.ts';
import { misfitsOf } from './support.ts';

/** The most blank cells whose fillings are tried. With more, only the least and the most are looked at. */
const MOST_TRIED = 5;

interface Combined {
  equation: Equation;
  squeeze?: Squeeze;
}

function moveOf(board: Board, equation: Equation): Parts<Combined> {
  const { sum } = equation;
  const { cells, weights, total } = sum;
  if (cells.length === 1) {
    const place = board.candidatesIn(cells).filter(({ digit }) => digit * weights[0] === total);
    return { place, detail: { equation } };
  }
  const found = cells.length > 2 ? squeezeOf(board, sum) : undefined;
  const remove = found?.remove ?? (cells.length <= MOST_TRIED ? misfitsOf(board, sum) : []);
  const premises = found && squeezePremises(board, found.squeeze);
  return { remove, premises, detail: { equation, squeeze: found?.squeeze } };
}

function searchOf(rating: number, fewest: number, most: number): Search<Combined> {
  return (board, visit) =>
    equationsOf(board).some((equation) => {
      const cells = [...equation.sum.cells];
      if (cells.length < fewest || cells.length > most) return false;
      const { place = [], remove = [], ...grounds } = moveOf(board, equation);
      if (place.length + remove.length === 0) return false;
      const marks = remove.length === 0 ? [] : board.candidatesBesides(cells, remove);
      const { houses } = equation;
      return visit(makeStep(board, 'combined-sums', rating, { place, remove, houses, cells, marks, ...grounds }));
    });
}

/** Those that leave one blank cell or two, and those that leave more. */
export const findShortSums = searchOf(3.2, 1, 2);
export const findLongSums = searchOf(4.2, 3, Infinity);

export const combinedSums: Technique<Combined> = {
  id: 'combined-sums',
  name: 'Sums together',
  summary:
    'The rule of 45 is not only for cages. Take the arrows, little killers, region sums or Xs that lie in some houses from the houses’ total, or add up two that cross the same house. The cells that are left have a known sum.',
  find: (board, visit) => findShortSums(board, visit) || findLongSums(board, visit),
  describe(step, phrases) {
    const { place, cells, detail } = step;
    const { equation, squeeze } = detail;
    const ending =
      place.length > 0
        ? [fact(`So ${phrases.claim(place[0])}.`, { cells, trues: place })]
        : squeeze === undefined
          ? misfitStatements(equation.sum, step, phrases)
          : squeezeStatements(squeeze, step, phrases);
    return { look: lookAt(equation, phrases), reason: [...equationStatements(equation, phrases), ...ending] };
  },
};
