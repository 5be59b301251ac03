import type { Candidate } from '@deduce/core/sudoku';
import type { Board } from '../../board/board.ts';
import { digitsIn } from '../../board/candidates.ts';
import { digitList, type Phrases } from '../../words/phrases.ts';
import { fact } from '../../words/statement.ts';
import { makeStep, type Step } from '../step.ts';
import type { Search, Technique, Wording } from '../technique.ts';
import { type CageState, optionsOf, stateOf, unionOf } from './combinations.ts';
import { misfitStatements } from './statements.ts';
import { candidatesBut, misfitsOf, type Sum } from './support.ts';

/** Up to this many blank cells, it is not hard to see where a combination's digits can go. */
const FEW = 3;

function sumOf({ blanks, rest }: CageState): Sum {
  return { cells: blanks, weights: blanks.map(() => 1), total: rest };
}

function searchOf(rating: number, removals: (board: Board, cage: CageState) => Candidate[]): Search<CageState> {
  return (board, visit) =>
    board.tables.cages.some((cage) => {
      const detail = stateOf(board, cage);
      const remove = detail.blanks.length < 2 ? [] : removals(board, detail);
      if (remove.length === 0) return false;
      const marks = board.candidatesBesides(detail.blanks, remove);
      return visit(makeStep(board, 'cage-combination', rating, { remove, cells: [...cage.cells], marks, detail }));
    });
}

/** Digits that are in no combination that fits, or that a cage of few blanks cannot have where they are. */
export const findPlainCombinations: Search<CageState> = searchOf(2, (board, cage) => {
  const digits = unionOf(cage.fitting);
  const unused = candidatesBut(board, cage.blanks, () => digits);
  return unused.length > 0 || cage.blanks.length > FEW ? unused : misfitsOf(board, sumOf(cage));
});

/** Digits that a larger cage cannot have where they are. */
export const findArrangements: Search<CageState> = searchOf(3.3, (board, cage) =>
  cage.blanks.length > FEW ? misfitsOf(board, sumOf(cage)) : [],
);

function describe(step: Step<CageState>, phrases: Phrases): Wording {
  const { cells, marks, remove, detail } = step;
  const { fitting } = detail;
  const opening = optionsOf(detail, phrases);
  const removed = digitsIn(remove);
  const unused = `So the cage has no ${digitList(removed, 'or')}.`;
  return {
    look: ['Look at ', { rule: detail.rule }, '.'],
    reason:
      (removed & unionOf(fitting)) === 0
        ? [fact(`${opening} ${unused}`, { cells, marks, falses: remove })]
        : [fact(opening, { cells, marks }), ...misfitStatements(sumOf(detail), step, phrases)],
  };
}

export const cageCombination: Technique<CageState> = {
  id: 'cage-combination',
  name: 'Cage combinations',
  summary:
    'Only a few sets of different digits add up to a cage’s sum: two cells of 5 are 1+4 or 2+3. Cross out the sets that its candidates cannot make. A candidate that fits none of the others can go.',
  find: (board, visit) => findPlainCombinations(board, visit) || findArrangements(board, visit),
  describe,
};
