import type { Reading } from '../entry.ts';
import type { Kind } from './kinds.ts';
import type * as Libraries from './libraries.ts';
import type { ReadOptions } from './options.ts';

/** A grid, or something that was meant as one. It may yet turn out to be a solution or a map. */
export interface Find {
  line: number;
  reading: Reading;
  /** On one line, in several rows, or a value of a record, which has already met its solution. */
  form: 'line' | 'rows' | 'value';
  /** The variable or the title that it stands under. */
  name?: string;
  label?: string;
  /** What its headings and fields say of its rules. They are applied last, when a jigsaw has its map. */
  kinds?: Kind[];
  /** The words or the field beside it that were not read. */
  unread?: string;
  /** A problem that counts only where puzzles are expected, as a line of stray digits does. */
  isStray?: boolean;
  /** Whether it stands where only a puzzle would: alone on its lines, or in the puzzle's field. */
  isMeant?: boolean;
  /** Whether a map has given it its regions. */
  isMapped?: boolean;
  /** Whether a record has given it its line. */
  isOfRecord?: boolean;
  /** The texts of a drawn grid's cells. */
  cells?: readonly string[];
  /** Whether it is in Simple Sudoku's frame, where it may be the state of the puzzle before it. */
  isFramed?: boolean;
}

/** Whether a find may as well be some other numbers. */
export function isWeak({ isStray, isMeant, reading }: Find): boolean {
  return isStray === true || (reading.doubt?.kind === 'numbers' && isMeant !== true);
}

/** Where a reader sends what it finds. */
export interface Sink {
  add(find: Find): void;
  /** The last find, unless it has become an entry. */
  last(): Find | undefined;
  /** Counts lines that gave nothing. `unread` names them, if they may say something of the puzzles. */
  passOver(first: number, lines: number, unread?: string): void;
  /** Tells the user of a choice. */
  note(line: number, message: string): void;
}

export interface Line {
  text: string;
  line: number;
}

/** Reads an input of one kind. */
export interface Document {
  /** Takes a line without its end, or a piece of a long one, of which more follows if `goesOn`. */
  take(text: string, line: number, goesOn: boolean): void;
  end(): void;
}

/** What every part of the reader of one input shares. */
export interface Context {
  options: ReadOptions;
  /** They are there by the time that a quote, a tag or a byte outside ASCII is read. */
  libraries?: typeof Libraries;
  /** Reads a string, an element or a field as a text of its own. All that it finds is at this line. */
  readValue(text: string, line: number): Find[];
}
