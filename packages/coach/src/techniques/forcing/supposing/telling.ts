// What a reader knows at some line of a case, and the clauses that remind them of it.
import { type Candidate, type Cell, type DigitSet, digitsOf } from '@deduce/core/sudoku';
import { firstDigit, size } from '../../../board/bits.ts';
import { agree, digitList, list, type Phrases } from '../../../words/phrases.ts';
import { type Claim, claimed, type Link } from '../../../words/statement.ts';
import { isSingle, type Loss } from '../laws/law.ts';

/** A cell with up to this many digits is told by those, and not by those that it lacks. */
const MOST_LISTED = 4;

export function candidatesIn(losses: readonly Loss[]): Candidate[] {
  return losses.flatMap(({ cell, digits }) => digitsOf(digits).map((digit) => ({ cell, digit })));
}

/** Clauses that may have an `and` or a comma in them. */
export function joined(clauses: readonly string[]): string {
  if (clauses.length < 2 || !clauses.some((clause) => /,| and | or /.test(clause))) return list(clauses);
  return `${clauses.slice(0, -1).join(', ')}, and ${clauses.at(-1)}`;
}

/** Some clauses, and what they draw. */
export interface Told {
  clauses: string[];
  claims: Claim[];
  links: Link[];
}

export class Telling {
  readonly phrases: Phrases;
  /** The board's digits, and those that are left by what has been said. */
  readonly base: readonly DigitSet[];
  readonly known: DigitSet[];
  /** The cells that the last statement came to. */
  latest: readonly Cell[] = [];
  /** For each cell, the placed digits that it sees. They are said only where they are needed. */
  private readonly sights: Candidate[][];
  /** The rules that the proof has spelt out, in any of its cases. */
  private readonly sentences: Set<string>;

  constructor(phrases: Phrases, base: readonly DigitSet[], outer?: Telling) {
    this.phrases = phrases;
    this.base = base;
    this.known = [...(outer?.known ?? base)];
    this.sentences = outer?.sentences ?? new Set();
    this.sights = base.map((_, cell) => [...(outer?.sights[cell] ?? [])]);
  }

  /** The telling of a case within this one. */
  enter(): Telling {
    return new Telling(this.phrases, this.base, this);
  }

  /** Whether this is the first time that the proof needs a rule's sentence. */
  isNew(sentence: string): boolean {
    return !this.sentences.has(sentence) && Boolean(this.sentences.add(sentence));
  }

  /** Notes that the digit of a cell leaves some peers. */
  spread(cell: Cell, losses: readonly Loss[]): void {
    for (const loss of losses) this.sights[loss.cell].push({ cell, digit: firstDigit(loss.digits) });
  }

  /** Those of some cells that are blank on the board. */
  blanks(cells: readonly Cell[]): Cell[] {
    return cells.filter((cell) => !isSingle(this.base[cell]));
  }

  /** The candidates that some cells still have. */
  marks(cells: readonly Cell[], digits: DigitSet = ~0): Candidate[] {
    return candidatesIn(this.blanks(cells).map((cell) => ({ cell, digits: this.known[cell] & digits })));
  }

  /** `r1c2 and r1c3 are 4 or 5`: what is said of each cell, with those of which the same is said together. */
  private grouped(cells: readonly Cell[], verbs: [string, string], say: (cell: Cell) => string): string[] {
    return [...new Set(cells.map(say))].map((words) => {
      const alike = cells.filter((cell) => say(cell) === words);
      return `${this.phrases.cellList(alike)} ${agree(alike, ...verbs)} ${words}`;
    });
  }

  /** What some cells can be or, if that is long and not asked for, which of their earlier digits they cannot. */
  states(cells: readonly Cell[], isAsked?: (cell: Cell) => boolean, before: readonly DigitSet[] = this.base): string[] {
    return this.grouped(cells, ['is', 'are'], (cell) => {
      const [left, gone] = [this.known[cell], before[cell] & ~this.known[cell]];
      const isListed = gone === 0 || isAsked?.(cell) === true || size(left) <= Math.max(MOST_LISTED, size(gone));
      return isListed && left !== 0 ? digitList(left, 'or') : `not ${digitList(gone, 'or')}`;
    });
  }

  /** `r1c2 is not 5`. */
  denials(losses: readonly Loss[]): string[] {
    const lostBy = (cell: Cell): DigitSet =>
      losses.reduce((all, each) => (each.cell === cell ? all | each.digits : all), 0);
    const cells = [...new Set(losses.map(({ cell }) => cell))].sort((a, b) => a - b);
    return this.grouped(cells, ['is', 'are'], (cell) => `not ${digitList(lostBy(cell), 'or')}`);
  }

  /** Says those of some premises that have not been said: `r1c4 sees the 5 in r3c4`. */
  sightings(premises: readonly Loss[]): Told {
    const links = candidatesIn(premises.map(({ cell, digits }) => ({ cell, digits: digits & this.known[cell] }))).map(
      (to): Link => ({ from: this.sights[to.cell].find(({ digit }) => digit === to.digit)!, to, strong: false }),
    );
    for (const { cell, digits } of premises) this.known[cell] &= ~digits;
    const cells = [...new Set(links.map(({ to }) => to.cell))].sort((a, b) => a - b);
    const seenBy = (cell: Cell): string =>
      list(
        links
          .filter(({ to }) => to.cell === cell)
          .sort((a, b) => a.to.digit - b.to.digit)
          .map(({ from }) => `the ${digitList(1 << (from.digit - 1))} in ${this.phrases.cellName(from.cell)}`),
      );
    const claims = claimed(candidatesIn(premises), false);
    return { clauses: this.grouped(cells, ['sees', 'see'], seenBy), claims, links };
  }

  /** Reminds the reader of some premises, whether they were said before or not. */
  recall(premises: readonly Loss[]): Told {
    const said = premises
      .map(({ cell, digits }) => ({ cell, digits: digits & ~this.known[cell] }))
      .filter(({ digits }) => digits !== 0);
    const isFilled = ({ cell }: Loss): boolean => size(this.known[cell]) === 1;
    const filled = [...new Set(said.filter(isFilled).map(({ cell }) => cell))].sort((a, b) => a - b);
    const clauses = [...this.states(filled), ...this.denials(said.filter((each) => !isFilled(each)))];
    const told = this.sightings(premises);
    return { ...told, clauses: [...clauses, ...told.clauses] };
  }

  /** Takes some digits away, and says what their cells are then. */
  lose(losses: readonly Loss[]): Told {
    const before = [...this.known];
    for (const { cell, digits } of losses) this.known[cell] &= ~digits;
    const cells = losses.map(({ cell }) => cell).sort((a, b) => a - b);
    const trues = this.marks(cells.filter((cell) => isSingle(this.known[cell])));
    const falses = candidatesIn(cells.map((cell) => ({ cell, digits: before[cell] & ~this.known[cell] })));
    const claims = [...claimed(trues, true), ...claimed(falses, false)];
    return { clauses: this.states(cells, undefined, before), claims, links: [] };
  }
}
