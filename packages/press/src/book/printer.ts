// What KDP, a print-on-demand service, asks of a paperback. docs/books.md names the sources. Lengths are in points.
import { counted } from '@deduce/core';
import type { Finest } from '../grid.ts';
import { INCH } from './paper.ts';

export const FINEST_IN_BOOK: Finest = { line: 0.75, type: 7 };
export const BLEED = INCH / 8;
/** A spine may have text from so many pages, and then at this distance from each fold. */
export const SPINE_TEXT = { pages: 79, clearance: INCH / 16 };
/** What each page adds to the spine. */
export const STOCKS = { white: 0.002252 * INCH, cream: 0.0025 * INCH };

const [LEAST_PAGES, MOST_PAGES] = [24, 828];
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
export function brokenLimits(pageCount: number, insideMargin: number, smallestType: number): string[] {
  const [pages, least] = [counted(pageCount, 'page'), leastInsideMargin(pageCount)];
  return [
    pageCount < LEAST_PAGES && `the book has ${pages}, and KDP prints no fewer than ${LEAST_PAGES}`,
    pageCount > MOST_PAGES && `the book has ${pages}, and KDP prints no more than ${MOST_PAGES}`,
    insideMargin < least &&
      `the inside margin is ${shown(insideMargin / INCH, 3)} inch, and KDP asks for ${least / INCH} at ${pages}; widen the gutter`,
    smallestType < FINEST_IN_BOOK.type &&
      `some grids have type of ${shown(smallestType, 1)} points, and KDP asks for ${FINEST_IN_BOOK.type}; put fewer on a page, or choose larger paper`,
  ].filter((sentence) => sentence !== false);
}
