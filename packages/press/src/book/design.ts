import type { Box } from '../drawing.ts';
import { type Finest, FINEST_ON_SHEET } from '../grid.ts';
import { Pen } from '../type/pen.ts';
import type { Typeface } from '../type/typeface.ts';
import { INCH, type Paper } from './paper.ts';
import { FINEST_IN_BOOK, leastInsideMargin } from './printer.ts';

/** What a book is to be. With only `paper`, it is plain sheets of puzzles. */
export interface BookOptions {
  paper: Paper;
  /** Any of these five makes a bound book, with a title page, contents and rules. */
  title?: string;
  subtitle?: string;
  author?: string;
  /** Lines for the back of the title page, such as the copyright and the ISBN. */
  imprint?: string;
  /** The author's own pages, as plain text. */
  introduction?: string;
  /** Points added to the margin at the spine. In a book, by default, it grows with the count of pages. */
  gutter?: number;
  /** By default, as many as leave room to write. A page has fewer than this if so many cannot be read. */
  perPage?: number;
  solutions?: boolean;
  /** By default, as many as can be read. */
  solutionsPerPage?: number;
  largePrint?: boolean;
}

const BOUND_GUTTER = INCH / 4;
/** A book's inside margin is so much wider than the least that a printer accepts. */
const GUTTER_SPARE = INCH / 8;
/** The least sizes of the words beside a grid, and of its digits. */
const LEAST = {
  sheet: { words: 5, digits: 3.5 },
  book: { words: FINEST_IN_BOOK.type, digits: 3.5 },
  large: { words: 16, digits: 16 },
};

/** Sizes of type, and the least sides of a cell and of a grid with its heading, in points. */
const USUAL = { caption: 11, note: 8.5, body: 11, heading: 22, puzzleCell: 24, solutionCell: 13, side: 90 };
/** Large print starts at 16 points, and these cells hold digits of 18 and more. */
const LARGE = { caption: 18, note: 16, body: 16, heading: 28, puzzleCell: 40, solutionCell: 24.5, side: 160 };

/** The measurements that all the pages of a book share. */
export class Design {
  readonly paper: Paper;
  readonly typeface: Typeface;
  readonly sizes: typeof USUAL;
  readonly finest: Finest;
  readonly least: typeof LEAST.sheet;
  readonly insideMargin: number;
  readonly isLarge: boolean;
  readonly isBound: boolean;
  readonly hasHeads: boolean;
  /** The room between the margins, less that of the running head and the page number. */
  readonly width: number;
  readonly height: number;
  /** For those two, and their baselines. */
  readonly marginPen: Pen;
  readonly headLine: number;
  readonly footLine: number;
  private readonly margin: number;
  private readonly gutter: number;
  private readonly top: number;

  /** The gutter suits a book of up to `pageCount` pages. */
  constructor(options: BookOptions, hasSections: boolean, typeface: Typeface, pageCount: number) {
    const { paper, title, subtitle, author, imprint, introduction } = options;
    this.paper = paper;
    this.typeface = typeface;
    this.isLarge = options.largePrint === true;
    this.sizes = this.isLarge ? LARGE : USUAL;
    this.isBound = (title ?? subtitle ?? author ?? imprint ?? introduction) !== undefined;
    this.finest = this.isBound ? FINEST_IN_BOOK : FINEST_ON_SHEET;
    this.least = this.isLarge ? LEAST.large : this.isBound ? LEAST.book : LEAST.sheet;
    this.hasHeads = this.isBound || hasSections;
    // Printers ask that a book's ink stay half an inch from the trim. Only a pocket book cannot spare that.
    const shortSide = Math.min(paper.width, paper.height);
    this.margin = shortSide < 5 * INCH ? 27 : shortSide < 8 * INCH || this.isBound ? 36 : 48;
    const gutter = Math.max(BOUND_GUTTER, leastInsideMargin(pageCount) + GUTTER_SPARE - this.margin);
    this.gutter = options.gutter ?? (this.isBound ? gutter : 0);
    this.insideMargin = this.margin + this.gutter;
    this.marginPen = new Pen(typeface.regular, Math.max(9, this.sizes.note));
    const { size } = this.marginPen;
    this.headLine = this.margin + 0.8 * size;
    this.footLine = paper.height - (this.hasHeads ? this.margin + 0.2 * size : Math.max(20, this.margin / 2));
    this.top = this.hasHeads ? this.headLine + 0.5 * size + 12 : this.margin;
    this.width = paper.width - 2 * this.margin - this.gutter;
    this.height = Math.min(paper.height - this.margin, this.footLine - size - 8) - this.top;
  }

  /** The room on a page. An odd one is on the right, and has the spine at its left. */
  boxOn(pageNumber: number): Box {
    const left = this.margin + (pageNumber % 2 === 1 ? this.gutter : 0);
    return { left, top: this.top, width: this.width, height: this.height };
  }

  regular(size: number): Pen {
    return new Pen(this.typeface.regular, size);
  }

  bold(size: number): Pen {
    return new Pen(this.typeface.bold, size);
  }
}
