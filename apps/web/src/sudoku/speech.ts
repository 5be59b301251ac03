import {
  BLANK,
  type Cell,
  columnOf,
  type Grid,
  type House,
  houseName,
  HOUSES,
  isWon,
  PEERS,
  rowOf,
  score,
} from '@deduce/core/sudoku';

/** `row 4, column 7`. */
export function placeOf(cell: Cell): string {
  return `row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}`;
}

/** `45 blank, 2 invalid`. */
export function scoreText(grid: Grid): string {
  const { blank, invalid } = score(grid);
  return `${blank} blank, ${invalid} invalid`;
}

/** What a screen reader says of the cells whose value has changed, with any clash and the score. */
export function changeText(before: Grid, after: Grid): string {
  const changed = [...after.keys()].filter((cell) => before[cell] !== after[cell]);
  const [cell] = changed;
  let what = changed.length === 0 ? '' : `${changed.length} cells changed. `;
  if (changed.length === 1) {
    const clashes = after[cell] === BLANK ? [] : PEERS[cell].filter((peer) => after[peer] === after[cell]);
    what = `${after[cell] || 'Blank'} in ${placeOf(cell)}${clashes.length > 0 ? `, clashes with ${clashes.map(placeOf).join(' and ')}` : ''}. `;
  }
  return `${what}${isWon(after) ? 'You won!' : `${scoreText(after)}.`}`;
}

export function houseText(grid: Grid, house: House): string {
  return `${houseName(house)}: ${HOUSES[house].map((cell) => grid[cell] || 'blank').join(', ')}.`;
}
