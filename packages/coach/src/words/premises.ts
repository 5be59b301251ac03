// A board's candidates already follow its rules. Where a step rests on that, its proof first names the rules.
import { capitalised } from '@deduce/core';
import {
  BLANK,
  type Candidate,
  type Cell,
  cellsThatBreak,
  digitsOf,
  hasDigit,
  type House,
  type Rule,
  type RuleCondition,
} from '@deduce/core/sudoku';
import { size } from '../board/bits.ts';
import type { Board } from '../board/board.ts';
import { cellsIn, digitsIn, distinct, inCells } from '../board/candidates.ts';
import { CLASSIC_TABLES } from '../board/tables.ts';
import type { Step, TechniqueId } from '../techniques/step.ts';
import { byType, cellsByDigits, digitList, MOST_REPEATS, type Phrases, phrasesOf, theKind } from './phrases.ts';
import { fact, type Statement } from './statement.ts';

/** With more causes than this, those of one type share a sentence. */
const MOST_NAMED = 2;

/** A rule, and what it forbids outright. */
interface Cause {
  name: string;
  condition: RuleCondition;
  rule: Rule;
  barred: Candidate[];
}

/**
 * What must be no candidate for a step to hold: the other digits of a cell, where it counts on all the cell's
 * candidates, and the other cells of a house, where it counts on all the places for a digit.
 */
function rivalsOf(board: Board, { technique, houses, marks, links, place, remove }: Step): Candidate[] {
  const { tables, geometry, candidates } = board;
  const inCell = (cell: Cell): Candidate[] => geometry.digits.map((digit) => ({ cell, digit }));
  const inHouse = (house: House, digit: number): Candidate[] =>
    inCells(digit, tables.cellsAt(house, board.blanks[house]));
  if (technique === 'naked-single') return inCell(place[0].cell);
  if (technique === 'hidden-single') return inHouse(houses[0], place[0].digit);
  const shown = [...marks, ...remove];
  const isWhole = (cell: Cell): boolean => digitsIn(shown, cell) === candidates[cell];
  // A hidden subset shows all the candidates of its cells too, but does not count on them.
  const byCells = cellsIn(marks).every(isWhole) && !technique.includes('hidden') ? cellsIn(marks).flatMap(inCell) : [];
  const byPlaces = houses.flatMap((house) =>
    digitsOf(digitsIn(marks) & board.missing[house])
      .filter((digit) => board.cellsOf(digit, house).every((cell) => hasDigit(digitsIn(marks, cell), digit)))
      .flatMap((digit) => inHouse(house, digit)),
  );
  const byLinks = links.flatMap(({ from, to, strong }) => {
    if (!strong) return [];
    if (from.cell === to.cell) return inCell(from.cell);
    const house = tables
      .housesOf(from.cell)
      .find(
        (each) => size(board.placesOf(from.digit, each)) === 2 && board.cellsOf(from.digit, each).includes(to.cell),
      );
    return house === undefined ? [] : inHouse(house, from.digit);
  });
  return [...byCells, ...byPlaces, ...byLinks];
}

/** What bars a digit: a rule, or one of its houses. The given candidates of all cells share a sentence. */
function subjectOf({ condition, rule }: Pick<Cause, 'condition' | 'rule'>, phrases: Phrases): string {
  if (rule.type === 'candidates') return 'the list of given candidates';
  const house = rule.type === 'cage' ? -1 : phrases.geometry.houses.indexOf(condition.cells);
  return house < 0 ? phrases.theRule(rule) : phrases.houseName(house);
}

