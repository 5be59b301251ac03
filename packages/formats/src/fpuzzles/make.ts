import { BLANK, boxRegions, type Cell, NO_REGION, type Puzzle, extrasOf, type Grid, Square } from '@deduce/core/sudoku';
import { rulesInWords } from '../setters/words.ts';
import { isEmpty } from '../setters/item.ts';
import { entriesOf } from './entries.ts';
import { lightsOf, makeTriggers } from './fog.ts';

/** A puzzle as f-puzzles' JSON, with no drawing but those of its rules. Each rule must have a key. */
export function makeBare({ givens, variant }: Puzzle): string {
  const { size, regions, rules, about } = variant;
  const square = new Square(size);
  const boxes = boxRegions(size);
  function entryOf(cell: Cell): object {
    const limits = rules.flatMap((rule) => (rule.type === 'candidates' && rule.cell === cell ? [rule.digits] : []));
    const isAllowed = (digit: number): boolean => limits.every((digits) => digits.includes(digit));
    return {
      ...(givens[cell] !== BLANK && { value: givens[cell], given: true }),
      ...(regions[cell] !== boxes[cell] && { region: regions[cell] === NO_REGION ? null : regions[cell] }),
      ...(limits.length > 0 && { givenPencilMarks: square.digits.filter(isAllowed) }),
    };
  }
  const grid = square.digits.map((_, row) => square.digits.map((_, column) => entryOf(square.cellAt(row, column))));
  const keys: Record<string, true | unknown[]> = {};
  const extras = extrasOf(variant);
  const fog = extras.ok ? extras.value.fog : undefined;
  for (const [key, value] of [
    ...rules.flatMap((rule) => entriesOf(rule, square, variant) ?? []),
    ...lightsOf(fog, square),
  ]) {
    const list = keys[key];
    if (Array.isArray(list)) list.push(value);
    else keys[key] = value === true || [value];
  }
  return JSON.stringify({
    size,
    title: about?.title,
    author: about?.author,
    ruleset: about?.prose,
    grid,
    ...keys,
    triggereffect: makeTriggers(fog, square),
  });
}

/**
 * The JSON for a link, with all that a player needs there: the rules in words, the solution, and given candidates as
 * marks that show. It adds these to the JSON that the puzzle was read from, if there is some, where they are missing.
 */
export function makeFpuzzles(puzzle: Puzzle, solution?: Grid, source?: string): string {
  const { about = {} } = puzzle.variant;
  const data = JSON.parse(source ?? makeBare(puzzle)) as { grid: Record<string, unknown>[][] } & Record<
    string,
    unknown
  >;
  if (source === undefined || about.prose === undefined) data.ruleset = rulesInWords(puzzle.variant);
  if (solution && (source === undefined || about.solution === undefined)) data.solution = [...solution];
  for (const cell of data.grid.flat())
    if (cell.given !== true && isEmpty(cell.centerPencilMarks) && !isEmpty(cell.givenPencilMarks))
      cell.centerPencilMarks = cell.givenPencilMarks;
  return JSON.stringify(data);
}
