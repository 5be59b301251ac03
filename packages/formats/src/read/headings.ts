import type { Find } from './find.ts';
import { labelOfName, nameIn, SOLVED_NAME } from './names.ts';
import { variantsInTitle } from './variants.ts';

/** The headers of an .sdk file give its author, date and so on. Tags, statements and heads of columns say nothing of the puzzle. */
const NO_NAME = /^#[A-Z!]|^\s*(?:[<\\`]|\[\/?[a-z]+\]\s*$)|[;{}]\s*$|\w\(|(?:[;,\t|][^;,\t|]*){4}/;
/** "Killer Sudoku 4" names one puzzle, and "Grid 02" does not end the heading above it. */
const NUMBERED = /(?<!\d)\d{1,3}\W{0,3}$/;
/** The head of a jigsaw's map is part of the puzzle above it. */
const MAP_TITLE = /^\W*(?:regions?|map|layout|shapes?|region map)\W*$/i;
const CLASSIC = /\b(?:classic|standard|normal|regular)\b/i;
/** A longer line is prose. */
const MAX_TITLE = 80;

/** What the titles of an input say of the grids below them: a name for the next, and a variant for all that they head. */
export class Headings {
  private name: string | undefined;
  private variant: { names: string[]; isForOne: boolean; isUsed: boolean } | undefined;
  /** The last find, if it is on one line and has its label from a title. */
  private titled: Find | undefined;

  isIdle(): boolean {
    return this.name === undefined && this.variant === undefined;
  }

  take(text: string): void {
    if (text.length < MAX_TITLE && MAP_TITLE.test(text)) return;
    const name =
      text.length <= MAX_TITLE && (!NO_NAME.test(text) || (text.includes('<') && SOLVED_NAME.test(text)))
        ? nameIn(text.replace(/<[^<>]*>/g, ''))
        : undefined;
    // `title: Easy` outranks the `cells:` below it, and a count of puzzles is no name.
    if (name !== undefined && /\D/.test(name) && (this.name === undefined || labelOfName(name) !== undefined))
      this.name = name;
    this.titled = undefined;
    const names = [text, name ?? ''].flatMap(variantsInTitle);
    const isNumbered = name !== undefined && NUMBERED.test(name);
    if (names.length > 0) this.variant = { names, isForOne: isNumbered, isUsed: false };
    else if (name !== undefined && (CLASSIC.test(name) || (this.variant?.isUsed === true && !isNumbered)))
      this.variant = undefined;
  }

  cover(find: Find): void {
    const { name, variant, titled } = this;
    this.name = this.titled = undefined;
    // A title above a list of puzzles is not the first one's own.
    if (titled !== undefined && find.form === 'line' && find.line === titled.line + 1 && find.name === undefined)
      titled.label = undefined;
    if (name !== undefined && find.name === undefined) {
      find.name = name;
      if (find.label === undefined && find.form !== 'drawn') this.titled = find;
      find.label ??= labelOfName(name);
    }
    if (variant === undefined) return;
    find.variants = variant.names;
    variant.isUsed = true;
    if (variant.isForOne) this.variant = undefined;
  }
}
