import { clueCount, isWon, score, type SudokuMove, type SudokuState } from '@deduce/core/sudoku';
import type { Listing } from '../games/listing.ts';
import type { GameResult } from '../storage/results.ts';
import { capitalised, counted } from '../ui/words.ts';
import { draftKind } from './draft-kind.ts';
import { LEVELS, type SudokuExtra, sudokuKind } from './kind.ts';
import { Thumbnail } from './Thumbnail.tsx';

/** A puzzle with less than a third of its cells to fill is the end of a game. Of format 1, only the time is known. */
function isTimed({ setup, elapsed }: GameResult): boolean {
  return typeof setup === 'string' ? setup.replaceAll(/\d/g, '').length >= setup.length / 3 : elapsed >= 1000;
}

export const sudokuListing: Listing<string, SudokuState, SudokuMove, SudokuExtra> = {
  kind: sudokuKind,
  path: '/sudoku',
  groups: LEVELS,
  summary: ({ grid }, { extra }) => ({
    name: capitalised(extra.level ?? 'unrated'),
    progress: isWon(grid) ? 'Won' : `${score(grid).blank} blank`,
  }),
  thumbnail: ({ givens, grid }) => <Thumbnail givens={givens} grid={grid} />,
  isTimed,
};

export const draftListing: Listing<string, SudokuState, SudokuMove, object> = {
  kind: draftKind,
  path: '/sudoku/edit',
  groups: [],
  summary: ({ grid }) => ({ name: 'Draft', progress: counted(clueCount(grid), 'given') }),
  thumbnail: ({ grid }) => <Thumbnail givens={grid} />,
};
