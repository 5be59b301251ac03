import { CELL_COUNT, CLASSIC, parseSetup, startPosition } from '@deduce/core/sudoku';
import { malformed, puzzle, type Reading, stated, unsupported } from '../../entry.ts';
import { unpack } from '../../fpuzzles/packing.ts';
import { parseJson, readFpuzzles } from '../../fpuzzles/parse.ts';
import { parseLink, unescaped } from '../../link.ts';
import { printable } from '../../printable.ts';
import { readSolo, SOLO_ID } from '../../solo.ts';
import { readPair } from '../cells/field.ts';
import { looksLikeGrid } from '../cells/likeness.ts';
import { readSudokuWiki } from './sudokuwiki.ts';

/** Our own line, or the end of one whose start is damaged, which must not pass for a classic puzzle. */
const SETUP = /sudoku\d{1,3}\/(?:[a-z-]{1,20}:|anti-k|windoku|non-c|negative-)[\w%.:/-]*|\/givens:\w{4,16}-[\w-]*/;
const WHOLE_SETUP = new RegExp(`^(?:${SETUP.source})`);
/** A packed string of f-puzzles, in which a space may stand for a plus. */
const PAYLOAD =
  /(?:(?:f-puzzles\.com\/?\?(?:\w{1,20}=\w{0,40}&){0,3}load=|(?<![\w-])fpuz(?:zles)?)|(?<![\w/+=])(?=N4Ig[\w+/%]{40}))((?:[\dA-Za-z+/=%]| (?= {0,2}[\dA-Za-z+/=]))*)/;
const ADDRESS =
  /(?:https?:\/\/|file:\/\/|www\.|#\/(?:sudoku|analyse)|\bSCv\d+_|\b(?:sudokupad\.app|f-puzzles\.com)\/|(?<![\w/+-])(?:fpuz|scl|ctc|(?=N4Ig))(?=[\w+/%]{40}))[^\s"<>]*/;
/** A game ID among words must show by its start that it is one, as a time or a ratio does not. */
const GAME_ID =
  /(?<![^\s"'`,;(])[1-9]\d?(?:x[1-9]\d?|j)[a-z\d]{0,8}(?::(?=\w*[a-z_])(?:(?=[\w,]{8})|(?<=^\s{0,9}\w{1,14}:))\w+(?:,[a-z_]{9,}(?:,[a-z_]{9,})?(?:,(?=\w*\d)(?=\w*[a-z])\w{9,})?)?|#\d{8,})[^\s"'`,;)]*/;
/** Whatever holds a puzzle as one word that is not its cells. */
export const LINK = new RegExp([ADDRESS, GAME_ID, SETUP].map(({ source }) => source).join('|'), 'g');
const WHOLE_ID = new RegExp(`(?:^|solo\\.html#)${SOLO_ID.source}`);

const SAY_DIGITS = 'which is not decoded; copy the puzzle as 81 digits instead';
const SAY_FPUZZLES = 'ask for its f-puzzles link, or one that starts with "fpuzzles"';
const PACKED: [RegExp, string][] = [
  [/f-puzzles\.com.{0,99}[?&]id=/, 'a short f-puzzles link, which only its server can resolve; copy the long link'],
  [
    /(?:^|[/=])(?:scl|ctc|scf)[\w+/]{40}/,
    `a SudokuPad link in the scl form, which holds drawings and not rules; ${SAY_FPUZZLES}`,
  ],
  [
    /(?:sudokupad\.app|crackingthecryptic\.com(?:\/sudoku|(?=\/\w*\d))|cracking-the-cryptic\.web\.app)\/./,
    `a SudokuPad link with a short ID, which only its server can resolve; ${SAY_FPUZZLES}`,
  ],
  [/SCv\d+_|sudoku\.coach\/(?:\w\w\/)?s\//, `a sudoku.coach link, ${SAY_DIGITS}`],
  [/penpa.{0,99}[?#&]p=/, `a Penpa link, ${SAY_DIGITS}`],
  [/puzz\.link\/p\?|pzv\.jp\/p/, `a puzz.link link, ${SAY_DIGITS}`],
];
const SHORT_CODE = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx';

function readPayload(packed: string): Reading {
  const text = unpack(packed.replace(/=.*/, '').replaceAll(' ', '+'));
  if (!text.ok) return malformed(`the f-puzzles link ${text.error}`);
  const data = parseJson(text.value);
  return data === undefined ? malformed('the f-puzzles link is damaged: it holds no JSON') : readFpuzzles(data);
}

/** The puzzle of a site that packs it in a way of its own. */
function readPacked(link: string): Reading | undefined {
  const payload = PAYLOAD.exec(link)?.[1];
  if (payload !== undefined && (payload.length > 9 || link.includes('load='))) return readPayload(payload);
  const id = WHOLE_ID.exec(link);
  return id === null ? readSudokuWiki(link) : readSolo(id);
}

/** The links of a line. Where a plus of a packed string has become a space, the link goes on after it. */
export function linksIn(line: string): string[] {
  const links = line.match(LINK) ?? [];
  if (links.length !== 1 || !links[0].includes('N4Ig')) return links;
  const rest = /^(?: {1,3}[\dA-Za-z+/%=]+)+/.exec(line.slice(line.indexOf(links[0]) + links[0].length))?.[0];
  return rest === undefined || readLink(links[0]).at(0)?.status !== 'malformed' ? links : [links[0] + rest];
}

/** What a link without 81 plain cells holds, or why it is not read. */
function readOther(link: string, words: string[]): Reading | undefined {
  const packed = PACKED.find(([pattern]) => pattern.test(link))?.[1];
  if (packed !== undefined) return unsupported(packed);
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
  return position.ok ? stated(startPosition(position.value)) : malformed(printable(position.error, 200));
}

/** The puzzles that a link holds or names: none for a link to anything else. */
export function readLink(escaped: string): Reading[] {
  if (WHOLE_SETUP.test(escaped)) return [readSetup(escaped)];
  if (/#\/(?:sudoku|analyse)\/?\?[pv]=(?![$<{.'`])|#\/(?:sudoku|analyse)\/?\?.{0,999}[\d.]{20}/.test(escaped)) {
    const position = parseLink(escaped.replace(/(?<![),;'`\]])[),;'`\]]+$/, ''));
    if (!position.ok) return [malformed(position.error)];
    return [position.value.variant === CLASSIC ? puzzle(position.value) : stated(position.value)];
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
