import { counted } from '@deduce/core';
import {
  BLANK,
  type Cell,
  type Digit,
  type Geometry,
  type Grid,
  type House,
  ruleName,
  score,
  type Square,
  symbolOf,
  type Variant,
} from '@deduce/core/sudoku';

/** `row 4, column 7`. */
export function placeOf({ rowOf, columnOf }: Square, cell: Cell): string {
  return `row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}`;
}

/** `5`, `A` or `blank`. */
export function valueText(value: Digit): string {
  return value === BLANK ? 'blank' : symbolOf(value);
}

/** `45 blank, 2 invalid`. */
export function scoreText(geometry: Geometry, grid: Grid): string {
  const { blank, invalid } = score({ variant: geometry.variant, givens: grid });
  return `${blank} blank, ${invalid} invalid`;
}

/** Why a cell is invalid, after a comma; nothing if it is not. */
function clashText(geometry: Geometry, grid: Grid, cell: Cell): string {
  if (grid[cell] === BLANK) return '';
  const clashes = geometry.peersOf(cell).filter((peer) => grid[peer] === grid[cell]);
  if (clashes.length > 0) return `, clashes with ${clashes.map((peer) => placeOf(geometry, peer)).join(' and ')}`;
  const broken = geometry.brokenAt(grid, cell)?.rule;
  return broken === undefined ? '' : `, breaks the ${ruleName(broken, geometry)}`;
}

/** What a screen reader says of the cells whose value has changed, with any clash and the score. */
export function changeText(geometry: Geometry, before: Grid, after: Grid): string {
  const changed = geometry.cells.filter((cell) => before[cell] !== after[cell]);
  const [cell] = changed;
  let what = changed.length === 0 ? '' : `${changed.length} cells changed. `;
  if (changed.length === 1) {
    const value = after[cell] === BLANK ? 'Blank' : symbolOf(after[cell]);
    what = `${value} in ${placeOf(geometry, cell)}${clashText(geometry, after, cell)}. `;
  }
  return `${what}${geometry.isWon(after) ? 'You won!' : `${scoreText(geometry, after)}.`}`;
}

/** How far the fog has lifted or come back, after a space; nothing if it has not moved. */
export function fogText(before: Variant, after: Variant): string {
  const [was, is] = [before, after].map(({ about }) => about?.hidden?.replaceAll('0', '').length ?? 0);
  return was === is ? '' : ` The fog ${is < was ? 'lifts from' : 'covers'} ${counted(Math.abs(was - is), 'cell')}.`;
}

export function houseText({ houseName, houses }: Geometry, grid: Grid, house: House): string {
  return `${houseName(house)}: ${houses[house].map((cell) => valueText(grid[cell])).join(', ')}.`;
}
