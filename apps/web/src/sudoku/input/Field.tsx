import { geometryOf, type Grid, type SudokuState } from '@deduce/core/sudoku';
import type { ComponentChildren, JSX } from 'preact';
import { settings } from '../../storage/settings.ts';
import { Board } from '../board/Board.tsx';
import { type Drawing, viewOf } from '../board/view.ts';
import type { Controls } from './controls.ts';
import { useScan } from './useScan.ts';

interface FieldProps {
  state: SudokuState;
  controls: Controls;
  showsCandidates: boolean;
  /** Candidates to show while AutoScan's are not. */
  candidates?: Uint16Array;
  drawing?: Drawing;
  solution?: Grid;
  children?: ComponentChildren;
}

/** A board in play. It is a component of its own so that a scan's reply redraws nothing else. */
export function Field({
  state,
  controls,
  showsCandidates,
  drawing,
  solution,
  children,
  ...own
}: FieldProps): JSX.Element {
  const highlight = controls.marker.highlight.value;
  const isScanned = showsCandidates || (highlight !== undefined && controls.marker.usesCandidates);
  const candidates = useScan(controls.game.state.value, controls.aimed.value, isScanned) ?? own.candidates;
  const selected = controls.selected.value;
  const centres = settings.value.noteStyle !== 'grid';
  const cells = viewOf(state, {
    candidates,
    selected,
    digit: controls.armed.value,
    highlight,
    drawing,
    solution,
    centres,
  });
  return (
    <Board
      geometry={geometryOf(state.variant)}
      cells={cells}
      cursor={controls.cursor.value}
      onFocus={(cell) => controls.focus(cell)}
      input={controls}
      labelled={drawing?.cells !== undefined}
    >
      {children}
    </Board>
  );
}
