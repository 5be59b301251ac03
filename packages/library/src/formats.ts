import type { PuzzleLike } from '@deduce/core/sudoku';
import { onlySolution } from '@deduce/engine/sudoku';
import { type FormatName, type WriteOptions, writePuzzles as write } from '@deduce/formats';

export {
  type Batch,
  createReader,
  type Entry,
  entryAt,
  type Format,
  type FormatName,
  losses,
  type Part,
  type Problem,
  type Puzzle,
  type Reader,
  readInput,
  readPuzzles,
  refusalOf,
} from '@deduce/formats';

/** The whole text of a file that holds these puzzles. Throws if the format cannot hold one. A link for another site carries the solution. */
export function writePuzzles(puzzles: readonly PuzzleLike[], name: FormatName, options: WriteOptions = {}): string {
  return write(puzzles, name, { solve: onlySolution, ...options });
}
