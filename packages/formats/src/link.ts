import { failure, type Result, success } from '@deduce/core';
import {
  BLANK,
  CELL_COUNT,
  cellAt,
  cellName,
  CELLS,
  columnOf,
  digitSet,
  digitsOf,
  type Grid,
  type Position,
  rowOf,
} from '@deduce/core/sudoku';
import { makeDigits, parseCells } from './cells.ts';
import { quoted } from './printable.ts';

/** What a link carries: a position, and the player's notes if there are any. */
export type LinkedPosition = Position & { readonly notes?: Uint16Array };

/** `&name=` and, for each cell that has some digits, its row, its column and those digits. */
function makeSets(name: string, sets: Uint16Array | undefined): string {
  const parts = Array.from(sets ?? [], (digits, cell) =>
    digits === 0 ? '' : `${rowOf(cell) + 1}${columnOf(cell) + 1}${digitsOf(digits).join('')}`,
  ).filter((part) => part !== '');
  return parts.length > 0 ? `&${name}=${parts.join('-')}` : '';
}

/**
 * A link that opens a position in the web app: `#/sudoku?p=<givens>`, then `&placed=`, `&struck=` and `&notes=` if there
 * is progress. Pass `startPosition(givens)` to share the puzzle alone.
 */
export function makeLink({ givens, grid, struck, notes }: LinkedPosition, baseUrl: string = ''): string {
  // Blanks are zeros, because chat and mail programs cut trailing dots off a link.
  let link = `${baseUrl.split('#')[0]}#/sudoku?p=${makeDigits(givens)}`;
  const placed = grid.map((digit, cell) => (givens[cell] === BLANK ? digit : BLANK));
  if (placed.some((digit) => digit !== BLANK)) link += `&placed=${makeDigits(placed)}`;
  return link + makeSets('struck', struck) + makeSets('notes', notes);
}

/** Undoes the percent-encoding of ASCII. Unlike `decodeURIComponent`, it never throws. */
export function unescaped(text: string): string {
  return text.replace(/%([0-7][0-9a-f])/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

function parsePlaced(text: string | undefined, givens: Grid): Result<Grid> {
  if (text === undefined) return success(givens);
  const placed = parseCells(text);
  if (!placed.ok) return failure(`the link's placed digits are damaged: ${placed.error}`);
  const covered = CELLS.find((cell) => givens[cell] !== BLANK && ![BLANK, givens[cell]].includes(placed.value[cell]));
  if (covered !== undefined) return failure(`the link places a digit on the given at ${cellName(covered)}`);
  return success(givens.map((given, cell) => given || placed.value[cell]));
}

function parseSets(what: string, text: string | undefined): Result<Uint16Array> {
  const sets = new Uint16Array(CELL_COUNT);
  for (const part of text?.split('-') ?? []) {
    if (!/^[1-9]{3,11}$/.test(part)) {
      return failure(`the link's ${what} are damaged: ${quoted(part)} is not a row, a column and digits`);
    }
    const [row, column, ...digits] = Array.from(part, Number);
    sets[cellAt(row - 1, column - 1)] |= digitSet(digits);
  }
  return success(sets);
}

/** Reads a link made by `makeLink`, or just its `#/sudoku?...` part, or one to `#/analyse`. `readPuzzles` also reads other sites' links. */
export function parseLink(url: string): Result<LinkedPosition> {
  const route = /#\/(?:sudoku|analyse)\/?(?:\?(.*))?$/s.exec(url.trim());
  if (route === null) return failure('this is not a link to a Deduce Sudoku: it has no "#/sudoku"');
  const parameters = new Map<string, string>();
  for (const [, name, value] of (route[1] ?? '').matchAll(/(?:^|&(?:amp;)?)(p|placed|struck|notes)=([^&]*)/g)) {
    if (parameters.has(name)) return failure(`the link has "${name}=" twice`);
    parameters.set(name, unescaped(value));
  }
  const cells = parameters.get('p');
  if (cells === undefined) return failure('the link holds no puzzle: it has no "p="');
  const givens = parseCells(cells);
  if (!givens.ok) return failure(`the link's puzzle is damaged: ${givens.error}`);
  const grid = parsePlaced(parameters.get('placed'), givens.value);
  if (!grid.ok) return grid;
  const struck = parseSets('struck candidates', parameters.get('struck'));
  if (!struck.ok) return struck;
  const position = { givens: givens.value, grid: grid.value, struck: struck.value };
  if (!parameters.has('notes')) return success(position);
  const notes = parseSets('notes', parameters.get('notes'));
  return notes.ok ? success({ ...position, notes: notes.value }) : notes;
}
