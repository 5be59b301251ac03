import type { Grid, SudokuState } from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { Board } from './board/Board.tsx';
import { type Drawing, viewOf } from './board/view.ts';
import type { Controls } from './controls.ts';
import { useScan } from './useScan.ts';

interface FieldProps {
  state: SudokuState;
  controls: Controls;
  showsCandidates: boolean;
  drawing?: Drawing;
  solution?: Grid;
}

/** A board in play. It is a component of its own so that a scan's reply redraws nothing else. */
export function Field({ state, controls, showsCandidates, drawing, solution }: FieldProps): JSX.Element {
  const candidates = useScan(controls.game.state.value, showsCandidates);
  const selected = controls.selected.value;
  const highlight = controls.marker.highlight.value;
  const cells = viewOf(state, { candidates, selected, digit: controls.armed.value, highlight, drawing, solution });
  return (
    <Board
      cells={cells}
      cursor={controls.cursor.value}
      onFocus={(cell) => controls.focus(cell)}
      input={controls}
      links={drawing?.links}
    />
  );
}
