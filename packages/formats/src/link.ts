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

/**
 * A link that opens a position in the web app: `#/sudoku?p=<givens>`, then `&placed=` and `&struck=` if there is
 * progress. Pass `startPosition(givens)` to share the puzzle alone.
 */
export function makeLink({ givens, grid, struck }: Position, baseUrl: string = ''): string {
  // Blanks are zeros, because chat and mail programs cut trailing dots off a link.
  let link = `${baseUrl.split('#')[0]}#/sudoku?p=${makeDigits(givens)}`;
  const placed = grid.map((digit, cell) => (givens[cell] === BLANK ? digit : BLANK));
  if (placed.some((digit) => digit !== BLANK)) link += `&placed=${makeDigits(placed)}`;
  const strikes = CELLS.filter((cell) => struck[cell] !== 0).map(
    (cell) => `${rowOf(cell) + 1}${columnOf(cell) + 1}${digitsOf(struck[cell]).join('')}`,
  );
  return strikes.length > 0 ? `${link}&struck=${strikes.join('-')}` : link;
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

function parseStruck(text: string | undefined): Result<Uint16Array> {
  const struck = new Uint16Array(CELL_COUNT);
  for (const strike of text?.split('-') ?? []) {
    if (!/^[1-9]{3,11}$/.test(strike)) {
      return failure(`the link's struck candidates are damaged: ${quoted(strike)} is not a row, a column and digits`);
    }
    const [row, column, ...digits] = Array.from(strike, Number);
    struck[cellAt(row - 1, column - 1)] |= digitSet(digits);
  }
  return success(struck);
}

/** Reads a link made by `makeLink`, or just its `#/sudoku?...` part. `readPuzzles` also reads other sites' links. */
export function parseLink(url: string): Result<Position> {
  const route = /#\/sudoku\/?(?:\?(.*))?$/s.exec(url.trim());
  if (route === null) return failure('this is not a link to a Deduce Sudoku: it has no "#/sudoku"');
  const parameters = new Map<string, string>();
  for (const [, name, value] of (route[1] ?? '').matchAll(/(?:^|&(?:amp;)?)(p|placed|struck)=([^&]*)/g)) {
    if (parameters.has(name)) return failure(`the link has "${name}=" twice`);
    parameters.set(name, unescaped(value));
  }
  const cells = parameters.get('p');
  if (cells === undefined) return failure('the link holds no puzzle: it has no "p="');
  const givens = parseCells(cells);
  if (!givens.ok) return failure(`the link's puzzle is damaged: ${givens.error}`);
  const grid = parsePlaced(parameters.get('placed'), givens.value);
  if (!grid.ok) return grid;
  const struck = parseStruck(parameters.get('struck'));
  return struck.ok ? success({ givens: givens.value, grid: grid.value, struck: struck.value }) : struck;
}
