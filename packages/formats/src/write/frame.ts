import { CLASSIC, isJigsaw, type Variant } from '@deduce/core/sudoku';

function groupsOf<T>(size: number, items: readonly T[]): T[][] {
  return Array.from({ length: items.length / size }, (_, index) => items.slice(index * size, (index + 1) * size));
}

/** The rows and the columns of a box. A grid with no boxes, such as a jigsaw, is drawn as one. */
function boxOf(variant: Variant): [height: number, width: number] {
  const { size, regions } = variant;
  const width = regions.findIndex((region) => region !== regions[0]);
  return width < 0 || isJigsaw(variant) ? [size, size] : [size / width, width];
}

/** Draws a text for each cell in rows. `row` draws one from its boxes' parts, and `rule` goes between the bands. */
export function drawBands(
  cells: readonly string[],
  row: (parts: string[][]) => string,
  rule: string,
  [height, width]: [number, number] = [3, 3],
): string {
  const rows = groupsOf(Math.sqrt(cells.length), cells).map((texts) => `${row(groupsOf(width, texts))}\n`);
  return groupsOf(height, rows)
    .map((band) => band.join(''))
    .join(`${rule}\n`);
}

/** Draws a text for each cell in a frame, in columns that are `gap` apart. */
export function drawFramed(cells: readonly string[], gap: string, variant: Variant): string {
  const { size } = variant;
  const box: [number, number] = variant === CLASSIC ? [3, 3] : boxOf(variant);
  const widths = new Array<number>(size).fill(1);
  cells.forEach(({ length }, cell) => (widths[cell % size] = Math.max(widths[cell % size], length)));
  const row = (parts: string[][]): string => `| ${parts.map((part) => part.join(gap)).join(' | ')} |`;
  const padded = cells.map((text, cell) => text.padEnd(widths[cell % size]));
  const rule = row(groupsOf(box[1], padded.slice(0, size))).replace(/./g, (sign) => (sign === '|' ? '+' : '-'));
  return `${rule}\n${drawBands(padded, row, rule, box)}${rule}\n`;
}
