import type { Reading } from '../entry.ts';

/** A grid that a layout has come upon, or something that was meant as one. It may yet turn out to be a solution. */
export interface Find {
  line: number;
  reading: Reading;
  /** On a line of its own, drawn in rows, or a value in a list, a record or a table. */
  form: 'line' | 'drawn' | 'value';
  /** The key, column, element, variable or title that it stands under. */
  name?: string;
  label?: string;
  /** The variants that its headings name. They are applied last, when a jigsaw has its map. */
  variants?: string[];
  /** A problem that counts only if the input has a grid, as `"board": null` does. */
  isDoubtful?: boolean;
  /** Whether a map has given it its regions. */
  isMapped?: boolean;
  /** Whether a record around it has closed, and so has given it its line and label. */
  isOfRecord?: boolean;
}

/** Where the layouts send what they find. */
export interface Sink {
  add(find: Find): void;
  /** A line of words, which may name what follows. */
  title(text: string): void;
  /** Tells the user of a choice. */
  note(line: number, message: string): void;
}

/** Reads the text of a string, an element or a field as an input of its own. Lines count from 0. */
export type ReadText = (text: string) => Find[];
