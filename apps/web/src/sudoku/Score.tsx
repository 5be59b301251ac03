import { type Grid, invalidCells } from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { scoreText } from './speech.ts';

export function Score({ grid }: { grid: Grid }): JSX.Element {
  return <span class={invalidCells(grid).length > 0 ? 'score problem-text' : 'score'}>{scoreText(grid)}</span>;
}
