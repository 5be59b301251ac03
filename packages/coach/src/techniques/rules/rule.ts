// One technique for all the setters' rules: it knows core's conditions, and no rule.
import { capitalised } from '@deduce/core';
import {
  type Candidate,
  type Cell,
  type Condition,
  type DigitSet,
  digitsOf,
  type Rule,
  ruleName,
  symbolOf,
} from '@deduce/core/sudoku';
import { size } from '../../board/bits.ts';
import type { Board } from '../../board/board.ts';
import { cellsIn, digitsIn, distinct, isSame } from '../../board/candidates.ts';
import { digitList, list, type Phrases } from '../../words/phrases.ts';
import { premisesFor } from '../../words/premises.ts';
import { fact } from '../../words/statement.ts';
import { makeStep, type Parts, type Step } from '../step.ts';
import { stateOf } from '../sums/combinations.ts';
import { misfitStatements } from '../sums/statements.ts';
import { type Sum, sumIn, sumLeft } from '../sums/support.ts';
import type { Search, Technique, Wording } from '../technique.ts';
import { type Clue, hasSettersRules, lookAt, ruleClues, sourceStatements, sumStatement } from './clue.ts';
import { absencesNeeded, misfitsIn } from './misfits.ts';

interface Ruling {
  rule: Rule;
  type: Condition['type'];
  /** For pairs, the cell whose candidates leave the others no partner. */
  from?: Cell;
  /** The partners that it lacks. */
  wanted?: DigitSet;
  /** For a sum, what is left of it. */
  sum?: Sum;
  /** For combinations, those that fit, with the digits that are placed. */
  sets?: DigitSet[];
}

type RuleClue = Clue & { source: { rule: Rule } };

/** The digits that some cells must lack, for some clues to remove what they do. */
function absencesFor(board: Board, clues: Clue[], cells: Cell[], remove: Candidate[]): Candidate[] {
  return absencesNeeded(board, cells, (view) => {
    const misfits = clues.flatMap(({ condition }) => misfitsIn(view, condition));
    return remove.every((each) => misfits.some((misfit) => isSame(misfit, each)));
  });
}

/** What one cell rules out in all the cells that a rule pairs it with, as along a thermometer. */
function pairRuling(board: Board, { source: { rule } }: RuleClue, from: Cell, clues: RuleClue[]): Parts<Ruling> {
  const pairs = clues.filter(
    ({ source, condition }) => source.rule === rule && condition.type === 'pair' && condition.cells.includes(from),
  );
  const misfits = pairs.flatMap(({ condition }) => misfitsIn(board, condition));
  const remove = distinct(misfits.filter(({ cell }) => cell !== from));
  const cells = [from, ...cellsIn(remove)].sort((a, b) => a - b);
  const needed = absencesFor(board, pairs, [from], remove);
  const premises = premisesFor(board, needed);
  const detail = { rule, type: 'pair' as const, from, wanted: digitsIn(needed) };
  return { remove, cells, marks: board.candidatesIn([from]), premises, detail };
}

function groundsIn(board: Board, condition: Condition): Pick<Ruling, 'sum' | 'sets'> {
  const sum = sumIn(condition);
  if (sum !== undefined) return { sum: sumLeft(board, sum) };
  if (condition.type !== 'combination') return {};
  const { held, fitting } = stateOf(board, { ...condition, rule: undefined, total: 0 });
  return { sets: fitting.map((set) => set | held) };
}

function searchOf(rating: number, takes: (condition: Condition) => boolean): Search<Ruling> {
  return (board, visit) => {
    if (!hasSettersRules(board)) return false;
    const clues = ruleClues(board).filter(({ source, condition }) => source.rule.type !== 'cage' && takes(condition));
    const offer = (parts: Parts<Ruling>): boolean => visit(makeStep(board, 'rule', rating, parts));
    return clues.some((clue) => {
      const { condition, source, blanks } = clue;
      const remove = misfitsIn(board, condition);
      if (remove.length === 0) return false;
      if (condition.type === 'pair')
        return cellsIn(remove).some((loser) =>
          offer(pairRuling(board, clue, blanks[Number(blanks[0] === loser)], clues)),
        );
      const detail = { rule: source.rule, type: condition.type, ...groundsIn(board, condition) };
      const premises = blanks.length > 2 ? undefined : premisesFor(board, absencesFor(board, [clue], blanks, remove));
      const marks = board.candidatesBesides(blanks, remove);
      return offer({ remove, cells: [...condition.cells], marks, premises, detail });
    });
  };
}

/** The conditions on just two cells, which are the easiest to see. */
export const findPairRules = searchOf(2.1, ({ cells }) => cells.length === 2);
const findLongerRules = searchOf(2.6, ({ cells }) => cells.length > 2);

function groundsOf({ marks, remove, detail }: Step<Ruling>, phrases: Phrases): string {
  const { cellName, theRule, geometry } = phrases;
  const losses = phrases.losses(remove);
  if (detail.from !== undefined) {
    const [name, has, wanted] = [cellName(detail.from), digitsIn(marks), detail.wanted ?? 0];
    if (wanted === 0 || size(has) <= size(wanted)) return `${name} is ${digitList(has, 'or')}, so ${losses}.`;
    return `${losses.replace(/^there/u, 'There')}: ${name} would have to be ${digitList(wanted, 'or')}, which it cannot.`;
  }
  if (detail.sets !== undefined) {
    const sets = detail.sets.map((set) => digitsOf(set).map(symbolOf).join(''));
    return `With its candidates, ${theRule(detail.rule)} can only hold ${list(sets, 'or')}. So ${losses}.`;
  }
  if (detail.type === 'sandwich')
    return `Try each two places for the 1 and the ${symbolOf(geometry.size)}, and each way to make ${theRule(detail.rule)} between them. In all that fit the candidates, ${losses}.`;
  return `Try each way to keep ${theRule(detail.rule)} with these candidates. Whichever it is, ${losses}.`;
}

function describe(step: Step<Ruling>, phrases: Phrases): Wording {
  const { cells, marks, remove, detail } = step;
  const source = { rule: detail.rule, cells };
  // An X or a V needs no equation, but two cells of a longer line do.
  const opening =
    detail.sum === undefined || detail.rule.type === 'xv'
      ? sourceStatements(source, phrases)
      : [sumStatement(source, detail.sum, phrases)];
  const grounds =
    detail.sum === undefined
      ? [fact(groundsOf(step, phrases), { ...phrases.ruleDrawing([detail.rule], cells), marks, falses: remove })]
      : misfitStatements(detail.sum, step, phrases);
  return {
    look: lookAt(source, phrases),
    name: capitalised(ruleName(detail.rule, phrases.geometry)),
    reason: [...opening, ...grounds],
  };
}

export const byRule: Technique<Ruling> = {
  id: 'rule',
  name: 'A rule of the puzzle',
  summary:
    'A thermometer, an arrow, a dot or any such rule ties some cells together. Try a candidate in one of them. If the candidates of the others could no longer keep the rule, it can go.',
  find: (board, visit) => findPairRules(board, visit) || findLongerRules(board, visit),
  describe,
};
