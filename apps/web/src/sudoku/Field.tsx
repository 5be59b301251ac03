import type { Grid, SudokuState } from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Board } from './board/Board.tsx';
import { focusCell } from './board/element.ts';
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
  // When what had the focus has gone, such as a hint's button or the pause's curtain, the selected cell takes it back.
  useEffect(() => {
    if (selected.length > 0 && document.activeElement === document.body) focusCell(controls.cursor.peek());
  });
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
