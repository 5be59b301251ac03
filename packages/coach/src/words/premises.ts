// A board's candidates already follow its rules. Where a single rests on that, its proof first names the rules.
import { capitalised } from '@deduce/core';
import { BLANK, type Candidate, type Cell, type House, type Rule, type RuleCondition } from '@deduce/core/sudoku';
import type { Board } from '../board/board.ts';
import { cellsIn, digitsIn } from '../board/candidates.ts';
import { CLASSIC_TABLES } from '../board/tables.ts';
import type { Step } from '../techniques/step.ts';
import { digitList, Phrases } from './phrases.ts';
import { fact, type Statement } from './statement.ts';

/** What must be no candidate for a step to be a single. */
function rivalsOf({ tables, blanks }: Board, { technique, houses, place }: Step): Candidate[] {
  if (technique !== 'hidden-single' && technique !== 'naked-single') return [];
  const [{ cell, digit }] = place;
  if (technique === 'naked-single') return tables.geometry.digits.map((each) => ({ cell, digit: each }));
  return tables.cellsAt(houses[0], blanks[houses[0]]).map((each) => ({ cell: each, digit }));
}

/** What bars a digit. Rules of one name share a sentence, and so do the given candidates of all cells. */
function subjectOf(condition: RuleCondition, rule: Rule, { theRule }: Phrases): string {
  if (rule.type === 'candidates') return 'the list of given candidates';
  return ('name' in condition && rule.type !== 'cage' ? condition.name : undefined) ?? theRule(rule);
}

function premisesOf(board: Board, step: Step): Statement[] {
  const { grid, geometry } = board;
  const phrases = new Phrases(geometry);
  const byRule = new Map<string, { condition: RuleCondition; barred: Candidate[] }>();
  for (const { cell, digit } of rivalsOf(board, step)) {
    const condition = geometry.brokenAt(grid.with(cell, digit), cell);
    if (condition?.rule === undefined) continue;
    const name = subjectOf(condition, condition.rule, phrases);
    const barred = [...(byRule.get(name)?.barred ?? []), { cell, digit }];
    byRule.set(name, { condition, barred });
  }
  const [houses, sets]: [Set<House>, Cell[][]] = [new Set(step.houses), []];
  const sentences = [...byRule].map(([name, { condition, barred }]) => {
    const { cells: own, rule } = condition;
    const house = geometry.houses.indexOf(own);
    if (house >= 0) houses.add(house);
    else if (own.length > 1) sets.push([...new Set([...own, ...(rule && 'cells' in rule ? rule.cells : [])])]);
    const where = `${digitList(digitsIn(barred), 'or')} in ${phrases.cellList(cellsIn(barred), 'or')}`;
    if (rule?.type !== 'cage') return `${capitalised(name)} allows no ${where}.`;
    return `No way to ${own.some((cell) => grid[cell] !== BLANK) ? 'finish' : 'make'} ${name} puts ${where}.`;
  });
  const cells = cellsIn([...byRule.values()].flatMap(({ barred }) => barred));
  return cells.length === 0 ? [] : [fact(sentences.join(' '), { houses: [...houses], cells, sets })];
}

/** A step with the rules that it rests on, and its removals in reading order. Classic Sudoku needs neither. */
export function withPremises(board: Board, step: Step): Step {
  if (board.tables === CLASSIC_TABLES) return step;
  const premises = premisesOf(board, step);
  const remove = step.remove.toSorted((a, b) => a.cell - b.cell);
  return { ...step, remove, ...(premises.length > 0 && { premises }) };
}
