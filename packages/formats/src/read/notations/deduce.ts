import { isClassic, parseSetup, startPosition } from '@deduce/core/sudoku';
import { malformed, puzzle, type Reading, stated } from '../../entry.ts';
import { parseLink } from '../../link.ts';
import { printable } from '../../printable.ts';
import type { Notation } from './notation.ts';

/** The start of our line or its end. Either claims the text, so that a damaged one never passes for a classic puzzle. */
const SETUP =
  /sudoku\d{1,3}(?:\/|%2F) ?(?:[a-z-]{1,20}(?::|%3A)|anti-k|windoku|non-c|negative-|disjoint-g|global-e)|^sudoku\d{1,3}\/(?:[a-z-]{3,20}(?=\/)|[a-z-]{0,20}\/?$)|givens(?::|%3A)\w{4,16}-|^[givens]{0,5}:\w{4,16}-\w{4}/i;
/** Only givens show where a line ends. Without them it claims all up to a solution, a quote, a tab or a comment. */
const REST = /[\w%.:/-]*(?:(?<!givens(?::|%3A)[\w%.:-]*)(?:(?![ ,;|]{1,3}[\dA-G]{16})[^"'`\t\n#]|["'`#](?=\w))*)?/;

function readSetup(setup: string): Reading {
  if (!/^sudoku\d+\//.test(setup)) return malformed('a line with "givens:" must start with its size, as in "sudoku9/"');
  const parsed = parseSetup(setup.trimEnd().replace(/[.:]$/, ''));
  const reading = parsed.ok ? stated(startPosition(parsed.value)) : malformed(printable(parsed.error, 200));
  return { ...reading, hasGivens: setup.includes('/givens:') };
}

/**
 * Our line may leave out its givens, so one that is cut after a rule looks whole. It shows only where a file of lines
 * with givens stops without a line break. This gives such a last line the slash by which it reads as cut short.
 */
export function markedIfCut(text: string): string {
  return /^sudoku\d+\/(?!.*givens:)/.test(text.split(/[^\w%.:/-]/).at(-1)!) ? `${text}/` : text;
}

function readLink(link: string): Reading {
  const position = parseLink(link);
  if (!position.ok) return malformed(position.error);
  const { variant } = position.value;
  return isClassic(variant) && variant.about === undefined ? puzzle(position.value) : stated(position.value);
}

/** Our own line, `sudoku6/diagonal:rising/givens:...`, and the links of the web app. */
export const deduce: Notation = {
  inText: { pattern: new RegExp(`(?:${SETUP.source})${REST.source}`, 'i'), read: readSetup },
  inLink: {
    pattern: new RegExp(
      String.raw`#/(?:sudoku|analyse)/?\?(?:[pv]=(?![$<{]|\.{3}$|$)|.{0,999}[\d.]{20})|${SETUP.source}`,
      'i',
    ),
    read: readLink,
  },
};
