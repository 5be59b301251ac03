import { CELL_COUNT, cellName, CELLS, digitsOf, emptyGrid, parseSetup } from '@deduce/core/sudoku';
import { malformed, puzzle, type Reading, unsupported } from '../../entry.ts';
import { parseLink, unescaped } from '../../link.ts';
import { printable } from '../../printable.ts';
import { readPair } from '../cells/field.ts';
import { looksLikeGrid } from '../cells/likeness.ts';
import { struckFrom } from '../cells/pencilmarks.ts';
import { tooLarge } from '../cells/sizes.ts';
import { stated, unmarked } from '../variants.ts';

/** Our own line, or the end of one whose start is damaged, which must not pass for a classic puzzle. */
const SETUP = /sudoku\d{1,3}\/(?:[a-z-]{1,20}:|anti-k|windoku|non-c|negative-)[\w%.:/-]*|\/givens:\w{4,16}-[\w-]*/;
const WHOLE_SETUP = new RegExp(`^(?:${SETUP.source})`);
/** A link, a bare packed string, or a game ID of Simon Tatham's Solo. */
const ADDRESS =
  /(?:https?:\/\/|file:\/\/|www\.|#\/(?:sudoku|analyse)|\bSCv\d+_|^\s*(?:fpuz|scl|ctc)(?=\S{40}))[^\s"<>]*|^\s*[1-9]\d?(?:x[1-9]\d?|j)[a-z\d]{0,8}[:#]\S{8,}/;
export const LINK = new RegExp(`${ADDRESS.source}|${SETUP.source}`, 'g');

const PACKED: [RegExp, string][] = [
  [/f-puzzles\.com.{0,99}[?&](?:load|id)=|^fpuz/, 'an f-puzzles link'],
  [
    /(?:sudokupad\.app|crackingthecryptic\.com\/sudoku|cracking-the-cryptic\.web\.app)\/.|^(?:scl|ctc)/,
    'a SudokuPad link',
  ],
  [/SCv\d+_|sudoku\.coach\/(?:\w\w\/)?s\//, 'a sudoku.coach link'],
  [/penpa.{0,99}[?#&]p=/, 'a Penpa link'],
  [/puzz\.link\/p\?|pzv\.jp\/p/, 'a puzz.link link'],
];
const SHORT_CODE = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx';
const SOLO_VARIANTS: Record<string, string> = { x: 'diagonal', j: 'jigsaw', k: 'killer' };

/** SudokuWiki gives each cell two characters: a given, a placed digit or a set of candidates. */
function readSudokuWiki(code: string, isBase36: boolean): Reading {
  const [givens, grid] = [emptyGrid(), emptyGrid()];
  const listed = new Uint16Array(CELL_COUNT);
  for (const cell of CELLS) {
    const value = Number.parseInt(code.slice(2 * cell, 2 * cell + 2), isBase36 ? 36 : 32);
    listed[cell] = isBase36 ? Math.max(value - 18, 0) : value >> 1;
    const digits = digitsOf(listed[cell]);
    if (listed[cell] > 511) return malformed(`the link is damaged at ${cellName(cell)}`);
    if (!isBase36 && value % 2 === 1 && digits.length !== 1) {
      return unsupported(`a SudokuWiki link with no single digit for the clue at ${cellName(cell)}`);
    }
    if (isBase36 && value <= 18) grid[cell] = value > 9 ? value - 9 : value;
    else if (!isBase36 && digits.length === 1) grid[cell] = digits[0];
    if (isBase36 ? value <= 9 : value % 2 === 1) givens[cell] = grid[cell];
  }
  return puzzle({ givens, grid, struck: struckFrom(grid, (cell) => listed[cell] || 511) });
}

function readSolo([, width, height, settings, kind, description]: RegExpExecArray): Reading {
  const variant = /[xjk]/.exec(settings.replace(/[rm]\d?|d[a-z]/g, ''))?.[0];
  if (variant !== undefined) return unmarked(SOLO_VARIANTS[variant]);
  const side = Number(width) * Number(height ?? width);
  if (side !== 9) return tooLarge(side);
  if (kind === '#') return unsupported('a Solo random seed, which is not decoded; copy the game ID instead');
  return readPair(
    description
      .slice(0, 200)
      .replace(/[a-z]/g, (run) => '.'.repeat(run.charCodeAt(0) - 96))
      .replaceAll('_', ''),
  );
}

/** The puzzle of a site that packs it in a way of its own. */
function readPacked(link: string): Reading | undefined {
  const solo = /(?:^|solo\.html#)(\d\d?)(?:x(\d\d?))?([a-z\d]{0,8})([:#])(\S+)/.exec(link);
  if (solo !== null) return readSolo(solo);
  const variant = /sudokuwiki\.org\/(killer|jigsaw|sudokux|windoku)\w{0,20}\.(?:htm|aspx)\?/i.exec(link)?.[1];
  if (variant !== undefined) return unmarked(variant.replace(/sudoku/i, ''));
  const wiki = /[?&]bd=(?:S9B([\da-z]{162})|([\da-v]{162}))(?![\da-z])/.exec(link);
  return wiki === null ? undefined : readSudokuWiki(wiki[1] ?? wiki[2], wiki[1] !== undefined);
}

/** What a link without 81 plain cells holds, or why it is not read. */
function readOther(link: string, words: string[]): Reading | undefined {
  const packed = PACKED.find(([pattern]) => pattern.test(link))?.[1];
  if (packed !== undefined) return unsupported(`${packed}, which is not decoded; copy the puzzle as 81 digits instead`);
  const code = /(?:sudokuexchange\.com.{0,99}[?&]s=|sudoku\.coach\/\w\w\/play\/(?=\d))([\dA-Za-x]+)/.exec(link)?.[1];
  if (code !== undefined && /\D/.test(code) && words.length === 0) {
    const values = Array.from(code, (character) => SHORT_CODE.indexOf(character));
    return readPair(values.map((value) => `${value % 10}${'0'.repeat(Math.floor(value / 10))}`).join(''));
  }
  const cells = words.at(0) ?? code;
  if (cells !== undefined) return readPair(cells);
  return /[?&]bd=/.test(link) ? unsupported('a SudokuWiki link in a form that is not decoded') : undefined;
}

function readSetup(setup: string): Reading {
  if (setup.startsWith('/')) return malformed('a line with "/givens:" must start with its size, as in "sudoku9/"');
  const position = parseSetup(setup.replace(/[.:]$/, ''));
  return position.ok ? stated(position.value) : malformed(printable(position.error, 200));
}

/** The puzzles that a link holds or names: none for a link to anything else. */
export function readLink(escaped: string): Reading[] {
  if (WHOLE_SETUP.test(escaped)) return [readSetup(escaped)];
  if (/#\/(?:sudoku|analyse)\/?\?[pv]=(?![$<{.'`])|#\/(?:sudoku|analyse)\/?\?.{0,999}[\d.]{20}/.test(escaped)) {
    const position = parseLink(escaped.replace(/(?<![),;'`\]])[),;'`\]]+$/, ''));
    if (!position.ok) return [malformed(position.error)];
    return [position.value.variant === undefined ? puzzle(position.value) : stated(position.value)];
  }
  const link = unescaped(escaped.trim());
  const packed = readPacked(link);
  if (packed !== undefined) return [packed];
  const words = link.split(/[/?&=#:,;()'`[\]]/).filter((word) => looksLikeGrid(word));
  // A sentence may end with the link.
  const [first, ...others] = words
    .map((word) => word.replace(/^(\d{81})\.$/, '$1'))
    .filter((word) => word.length === CELL_COUNT);
  if (first === undefined) return [readOther(link, words) ?? []].flat();
  // A grid that keeps the first one's digits is the player's progress.
  const isProgress = (word: string): boolean =>
    Array.from(first).every((cell, at) => /[^1-9]/.test(cell) || cell === word[at]);
  const solution = others.find((word) => /^[1-9]+$/.test(word));
  const rest = others.filter((word) => word !== solution && !isProgress(word));
  return [readPair(first, solution), ...rest.map((word) => readPair(word))];
}
