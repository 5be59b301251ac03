import { makeSetup, makeGrid } from '@deduce/core/sudoku';
import type { Entry } from '../entry.ts';
import type { ReadOptions } from '../read/options.ts';
import { readPuzzles } from '../read/reader.ts';

export const A = '19..8.......3..8...7..42.........6.46..2......5476............2....713.8.4...8.97';
export const SOLVED_A = '193687425462395871578142936237819654619254783854763219781936542925471368346528197';
export const B = '.96.....47314....9...6..1...7..3.2.......45..41.....7......6...2..19....9...5..8.';
export const SOLVED_B = '596318724731425869842679135675931248329784516418562973157846392284193657963257481';

export const zeros = (text: string): string => text.replaceAll('.', '0');
export const rows = (text: string): string[] => text.match(/.{9}/g) ?? [];
export const matrix = (text: string): number[][] => rows(zeros(text)).map((row) => Array.from(row, Number));
export const thirds = (row: string, separator: string): string => row.match(/.{3}/g)!.join(separator);

/** The cells of a row or a grid, with a separator between them. */
export function cells(row: string, separator: string, blank: string = '.'): string {
  return Array.from(row, (cell) => (cell === '.' ? blank : cell)).join(separator);
}

/** A grid in nine lines. */
export function nine(text: string, draw: (row: string, index: number) => string = (row) => row): string {
  return `${rows(text).map(draw).join('\n')}\n`;
}

/** The same, with a rule between its bands. */
export function bands(text: string, rule: string, draw: (row: string) => string): string {
  return nine(text, (row, index) => (index === 3 || index === 6 ? `${rule}\n` : '') + draw(row));
}

/** An entry as `puzzle`, `puzzle=solution` or `line status: message`. */
export function shown(entry: Entry): string {
  if (entry.status !== 'read') return `${entry.line} ${entry.status}: ${entry.message}`;
  return makeSetup(entry.position) + (entry.solution ? `=${makeGrid(entry.solution)}` : '');
}

/** The entries of an input, or why it has none. */
export function read(input: string | Uint8Array, options?: ReadOptions): string[] {
  const result = readPuzzles(input, options);
  return result.ok ? result.value.map(shown) : [result.error];
}
