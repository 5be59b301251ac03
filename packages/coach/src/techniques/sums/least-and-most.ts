import type { Rule } from '@deduce/core/sudoku';
import { lookAt, ruleClues, sumStatement } from '../rules/clue.ts';
import { makeStep } from '../step.ts';
import type { Technique } from '../technique.ts';
import { type Squeeze, squeezeOf, squeezePremises, squeezeStatements } from './bounds.ts';
import { type Sum, sumIn, sumLeft } from './support.ts';

interface Bound {
  rule: Rule;
  sum: Sum;
  squeeze: Squeeze;
}

export const leastAndMost: Technique<Bound> = {
  id: 'least-and-most',
  name: 'Least and most',
  summary:
    'Three cells of one house add up to at least 1+2+3, and at most 7+8+9. Work out the least, or the most, that the cells of an arrow or any other sum can make. If that is close to what they must make, no cell can stray far.',
  find: (board, visit) =>
    ruleClues(board).some(({ condition, source: { rule }, blanks }) => {
      const whole = sumIn(condition);
      if (whole === undefined || blanks.length < 3) return false;
      const sum = sumLeft(board, whole);
      const found = squeezeOf(board, sum);
      if (found === undefined) return false;
      const { squeeze, remove } = found;
      const parts = { remove, cells: [...whole.cells], marks: board.candidatesBesides(blanks, remove) };
      const premises = squeezePremises(board, squeeze);
      return visit(makeStep(board, 'least-and-most', 2.5, { ...parts, premises, detail: { rule, sum, squeeze } }));
    }),
  describe(step, phrases) {
    const { cells, detail } = step;
    const source = { rule: detail.rule, cells };
    return {
      look: lookAt(source, phrases),
      reason: [sumStatement(source, detail.sum, phrases), ...squeezeStatements(detail.squeeze, step, phrases)],
    };
  },
};
