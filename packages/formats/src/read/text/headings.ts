import { addKinds, type Draft } from '../draft.ts';
import { isDoubt, type Kind, kindsInHeading, kindsInLabel } from '../kinds.ts';
import { labelOfName, MAP_NAME, nameIn, SOLVED_WORD } from '../names.ts';

/** The headers of an .sdk file give its author, date and so on. Tags, statements and heads of columns name no puzzle. */
const NO_NAME = /^#[A-Z!]|^\s*(?:[<\\`]|\[\/?[a-z]+\]\s*$)|[;{}]\s*$|\w\(|(?:[;,\t|][^;,\t|]*){4}/;
/** "Killer Sudoku 4" names one puzzle, and "Grid 02" does not end the heading above it. */
const NUMBERED = /(?<!\d)\d{1,3}\W{0,3}$/;
const CLASSIC = /\b(?:classic|standard|normal|regular)\b/i;
/** A longer line is prose. */
const MAX_TITLE = 80;

/** What the titles of a text say of the grids below them: a name for the next, and a kind for all that they head. */
export class Headings {
  private name: string | undefined;
  private heading: { kinds: Kind[]; isForOne: boolean; isUsed: boolean; hasSubtitles?: boolean } | undefined;

  isIdle(): boolean {
    return this.name === undefined && this.heading === undefined;
  }

  /** Whether a heading has named a kind. */
  isSet(): boolean {
    return this.heading !== undefined;
  }

  forgetName(): void {
    this.name = undefined;
  }

  /** Takes a line of words or a comment, with any kinds that it states as a field. */
  take(text: string, stated: Kind[] = []): void {
    if (MAP_NAME.test(text.slice(0, MAX_TITLE))) return;
    const isName = text.length <= MAX_TITLE && (!NO_NAME.test(text) || (text.includes('<') && SOLVED_WORD.test(text)));
    const name = isName ? nameIn(text.replace(/<[^<>]*>/g, '')) : undefined;
    // `title: Easy` outranks the `cells:` below it, and a count of puzzles is no name.
    if (name !== undefined && /\D/.test(name) && (this.name === undefined || labelOfName(name) !== undefined))
      this.name = name;
    // A program's comments and variables are no headings, but may plainly name a variant.
    const isHeading = name !== undefined && !/^\s*(?:\/[/*]|\*\s)|=/.test(text);
    const named = isHeading ? kindsInHeading(name) : kindsInLabel(name ?? text.replace(/^#[A-Z](?=[A-Z ])/, ''));
    const kinds = [...stated, ...named.filter((kind) => stated.length === 0 || typeof kind === 'string')];
    const isNumbered = name !== undefined && NUMBERED.test(name) && stated.length === 0;
    const earlier = this.heading?.isUsed === false ? this.heading.kinds : [];
    if (kinds.length > 0)
      this.heading = { kinds: [...earlier.slice(0, 9), ...kinds], isForOne: isNumbered, isUsed: false };
    else if (name !== undefined && this.endsHeading(name, isNumbered)) this.heading = undefined;
    else if (name !== undefined && this.heading?.isUsed === false) this.heading.hasSubtitles ||= !isNumbered;
  }

  cover(draft: Draft): void {
    const { name, heading } = this;
    this.name = undefined;
    draft.name ??= name;
    draft.label ??= labelOfName(draft.name);
    if (heading === undefined) return;
    addKinds(draft, heading.kinds);
    heading.isUsed = true;
    if (heading.isForOne || heading.kinds.every((kind) => isDoubt(kind) && kind.isDispelled)) this.heading = undefined;
  }

  /** A title ends the heading above it, unless that has subtitles, or this only gives a number, a level or a solution. */
  private endsHeading(name: string, isNumbered: boolean): boolean {
    const isPart = isNumbered || SOLVED_WORD.test(name) || /^(?:easy|medium|hard|expert)\b/i.test(name);
    const isSubtitle = isPart || (this.heading?.hasSubtitles === true && !/sudoku/i.test(name));
    return this.heading?.isUsed === true ? CLASSIC.test(name) || !isSubtitle : CLASSIC.test(name) && name.length < 20;
  }
}
