import { type Reading, unsupported } from '../../entry.ts';
import type { Notation } from './notation.ts';

const SAY_DIGITS = 'which is not decoded; copy the puzzle as 81 digits instead';
const SAY_LONG = 'ask for a long link, of SudokuPad, f-puzzles or Sudoku Maker';
/** Links that hold a puzzle in a form that is not decoded. */
const PACKED: [RegExp, string][] = [
  [/(?:^|[/=])scf[\w+/%]{40}/, `a SudokuPad link in the compact scf form, which is not decoded; ${SAY_LONG}`],
  [/SCv\d+_/, `a sudoku.coach link, ${SAY_DIGITS}`],
  [/penpa.{0,99}[?#&]p=/, `a Penpa link, ${SAY_DIGITS}`],
  [/puzz\.link\/p\?|pzv\.jp\/p/, `a puzz.link link, ${SAY_DIGITS}`],
];
/** Links that only name a puzzle. */
const SHORT: [RegExp, string][] = [
  [/f-puzzles\.com.{0,99}[?&]id=/, 'a short f-puzzles link, which only its server can resolve; copy the long link'],
  [
    /(?:sudokupad\.app|crackingthecryptic\.com(?:\/sudoku|(?=\/\w*\d))|cracking-the-cryptic\.web\.app)\/./,
    `a SudokuPad link with a short ID, which only its server can resolve; ${SAY_LONG}`,
  ],
  [/sudoku\.coach\/(?:\w\w\/)?s\//, `a sudoku.coach link, ${SAY_DIGITS}`],
];

function read(link: string): Reading | undefined {
  const [packed, short] = [PACKED, SHORT].map((sites) => sites.find(([pattern]) => pattern.test(link))?.[1]);
  if (packed !== undefined) return unsupported(packed);
  return short === undefined ? undefined : { ...unsupported(short), isAddress: true };
}

/** The puzzle sites whose links are refused by name. */
export const closedLink: Notation = {
  inText: { pattern: /(?<![\w/+-])SCv\d+_[\w+/%=]*/, read },
  inLink: { pattern: /^/, read },
};
