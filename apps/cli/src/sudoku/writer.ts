import { type Grid, type Position, startPosition } from '@deduce/core/sudoku';
import { type Format, type FormatName, FORMATS } from '@deduce/formats';

/** A format as a command streams it. */
export interface Writer {
  frame: Format;
  isOneLine: boolean;
  position(position: Position): string;
  /** Writes a grid that has only givens. */
  grid(grid: Grid): string;
}

export function writerOf(name: FormatName, baseUrl?: string): Writer {
  const format: Format = FORMATS[name];
  const { struck } = startPosition(new Uint8Array(0));
  const position = (written: Position): string => format.record(written, { baseUrl });
  return {
    frame: format,
    isOneLine: format.separator === '' && format.footer === '',
    position,
    grid: (grid) => position({ givens: grid, grid, struck }),
  };
}
