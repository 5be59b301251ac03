import { malformed, type Reading } from '../entry.ts';
import type { Kind } from './kinds.ts';
import type * as Libraries from './libraries.ts';
import type { ReadOptions } from './options.ts';

/** An entry in the making: a grid, or a failure to read one. It may yet turn out to be a solution, a map or nothing. */
export interface Draft {
  line: number;
  reading: Reading;
  /** On one line, in several rows, or a value of a record, which has already met its solution. */
  form: 'line' | 'rows' | 'value';
  /**
   * `strong`: it stands where only a puzzle would, alone on its lines or in the puzzle's field. `weak`: it may as well be
   * some other numbers, and is a failure only in an input that has puzzles.
   */
  evidence?: 'strong' | 'weak';
  /** The variable or the title that it stands under. */
  name?: string;
  label?: string;
  /** What its headings and fields say of its rules. They are applied last, when a jigsaw has its map. */
  kinds?: Kind[];
  /** The words or the field beside it that were not read. */
  unread?: string;
  /** Whether a record has given it its line and its label, which the records around that one leave alone. */
  isOfRecord?: boolean;
  /** For a saved game's further grids: the texts of its cells, and whether it is in Simple Sudoku's frame. */
  drawing?: { cells: readonly string[]; isFramed: boolean };
}

/** Whether a draft may as well be some other numbers. */
export function isWeak({ evidence, reading }: Draft): boolean {
  return evidence === 'weak' || (reading.unsure?.kind === 'numbers' && evidence !== 'strong');
}

/** A copy with some fields changed. Later stages add more, which V8 does slowly to a copy that a spread has made. */
export function changed(draft: Draft, fields: Partial<Draft>): Draft {
  return Object.assign({}, draft, fields);
}

/** A draft that stands where only a puzzle would. If it is in rows, they settle its size. */
export function strong(draft: Draft): Draft {
  const isSized = draft.form === 'rows' && draft.reading.unsure !== undefined;
  const reading = isSized ? { ...draft.reading, unsure: undefined } : draft.reading;
  return changed(draft, { evidence: 'strong', reading });
}

/** A failure that belongs to no other grid. */
export function failureAt(line: number, message: string, evidence?: 'weak'): Draft {
  return { line, reading: malformed(message), form: 'value', evidence };
}

export function addKinds(draft: Draft, kinds: readonly Kind[]): void {
  // The first few decide, and a long list of cages has one for each line.
  if (kinds.length > 0) draft.kinds = [...(draft.kinds ?? []).slice(0, 9), ...kinds];
}

/** Where a reader sends what it finds. */
export interface Output {
  add(draft: Draft): void;
  /** The last draft, unless it has become an entry. */
  last(): Draft | undefined;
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
  readValue(text: string, line: number): Draft[];
}
