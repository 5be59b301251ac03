import { capitalised, counted } from '@deduce/core';
import { clueCount, score, sightOf, type SudokuMove, type SudokuState } from '@deduce/core/sudoku';
import type { Listing } from '../../games/listing.ts';
import type { GameResult } from '../../storage/results.ts';
import { draftKind } from './draft-kind.ts';
import type { DraftMove } from '../editor/rules.ts';
import { LEVELS, type SudokuExtra, sudokuKind } from './kind.ts';
import { gradeOf, kindName } from './naming.ts';
import { Thumbnail } from './Thumbnail.tsx';

/** A puzzle with less than a third of its cells to fill is the end of a game. Of format 1, only the time is known. */
function isTimed({ setup, elapsed }: GameResult): boolean {
  if (typeof setup !== 'string') return elapsed >= 1000;
  const cells = setup.replace(/.*givens:|-/g, '');
  return cells.replace(/[^.0]/g, '').length >= cells.length / 3;
}

export const sudokuListing: Listing<string, SudokuState, SudokuMove, SudokuExtra> = {
  kind: sudokuKind,
  path: '/sudoku',
  groups: LEVELS,
  summary(state, { extra }) {
    const sight = sightOf(state);
    const { variant } = sight;
    const { blank } = score(sight);
    return {
      name: variant.about?.title ?? capitalised(gradeOf(variant, extra.level) || 'unrated'),
      progress: sudokuKind.isOver(state) ? 'Won' : `${blank} blank`,
    };
  },
  thumbnail: (state) => <Thumbnail {...state} />,
  isTimed,
};

export const draftListing: Listing<string, SudokuState, DraftMove, object> = {
  kind: draftKind,
  path: '/sudoku/edit',
  groups: [],
  summary: ({ grid, variant }) => ({
    name: ['Draft', variant.about?.title ?? kindName(variant)].filter(Boolean).join(', '),
    progress: counted(clueCount(grid), 'given'),
  }),
  thumbnail: ({ grid, variant }) => <Thumbnail givens={grid} variant={variant} />,
};
