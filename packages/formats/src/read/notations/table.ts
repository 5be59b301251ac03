import { closedLink } from './closed-links.ts';
import { deduce } from './deduce.ts';
import { fpuzzles } from './fpuzzles.ts';
import { hodoku } from './hodoku.ts';
import { ipuz } from './ipuz.ts';
import { iss } from './iss.ts';
import { colouredKiller, numberedKiller, pointedKiller } from './killers.ts';
import type { Notation } from './notation.ts';
import { openSudoku } from './opensudoku.ts';
import { plainLink } from './plain-link.ts';
import { shortCode } from './short-code.ts';
import { solo } from './solo.ts';
import { sudokuMaker } from './sudokumaker.ts';
import { sudokuPad } from './sudokupad.ts';
import { sudokuWiki } from './sudokuwiki.ts';

/** Every notation. The first that claims an input has it, so the two that take any link come last. */
export const NOTATIONS: readonly Notation[] = [
  deduce,
  sudokuMaker,
  fpuzzles,
  sudokuPad,
  iss,
  ipuz,
  numberedKiller,
  solo,
  sudokuWiki,
  colouredKiller,
  pointedKiller,
  hodoku,
  openSudoku,
  shortCode,
  closedLink,
  plainLink,
];
