import { BLANK, boxRegions, type Cell, NO_REGION, type Position, Square } from '@deduce/core/sudoku';
import { entriesOf } from './entries.ts';

/** A puzzle as f-puzzles' JSON, with no drawing but those of its rules. Each rule must have a key. */
export function makeFpuzzles({ givens, variant }: Position): string {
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
  for (const [key, value] of rules.flatMap((rule) => entriesOf(rule, square) ?? [])) {
    const list = keys[key];
    if (Array.isArray(list)) list.push(value);
    else keys[key] = value === true || [value];
  }
  return JSON.stringify({ size, title: about?.title, author: about?.author, ruleset: about?.prose, grid, ...keys });
}
