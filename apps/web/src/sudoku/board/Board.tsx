import './board.css';
import type { Cell, Geometry } from '@deduce/core/sudoku';
import type { ComponentChildren, JSX } from 'preact';
import { BoardCell } from './BoardCell.tsx';
import { type BoardInput, handlersOf } from './handlers.ts';
import { layoutOf } from './layout.ts';
import { Overlay } from './Overlay.tsx';
import type { CellView } from './view.ts';

interface BoardProps {
  geometry: Geometry;
  cells: readonly CellView[];
  cursor: Cell;
  /** Called when Tab, a key or a screen reader reaches a cell. */
  onFocus: (cell: Cell) => void;
  /** Absent for a board that is only looked at. */
  input?: BoardInput;
  /** Shows the numbers of the rows and columns, for when words name a cell. A large board always does. */
  labelled?: boolean;
  /** A drawing to lay over it. */
  children?: ComponentChildren;
}

/** The board knows no rules, and changes nothing itself. */
export function Board({ geometry, cells, cursor, onFocus, input, labelled, children }: BoardProps): JSX.Element {
  const layout = layoutOf(geometry);
  return (
    <div class={`board ${layout.look}`} style={layout.style}>
      <div
        role="grid"
        aria-label="Sudoku"
        aria-multiselectable={input !== undefined}
        // A drag selects cells in play, and scrolls the page over a board that is only looked at.
        style={{ touchAction: input === undefined ? 'auto' : 'var(--touches, pinch-zoom)' }}
        {...handlersOf(onFocus, input)}
      >
        {geometry.houses.slice(0, geometry.size).map((row) => (
          <div key={row[0]} role="row">
            {row.map((cell) => (
              <BoardCell key={cell} cell={cell} isCursor={cell === cursor} layout={layout} {...cells[cell]} />
            ))}
          </div>
        ))}
      </div>
      <Overlay
        layout={layout}
        ringed={cells.flatMap(({ same, isCentred }, cell) => (same > 0 && !isCentred ? [{ cell, digit: same }] : []))}
      />
      {(labelled === true || geometry.size > 9) &&
        ['columns', 'rows'].map((side) => (
          <div key={side} class={`gutter ${side}`} aria-hidden="true">
            {geometry.digits.map((number) => (
              <span key={number}>{number}</span>
            ))}
          </div>
        ))}
      {children}
    </div>
  );
}
