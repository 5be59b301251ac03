import { failure, type Result, success } from '@deduce/core';
import {
  BLANK,
  CELL_COUNT,
  CLASSIC,
  digitOf,
  digitSet,
  faultOf,
  geometryOf,
  type Grid,
  makeGrid,
  makeSetup,
  parseSetup,
  type Position,
  type Square,
  startPosition,
  symbolOf,
} from '@deduce/core/sudoku';
import { makeDigits, parseCells } from './cells.ts';
import { printable, quoted } from './printable.ts';

/** What a link carries: a position, and the player's notes and corner marks if there are any. */
export type LinkedPosition = Position & { readonly notes?: Uint16Array; readonly corners?: Uint16Array };

/** `&name=` and, for each cell that has some digits, its row, its column and those digits. */
function makeSets(name: string, sets: Uint16Array | undefined, { rowOf, columnOf, digitsOf }: Square): string {
  const parts = Array.from(sets ?? [], (digits, cell) =>
    digits === 0 ? '' : [rowOf(cell) + 1, columnOf(cell) + 1, ...digitsOf(digits)].map(symbolOf).join(''),
  ).filter((part) => part !== '');
  return parts.length > 0 ? `&${name}=${parts.join('-')}` : '';
}

/**
 * A link that opens a position in the web app: `#/sudoku?p=<givens>`, or `?v=<setup>` for a puzzle with a variant, then
 * `&placed=`, `&struck=`, `&notes=` and `&corners=` if there is progress.
 * Pass `startPosition(position)` to share the puzzle alone.
 */
export function makeLink(position: LinkedPosition, baseUrl: string = ''): string {
  const { givens, grid, struck, notes, corners } = position;
  const [setup, square] = [makeSetup(position), geometryOf(position.variant)];
  // Blanks are zeros, because chat and mail programs cut trailing dots off a link.
  let link = `${baseUrl.split('#')[0]}#/sudoku?${setup.includes('/') ? `v=${setup}` : `p=${makeDigits(givens)}`}`;
  const placed = grid.map((digit, cell) => (givens[cell] === BLANK ? digit : BLANK));
  if (placed.some((digit) => digit !== BLANK)) link += `&placed=${makeDigits(placed)}`;
  return (
    link + makeSets('struck', struck, square) + makeSets('notes', notes, square) + makeSets('corners', corners, square)
  );
}

/** Undoes the percent-encoding of ASCII. Unlike `decodeURIComponent`, it never throws. */
export function unescaped(text: string): string {
  return text.replace(/%([0-7][0-9a-f])/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** Whether a text is all digits of a grid. */
function areDigits(text: string, { digits }: Square): boolean {
  const symbols = makeGrid(Uint8Array.from(digits));
  return Array.from(text).every((symbol) => symbols.includes(symbol));
}

function parseGrid(text: string, square: Square): Result<Grid> {
  if (square.cellCount === CELL_COUNT) return parseCells(text);
  if (text.length !== square.cellCount) return failure(`${text.length} cells, need ${square.cellCount}`);
  if (!areDigits(text.replaceAll('0', ''), square)) return failure('one is neither a digit of this grid nor 0');
  return success(Uint8Array.from(text, digitOf));
}

function parsePlaced(text: string | undefined, givens: Grid, square: Square): Result<Grid> {
  if (text === undefined) return success(givens);
  const placed = parseGrid(text, square);
  if (!placed.ok) return failure(`the link's placed digits are damaged: ${placed.error}`);
  const covered = givens.findIndex((given, cell) => given !== BLANK && ![BLANK, given].includes(placed.value[cell]));
  if (covered >= 0) return failure(`the link places a digit on the given at ${square.cellName(covered)}`);
  return success(givens.map((given, cell) => given || placed.value[cell]));
}

function parseSets(what: string, text: string | undefined, square: Square): Result<Uint16Array> {
  const sets = new Uint16Array(square.cellCount);
  for (const part of text?.split('-') ?? []) {
    if (part.length < 3 || part.length > square.size + 2 || !areDigits(part, square)) {
      return failure(`the link's ${what} are damaged: ${quoted(part)} is not a row, a column and digits`);
    }
    const [row, column, ...digits] = Array.from(part, digitOf);
    sets[square.cellAt(row - 1, column - 1)] |= digitSet(digits);
  }
  return success(sets);
}

function parseStart(cells: string | undefined, setup: string | undefined): Result<Position> {
  if (setup === undefined) {
    const givens = parseCells(cells ?? '');
    return givens.ok ? success(startPosition({ variant: CLASSIC, givens: givens.value })) : givens;
  }
  // Every link is written with its givens, so one without them has been cut short.
  if (/^sudoku\d+\//.test(setup) && !setup.includes('/givens:')) return failure('the link stops before its givens');
  const start = parseSetup(setup);
  if (!start.ok) return failure(printable(start.error, 400));
  const fault = faultOf(start.value.variant);
  return fault === undefined ? success(startPosition(start.value)) : failure(printable(fault, 400));
}

/** Reads a link made by `makeLink`, its `#/sudoku?...` part, or one to `#/analyse`. `readPuzzles` reads other sites too. */
export function parseLink(url: string): Result<LinkedPosition> {
  const route = /#\/(?:sudoku|analyse)\/?(?:\?(.*))?$/s.exec(url.trim());
  if (route === null) return failure('this is not a link to a Deduce Sudoku: it has no "#/sudoku"');
  const parameters = new Map<string, string>();
  for (const [, name, value] of (route[1] ?? '').matchAll(
    /(?:^|&(?:amp;)?)(p|v|placed|struck|notes|corners)=([^&]*)/g,
  )) {
    if (parameters.has(name)) return failure(`the link has "${name}=" twice`);
    // A setup has escapes of its own. It has been escaped again only if it has lost its colons.
    parameters.set(name, name === 'v' && value.includes(':') ? value : unescaped(value));
  }
  if (parameters.has('p') === parameters.has('v'))
    return failure(
      parameters.has('p') ? 'the link has both "p=" and "v="' : 'the link holds no puzzle: it has no "p="',
    );
  const start = parseStart(parameters.get('p'), parameters.get('v'));
  if (!start.ok) return failure(`the link's puzzle is damaged: ${start.error}`);
  const square = geometryOf(start.value.variant);
  const grid = parsePlaced(parameters.get('placed'), start.value.givens, square);
  if (!grid.ok) return grid;
  const struck = parseSets('struck candidates', parameters.get('struck'), square);
  if (!struck.ok) return struck;
  let position: LinkedPosition = { ...start.value, grid: grid.value, struck: struck.value };
  for (const name of ['notes', 'corners'].filter((each) => parameters.has(each))) {
    const sets = parseSets(name, parameters.get(name), square);
    if (!sets.ok) return sets;
    position = { ...position, [name]: sets.value };
  }
  return success(position);
}
