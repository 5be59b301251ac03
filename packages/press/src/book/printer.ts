// What KDP, a print-on-demand service, asks of a paperback. docs/books.md names the sources. Lengths are in points.
import { counted } from '@deduce/core';
import type { Finest } from '../grid.ts';
import { INCH, type Paper } from './paper.ts';

export const FINEST_IN_BOOK: Finest = { line: 0.75, type: 7 };
export const BLEED = INCH / 8;
/** A spine may have text from so many pages, and then at this distance from each fold. */
export const SPINE_TEXT = { pages: 79, clearance: INCH / 16 };
/** What each page adds to the spine. */
export const STOCKS = { white: 0.002252 * INCH, cream: 0.0025 * INCH };

const [LEAST_PAGES, MOST_PAGES] = [24, 828];
/** In inches. A4 is the tallest. */
const TRIM = { width: [4, 8.5], height: [6, 11.69] };
/** The inside margin is 3/8 inch, and grows by an eighth beyond each of these counts of pages. */
const MARGIN_STEPS = [150, 300, 500, 700];

export function leastInsideMargin(pageCount: number): number {
  return ((3 + MARGIN_STEPS.filter((step) => pageCount > step).length) * INCH) / 8;
}

/** Rounded down, so that what falls short of a limit never reads as the limit. */
function shown(number: number, places: number): number {
  return Math.floor(number * 10 ** places + 1e-6) / 10 ** places;
}

/** A sentence for each limit that a book breaks. No option can thin its lines, or narrow its other margins. */
export function brokenLimits(paper: Paper, pageCount: number, insideMargin: number, smallestType: number): string[] {
  const [pages, least] = [counted(pageCount, 'page'), leastInsideMargin(pageCount)];
  const [width, height] = [shown(paper.width / INCH, 2), shown(paper.height / INCH, 2)];
  const isWithin = (inches: number, [from, to]: number[]): boolean => inches >= from && inches <= to;
  return [
    !(isWithin(width, TRIM.width) && isWithin(height, TRIM.height)) &&
      `the paper is ${width} by ${height} inches, and Amazon KDP prints ${TRIM.width.join(' to ')} by ${TRIM.height.join(' to ')}`,
    pageCount < LEAST_PAGES && `the book has ${pages}, and Amazon KDP prints no fewer than ${LEAST_PAGES}`,
    pageCount > MOST_PAGES && `the book has ${pages}, and Amazon KDP prints no more than ${MOST_PAGES}`,
    insideMargin < least &&
      `the inside margin is ${shown(insideMargin / INCH, 3)} inch, and Amazon KDP asks for ${least / INCH} at ${pages}; widen the gutter`,
    smallestType < FINEST_IN_BOOK.type &&
      `some grids have type of ${shown(smallestType, 1)} points, and Amazon KDP asks for ${FINEST_IN_BOOK.type}; put fewer on a page, or choose larger paper`,
  ].filter((sentence) => sentence !== false);
}
