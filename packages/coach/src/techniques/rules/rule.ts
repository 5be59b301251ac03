// One technique for all the setters' rules: it knows core's conditions, and no rule.
import { capitalised } from '@deduce/core';
import {
  BLANK,
  type Candidate,
  type Condition,
  digitBit,
  digitSet,
  digitsOf,
  type Rule,
  type RuleCondition,
  ruleName,
  ruleSentence,
  supportsOf,
  symbolOf,
} from '@deduce/core/sudoku';
import type { Board } from '../../board/board.ts';
import { digitsIn, type Move } from '../../board/candidates.ts';
import { digitList, list, type Phrases } from '../../words/phrases.ts';
import { fact } from '../../words/statement.ts';
import { makeStep, type Step } from '../step.ts';
import { stateOf, unionOf } from '../sums/combinations.ts';
import { sandwichMisfits } from '../sums/sandwich.ts';
import { misfitStatements } from '../sums/statements.ts';
import { candidatesBut, misfitsOf, type Sum } from '../sums/support.ts';
import type { Search, Technique, Wording } from '../technique.ts';

interface Ruling {
  rule: Rule;
  type: Condition['type'];
  /** For a sum, what is left of it. */
  sum?: Sum;
  /** For combinations, those that fit, with the digits that are placed. */
  sets?: number[];
}

function sumLeft({ grid }: Board, { cells, weights, total }: Sum): Sum {
  const isBlank = (_: number, at: number): boolean => grid[cells[at]] === BLANK;
  const placed = cells.reduce((sum, cell, at) => sum + weights[at] * grid[cell], 0);
  return { cells: cells.filter(isBlank), weights: weights.filter(isBlank), total: total - placed };
}

/** The candidates of two blank cells that have no partner in the other. */
function unpaired(board: Board, { cells, allows }: Extract<Condition, { type: 'pair' }>): Candidate[] {
  const [firsts, seconds] = cells.map((cell) => digitsOf(board.candidates[cell]));
  const goes = (one: number, other: number): boolean =>
    allows(one, other) && (one !== other || !board.tables.sees(cells[0], cells[1]));
  const kept = [
    firsts.filter((one) => seconds.some((other) => goes(one, other))),
    seconds.filter((other) => firsts.some((one) => goes(one, other))),
  ];
  return candidatesBut(board, cells, (at) => digitSet(kept[at]));
}

/** The candidates with which the other cells' candidates could not meet a condition. */
function rulingOn(board: Board, condition: Condition): Pick<Ruling, 'sum' | 'sets'> & Pick<Move, 'remove'> {
  const { cells } = condition;
  if (condition.type === 'pair') return { remove: unpaired(board, condition) };
  if (condition.type === 'sandwich') return { remove: sandwichMisfits(board, cells, condition.total) };
  if (condition.type === 'automaton') {
    const offered = cells.map((cell) => digitBit(board.grid[cell]) || board.candidates[cell]);
    const supports = supportsOf(condition.automaton, offered);
    return { remove: candidatesBut(board, cells, (at) => supports[at]) };
  }
  if (condition.type === 'distinct' || condition.type === 'among') return { remove: [] };
  if (condition.total !== undefined) {
    const weights = condition.type === 'sum' ? condition.weights : cells.map(() => 1);
    const sum = sumLeft(board, { cells, weights, total: condition.total });
    return { sum, remove: misfitsOf(board, sum) };
  }
  const sets = 'sets' in condition ? condition.sets : [];
  const { blanks, held, fitting } = stateOf(board, { rule: undefined, cells, total: 0, sets });
  return { sets: fitting.map((set) => set | held), remove: candidatesBut(board, blanks, () => unionOf(fitting)) };
}

function searchOf(rating: number, takes: (condition: RuleCondition) => boolean): Search<Ruling> {
  return (board, visit) =>
    board.geometry.conditions.some((condition) => {
      const { rule, type } = condition;
      if (rule === undefined || rule.type === 'cage' || type === 'distinct' || !takes(condition)) return false;
      // With one blank cell, the candidates already say all.
      const cells = condition.cells.filter((cell) => board.grid[cell] === BLANK);
      if (cells.length < 2) return false;
      const { remove, ...grounds } = rulingOn(board, condition);
      if (remove.length === 0) return false;
      const marks = board.candidatesBesides(cells, remove);
      const detail = { rule, type, ...grounds };
      return visit(makeStep(board, 'rule', rating, { remove, cells: [...condition.cells], marks, detail }));
    });
}

/** The conditions on just two cells, which are the easiest to see. */
export const findPairRules = searchOf(2.1, ({ cells }) => cells.length === 2);
const findLongerRules = searchOf(2.6, ({ cells }) => cells.length > 2);

/** `r1c2 and r1c3 cannot be 3 or 4`, for the cells that lose the same candidates. */
function lossesOf({ cells, remove }: Step, { cellList }: Phrases): string[] {
  const losses = new Set(cells.map((cell) => digitsIn(remove, cell)).filter((lost) => lost !== 0));
  return [...losses].map(
    (lost) => `${cellList(cells.filter((cell) => digitsIn(remove, cell) === lost))} cannot be ${digitList(lost, 'or')}`,
  );
}

function groundsOf(step: Step<Ruling>, phrases: Phrases): string {
  const { cells, marks, remove, detail } = step;
  const { cellName, theRule, tables } = phrases;
  if (detail.type === 'pair') {
    const sentences = cells.flatMap((cell, at) => {
      const [lost, theirs] = [digitsIn(remove, cell), digitsIn([...marks, ...remove], cells[1 - at])];
      return lost === 0
        ? []
        : `${cellName(cells[1 - at])} is ${digitList(theirs, 'or')}, so ${cellName(cell)} cannot be ${digitList(lost, 'or')}.`;
    });
    return sentences.join(' ');
  }
  const losses = lossesOf(step, phrases).join('; ');
  if (detail.type === 'automaton')
    return `Try each way to fill these cells from their candidates. In all that keep ${theRule(detail.rule)}, ${losses}.`;
  if (detail.sets !== undefined) {
    const sets = detail.sets.map((set) => digitsOf(set).map(symbolOf).join(''));
    return `With its candidates, ${theRule(detail.rule)} can only hold ${list(sets, 'or')}. So ${losses}.`;
  }
  return `Try each two places for the 1 and the ${symbolOf(tables.geometry.digits.length)}, and each way to make ${theRule(detail.rule)} between them. In all that fit the candidates, ${losses}.`;
}

function describe(step: Step<Ruling>, phrases: Phrases): Wording {
  const { cells, marks, remove, detail } = step;
  const { geometry } = phrases;
  const house = phrases.tables.sharedHouse(cells);
  const says = ruleSentence(detail.rule, geometry);
  const grounds =
    detail.sum === undefined
      ? [fact(groundsOf(step, phrases), { cells, marks, falses: remove })]
      : misfitStatements(detail.sum, step, phrases);
  return {
    look: ['Look at ', house === undefined || cells.length < geometry.size ? { cells } : { houses: [house] }, '.'],
    name: capitalised(ruleName(detail.rule, geometry)),
    reason: [fact(says, { cells }), ...grounds],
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
