// Clues: what one rule asks of some cells, or a sum that follows from several.
import { capitalised } from '@deduce/core';
import { type Cell, type Condition, type Rule, ruleSentence } from '@deduce/core/sudoku';
import type { Board } from '../../board/board.ts';
import type { Phrases } from '../../words/phrases.ts';
import { markedBy } from '../../words/rule-names.ts';
import { fact, type Statement } from '../../words/statement.ts';
import { equationStatements, equationText } from '../sums/equation-statements.ts';
import { type Equation, equationsOf } from '../sums/equations.ts';
import type { Sum } from '../sums/support.ts';
import type { Mention } from '../technique.ts';
import { blanksIn } from './misfits.ts';

/** Where a clue comes from, as plain data. */
export type Source = { rule: Rule; cells: readonly Cell[] } | Equation;

export interface Clue {
  condition: Condition;
  source: Source;
  /** Its blank cells. There are two at least: with one, the candidates already say all. */
  blanks: Cell[];
}

/** What the rules ask, beyond digits that differ. */
export function ruleClues(board: Board): (Clue & { source: { rule: Rule } })[] {
  return board.geometry.conditions.flatMap((condition) => {
    const { rule, type, cells } = condition;
    if (rule === undefined || type === 'distinct') return [];
    const blanks = blanksIn(board, condition);
    return blanks.length < 2 ? [] : { condition, source: { rule, cells }, blanks };
  });
}

/** The sums that follow from several rules and houses, and leave up to `most` blank cells. */
export function sumClues(board: Board, most: number): Clue[] {
  return equationsOf(board)
    .filter(({ sum: { cells } }) => cells.length >= 2 && cells.length <= most)
    .map((source) => ({ condition: { type: 'sum', ...source.sum }, source, blanks: [...source.sum.cells] }));
}

/** `the arrow from r1c1`, or `that sum`. */
export function sourceName(source: Source, { theRule }: Phrases): string {
  return 'rule' in source ? theRule(source.rule) : 'that sum';
}

/** Why a clue holds. */
export function sourceStatements(source: Source, phrases: Phrases): Statement[] {
  if (!('rule' in source)) return equationStatements(source, phrases);
  return [fact(ruleSentence(source.rule, phrases.geometry), phrases.ruleDrawing([source.rule], source.cells))];
}

/** What a rule asks, and its sum as an equation in the blank cells. */
export function sumStatement(source: Exclude<Source, Equation>, sum: Sum, phrases: Phrases): Statement {
  const [says] = sourceStatements(source, phrases);
  const placed = sum.cells.length < source.cells.length ? ', with the digits that are placed,' : '';
  const equation = `${capitalised(phrases.theRule(source.rule))}${placed} gives ${equationText(sum, phrases)}.`;
  return fact(`${says.text} ${equation}`, says);
}

/** A clue on more cells than this is called by its rule. */
const MOST_LISTED = 4;

/** Where to look for a clue. */
export function lookAt(source: Source, { tables, geometry }: Phrases): Mention[] {
  if (!('rule' in source) && source.houses.length > 0) return ['Look at the sums in ', { houses: source.houses }, '.'];
  const cells = 'rule' in source ? source.cells : [...new Set(source.terms.flatMap(({ sum }) => sum.cells))];
  const house = cells.length === geometry.size ? tables.sharedHouse(cells) : undefined;
  if (house !== undefined) return ['Look at ', { houses: [house] }, '.'];
  const rules = 'rule' in source ? [source.rule] : [...new Set(source.terms.map(({ rule }) => rule))];
  if (cells.length <= MOST_LISTED || rules.some((rule) => markedBy(rule, geometry).length === 0))
    return ['Look at ', { cells }, '.'];
  return [...rules.flatMap((rule, at) => [at === 0 ? 'Look at ' : ' and ', { rule }]), '.'];
}

/** Whether a rule other than a cage asks for more than digits that differ. */
export function hasSettersRules({ tables: { conditions, cages } }: Board): boolean {
  let count = 0;
  for (const { type } of conditions) if (type !== 'distinct' && type !== 'among') count++;
  return count > cages.length;
}
