// Puzzles as Sudoku Maker and SudokuPad save them. Givens are digits, with 0 for a blank.
import { boxRegions } from '@deduce/core/sudoku';
import LZString from 'lz-string';

export function makerFile(givens: string, blocks: object[], fields?: object): string {
  const size = Math.sqrt(givens.length);
  const cells = Array.from(givens, (digit) => (digit === '0' ? {} : { value: Number(digit), given: true }));
  const constraints = [{ type: 0 }, { type: 1, regions: boxRegions(size) }, ...blocks];
  return JSON.stringify({ formatVersion: '1.5.0', puzzle: { size, cells, constraints, ...fields } });
}

export function makerLink(file: string): string {
  return `https://sudokumaker.app/?puzzle=${encodeURIComponent(LZString.compressToEncodedURIComponent(file))}`;
}

/** `border` is how many rings of cells lie around the grid. */
export function padFile(givens: string, fields?: object, border: number = 0): string {
  const size = Math.sqrt(givens.length);
  const lines = Array.from({ length: size + 2 * border }, (_, line) => line - border);
  const isInside = (line: number): boolean => line >= 0 && line < size;
  const cells = lines.map((row) =>
    lines.map((column) => {
      const value = isInside(row) && isInside(column) ? Number(givens[row * size + column]) : 0;
      return value === 0 ? {} : { value };
    }),
  );
  const regions = Array.from({ length: size }, (): number[][] => []);
  for (const [cell, box] of boxRegions(size).entries())
    regions[box].push([Math.floor(cell / size) + border, (cell % size) + border]);
  return JSON.stringify({ cells, regions, ...fields });
}

export function padLink(text: string): string {
  return `https://sudokupad.app/scl${LZString.compressToBase64(text)}`;
}
