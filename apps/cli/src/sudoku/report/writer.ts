import type { Grid, Position } from '@deduce/core/sudoku';
import { onlySolution } from '@deduce/engine/sudoku';
import { type Format, type FormatName, FORMATS, refusalOf } from '@deduce/formats';
import type { Problem } from './outcome.ts';

// Commands load these through this file. The package's own entry would bring every library of the reader with it.
export { FORMATS, losses, NAMED_RULES } from '@deduce/formats';

/** A format as a command streams it. */
export interface Writer {
  /** What a `Report` needs to know of it. */
  layout: { frame: Format; isOneLine: boolean };
  /** Why it cannot hold a puzzle, if it cannot. */
  problems(position: Position): Problem[];
  /** A link carries the only solution, or else the `stated` one. */
  position(position: Position, stated?: Grid): string;
}

export function writerOf(name: FormatName, baseUrl?: string): Writer {
  const format: Format = FORMATS[name];
  return {
    layout: { frame: format, isOneLine: format.separator === '' && format.footer === '' },
    problems(position: Position): Problem[] {
      const message = refusalOf(position, name);
      return message === undefined ? [] : [{ word: 'unsupported', message }];
    },
    position: (position, stated) =>
      format.record(position, { baseUrl, solve: (puzzle) => onlySolution(puzzle) ?? stated }),
  };
}
