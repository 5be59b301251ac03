// A variant's candidates already follow its rules. Where a single rests on that, its proof first names the rules.
import { capitalised } from '@deduce/core';
import {
  BLANK,
  type Candidate,
  type Cell,
  digitSet,
  type House,
  type Rule,
  type RuleCondition,
} from '@deduce/core/sudoku';
import type { Board } from '../board/board.ts';
import { digitList, Phrases } from '../words/phrases.ts';
import { makeStatement, type Statement } from '../words/statement.ts';
import type { Step } from '../techniques/step.ts';

/** What must be no candidate for a step to be a single. */
function rivalsOf({ layout, blanks }: Board, { technique, houses, place }: Step): Candidate[] {
  if (technique !== 'hidden-single' && technique !== 'naked-single') return [];
  const [{ cell, digit }] = place;
  if (technique === 'naked-single') return layout.digits.map((each) => ({ cell, digit: each }));
  return layout.cellsAt(houses[0], blanks[houses[0]]).map((each) => ({ cell: each, digit }));
}

/** What bars a digit. Rules of one name share a sentence, and so do the given candidates of all cells. */
function subjectOf(condition: RuleCondition, rule: Rule, { theRule }: Phrases): string {
  if (rule.type === 'candidates') return 'the list of given candidates';
  return ('name' in condition && rule.type !== 'cage' ? condition.name : undefined) ?? theRule(rule);
}

function premisesOf(board: Board, step: Step): Statement[] {
  const { grid, layout } = board;
  const phrases = new Phrases(layout);
  const byRule = new Map<string, { condition: RuleCondition; barred: Candidate[] }>();
  for (const { cell, digit } of rivalsOf(board, step)) {
    const condition = layout.geometry.brokenAt(grid.with(cell, digit), cell);
    if (condition?.rule === undefined) continue;
    const name = subjectOf(condition, condition.rule, phrases);
    const barred = [...(byRule.get(name)?.barred ?? []), { cell, digit }];
    byRule.set(name, { condition, barred });
  }
  const sentences = [...byRule].map(([name, { condition, barred }]) => {
    const digits = digitList(digitSet(barred.map(({ digit }) => digit)), 'or');
    const cells = phrases.cellList([...new Set(barred.map(({ cell }) => cell))], 'or');
    if (condition.rule?.type !== 'cage') return `${capitalised(name)} allows no ${digits} in ${cells}.`;
    const isBegun = condition.cells.some((cell) => grid[cell] !== BLANK);
    return `No way to ${isBegun ? 'finish' : 'make'} ${name} puts ${digits} in ${cells}.`;
  });
  if (sentences.length === 0) return [];
  const cells = [...new Set([...byRule.values()].flatMap(({ barred }) => barred.map(({ cell }) => cell)))];
  const [houses, sets]: [House[], Cell[][]] = [[...step.houses], []];
  for (const {
    condition: { cells: own, rule },
  } of byRule.values()) {
    const house = layout.geometry.houses.indexOf(own);
    if (house >= 0) houses.push(house);
    else if (own.length > 1)
      sets.push([...new Set([...own, ...(rule !== undefined && 'cells' in rule ? rule.cells : [])])]);
  }
  return [makeStatement('fact', sentences.join(' '), { houses: [...new Set(houses)], cells, sets })];
}

/** A step of a variant's board, with what `describe` needs to know of it, and its removals in reading order. */
export function inVariant(board: Board, step: Step): Step {
  const premises = premisesOf(board, step);
  const remove = step.remove.toSorted((a, b) => a.cell - b.cell);
  return { ...step, remove, variant: board.layout.geometry.variant, ...(premises.length > 0 && { premises }) };
}
