import type { Reading } from '../../entry.ts';
import { readIss } from '../../iss/parse.ts';
import { FLAGS } from '../../iss/types.ts';
import { unescaped } from '../../link.ts';
import type { Notation } from './notation.ts';

const BARE_ITEMS = [...Object.values(FLAGS), 'StrictKropki', 'GlobalMod', 'NoBoxes'].join('|');
/** The notation shows by its first items, at the latest where one has an argument. */
export const ISS_START = new RegExp(
  String.raw`(?:\.{1,3}[A-Z][A-Za-z]{0,30}){1,20}\.{0,3}~|\.{1,3}(?:~[Rr]\w[Cc]\w_|(?:${BARE_ITEMS})\b)`,
);
/** All that follows is claimed too, so that a damaged item is never left out. */
const REST = '[^\\s"\'`,;<>|)]*';
const IN_LINK = /Interactive-Sudoku-Solver\S{0,99}?[?&]q=/i;

function readLink(link: string): Reading {
  return readIss(unescaped(link.split(IN_LINK)[1].split(/[&#]/)[0].replaceAll('+', ' ')));
}

/** The notation of Interactive Sudoku Solver, alone or in a link. */
export const iss: Notation = {
  inText: {
    pattern: new RegExp(String.raw`(?<![\w.~/])(?:${ISS_START.source})${REST}(?:[ \t]{1,9}\.[A-Z~]${REST})*`),
    read: readIss,
  },
  inLink: { pattern: IN_LINK, read: readLink },
};
