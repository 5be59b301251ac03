// Setters' programs state regions, windows and diagonals as lists of cells. These find out what such lists are.
import { boxedVariant, type Cell, geometryOf, NO_REGION, type Rule, type Square } from '@deduce/core/sudoku';

/** The same text for the same cells, in any order. */
export function keyOfCells(cells: readonly Cell[]): string {
  return String(cells.toSorted((a, b) => a - b));
}

/** The four extra regions that make a windoku. */
export function windows(): (readonly Cell[])[] {
  return geometryOf(boxedVariant(9, [{ type: 'windoku' }])).houses.slice(-4);
}

/** Four extra regions in the right places are a windoku. */
export function withWindoku(rules: Rule[], size: number): Rule[] {
  const regions = rules.filter((rule) => rule.type === 'extra-region');
  if (size !== 9 || regions.length < 4) return rules;
  const found = windows().map((window) => regions.find(({ cells }) => keyOfCells(cells) === String(window)));
  if (found.includes(undefined)) return rules;
  return [{ type: 'windoku' }, ...rules.filter((rule) => !found.some((window) => window === rule))];
}

/** Each cell's region. A list that is too short for one, or that overlaps one, is an extra region. */
export function regionsFrom(lists: readonly Cell[][], { size, cells }: Square): { regions: number[]; extra: Rule[] } {
  const regions = cells.map(() => NO_REGION);
  const extra: Rule[] = [];
  let count = 0;
  for (const list of new Map(lists.map((each) => [keyOfCells(each), each])).values()) {
    if (new Set(list).size === size && list.length === size && list.every((cell) => regions[cell] === NO_REGION)) {
      for (const cell of list) regions[cell] = count;
      count++;
    } else if (list.length > 1) extra.push({ type: 'extra-region', cells: list });
  }
  return { regions, extra };
}