/** One cause, or several of one type. */
function sentenceOf({ grid }: Board, causes: Cause[], phrases: Phrases): string {
  const [{ name, condition, rule }] = causes;
  const barred = causes.flatMap((cause) => cause.barred);
  if (causes.length > 1 && cellsByDigits(barred).length > MOST_REPEATS) {
    const cells = cellsIn(barred).sort((a, b) => a - b);
    return `${capitalised(theKind(rule.type))} have already narrowed the candidates of ${phrases.cellList(cells)}.`;
  }
  if (causes.length > 1) return `${capitalised(theKind(rule.type))} allow ${phrases.absences(barred)}.`;
  const [[digits, cells], ...more] = cellsByDigits(barred);
  if (rule.type !== 'cage' || more.length > 0) return `${capitalised(name)} allows ${phrases.absences(barred)}.`;
  const verb = condition.cells.some((cell) => grid[cell] !== BLANK) ? 'finish' : 'make';
  return `No way to ${verb} ${name} puts ${digitList(digits, 'or')} in ${phrases.cellList(cells, 'or')}.`;
}

/**
 * One statement that names the rules which forbid some digits outright; none if rows, columns, regions and earlier steps
 * account for them all. `known` is a rule that the step goes into itself.
 */
export function premisesFor(board: Board, rivals: readonly Candidate[], known?: Rule): Statement[] {
  const { grid, geometry } = board;
  const phrases = phrasesOf(geometry);
  const byName = new Map<string, Cause>();
  for (const { cell, digit } of distinct(rivals)) {
    if (grid[cell] !== BLANK || board.has(cell, digit)) continue;
    const tried = grid.with(cell, digit);
    const condition = geometry.brokenAt(tried, cell);
    const rule = condition?.rule;
    if (condition === undefined || rule === undefined) continue;
    const own = known === undefined ? [] : geometry.conditionsOn(cell).filter((each) => each.rule === known);
    if (own.some((each) => cellsThatBreak(each, tried, geometry.digits).includes(cell))) continue;
    const name = subjectOf({ condition, rule }, phrases);
    byName.set(name, { name, condition, rule, barred: [...(byName.get(name)?.barred ?? []), { cell, digit }] });
  }
  if (byName.size === 0) return [];
  const causes = [...byName.values()];
  const groups = causes.length > MOST_NAMED ? byType(causes) : causes.map((cause) => [cause]);
  const text = groups.map((group) => sentenceOf(board, group, phrases)).join(' ');
  const [houses, sets]: [Set<House>, Cell[][]] = [new Set(), []];
  const cells = cellsIn(causes.flatMap(({ barred }) => barred));
  for (const { condition, rule } of causes) {
    const house = geometry.houses.indexOf(condition.cells);
    const drawing = phrases.ruleDrawing([rule], condition.cells);
    for (const each of house >= 0 ? [house] : drawing.houses) houses.add(each);
    if (house < 0 && drawing.houses.length === 0 && drawing.cells.length > 1) sets.push(drawing.cells);
  }
  return [fact(text, { houses: [...houses], cells, sets })];
}

/** The techniques that try the ways to fill one clue, and so go into all that it forbids. */
const TRYING = new Set<TechniqueId>(['cage-combination', 'locked-in-cage', 'rule', 'must-hold']);

function ruleTriedBy({ geometry }: Board, { technique, cells }: Step): Rule | undefined {
  if (!TRYING.has(technique)) return undefined;
  const holdsAll = (condition: RuleCondition): boolean => cells.every((cell) => condition.cells.includes(cell));
  // The words for two cells list their candidates, and then it must be said where those come from.
  const isTried = ({ type, cells: own }: RuleCondition): boolean =>
    type === 'combination' || (type !== 'distinct' && own.length > 2);
  return geometry.conditionsOn(cells[0]).find((condition) => isTried(condition) && holdsAll(condition))?.rule;
}

/** A step with the rules that it rests on, and its removals in reading order. Classic Sudoku needs neither. */
export function withPremises(board: Board, step: Step): Step {
  if (board.tables === CLASSIC_TABLES) return step;
  const premises = step.premises ?? premisesFor(board, rivalsOf(board, step), ruleTriedBy(board, step));
  const remove = step.remove.toSorted((a, b) => a.cell - b.cell);
  if (premises.length === 0) return { ...step, remove };
  const lit = premises.map((each) => ({ ...each, houses: [...new Set([...step.houses, ...each.houses])] }));
  return { ...step, remove, premises: lit };
}
