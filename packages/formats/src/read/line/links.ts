import { CELL_COUNT, cellName, CELLS, digitsOf, emptyGrid } from '@deduce/core/sudoku';
import { malformed, puzzle, type Reading, unsupported } from '../../entry.ts';
import { parseLink, unescaped } from '../../link.ts';
import { readPair } from '../cells/field.ts';
import { looksLikeGrid } from '../cells/likeness.ts';
import { struckFrom } from '../cells/pencilmarks.ts';
import { otherRules, otherSize } from '../variants.ts';

/** A link, a bare packed string, or a game ID of Simon Tatham's Solo. */
export const LINK =
  /(?:https?:\/\/|file:\/\/|www\.|#\/(?:sudoku|analyse)|\bSCv\d+_|^\s*(?:fpuz|scl|ctc)(?=\S{40}))[^\s"<>]*|^\s*[1-9]\d?(?:x[1-9]\d?|j)[a-z\d]{0,8}[:#]\S{8,}/g;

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
  if (variant !== undefined) return otherRules(SOLO_VARIANTS[variant]);
  const side = Number(width) * Number(height ?? width);
  if (side !== 9) return otherSize(side);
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
  if (variant !== undefined) return otherRules(variant.replace(/sudoku/i, ''));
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

/** The puzzles that a link holds or names: none for a link to anything else. */
export function readLink(escaped: string): Reading[] {
  if (/#\/(?:sudoku|analyse)\/?\?p=(?![$<{.'`])|#\/(?:sudoku|analyse)\/?\?.{0,999}[\d.]{20}/.test(escaped)) {
    const position = parseLink(escaped.replace(/(?<![),;'`\]])[),;'`\]]+$/, ''));
    return [position.ok ? puzzle(position.value) : malformed(position.error)];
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
