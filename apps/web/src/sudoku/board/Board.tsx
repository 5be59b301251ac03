import './board.css';
import { type Cell, DIGITS, type DigitSet, digitsOf, hasDigit, HOUSES } from '@deduce/core/sudoku';
import { Component, type ComponentChildren, type JSX } from 'preact';
import { cellOf } from './element.ts';
import { Overlay } from './Overlay.tsx';
import { type BoardInput, usePointer } from './usePointer.ts';
import type { CellView } from './view.ts';

interface BoardProps {
  cells: readonly CellView[];
  cursor: Cell;
  /** Called when Tab, a key or a screen reader reaches a cell. */
  onFocus: (cell: Cell) => void;
  /** Absent for a board that is only looked at. */
  input?: BoardInput;
  /** Shows the numbers of the rows and columns, for when words name a cell. */
  labelled?: boolean;
  /** A drawing to lay over it. */
  children?: ComponentChildren;
}

type SquareProps = CellView & { cell: Cell; isCursor: boolean };

/** The ways to pick out a candidate. Each is drawn over those before it. */
const MARKS = ['hidden', 'struck', 'notes'] as const;

/** Candidates as three lines of text. An element for each of 700 would take longer than a frame to lay out. */
function patternOf(digits: DigitSet): string {
  return '123\n456\n789'.replace(/\d/g, (digit) => (hasDigit(digits, Number(digit)) ? digit : ' '));
}

class Square extends Component<SquareProps> {
  override shouldComponentUpdate(next: SquareProps): boolean {
    return (Object.keys(next) as (keyof SquareProps)[]).some((key) => key !== 'same' && next[key] !== this.props[key]);
  }

  render({
    cell,
    isCursor,
    name,
    value,
    isGiven,
    isInvalid,
    isSelected,
    colour,
    look,
    tints,
    ...sets
  }: SquareProps): JSX.Element {
    const marks = MARKS.flatMap((kind) =>
      sets[kind] === 0 ? [] : digitsOf(sets[kind]).map((digit) => ({ kind, digit })),
    );
    return (
      <div
        role="gridcell"
        class={`cell ${isGiven ? 'given' : ''} ${look}`}
        data-cell={cell}
        data-colour={colour}
        tabIndex={isCursor ? 0 : -1}
        aria-label={name}
        aria-description={[colour, tints].filter(Boolean).join(', ') || undefined}
        aria-readonly={isGiven || undefined}
        aria-invalid={isInvalid || undefined}
        aria-selected={isSelected}
      >
        {value > 0
          ? value
          : sets.candidates > 0 && <span class="candidates">{patternOf(sets.candidates & ~sets.notes)}</span>}
        {value === 0 && marks.map(({ kind, digit }) => <span class={`small ${kind}`} data-digit={digit} />)}
        {tints !== '' &&
          tints
            .split(', ')
            .map((tint) => <span class="small tinted" data-digit={tint[0]} data-colour={tint.slice(2)} />)}
      </div>
    );
  }
}

/** The board knows no rules, and changes nothing itself. */
export function Board({ cells, cursor, onFocus, input, labelled, children }: BoardProps): JSX.Element {
  const { isPressed, handlers } = usePointer(input);
  return (
    <div class="board">
      <div
        role="grid"
        aria-label="Sudoku"
        aria-multiselectable={input !== undefined}
        data-repeat="cell"
        // A drag selects cells in play, and scrolls the page over a board that is only looked at.
        style={{ touchAction: input === undefined ? 'auto' : 'pinch-zoom' }}
        onFocusIn={({ target }) => {
          const cell = cellOf(target);
          if (cell !== undefined && !isPressed()) onFocus(cell);
        }}
        {...handlers}
      >
        {HOUSES.slice(0, 9).map((row) => (
          <div key={row[0]} role="row">
            {row.map((cell) => (
              <Square key={cell} cell={cell} isCursor={cell === cursor} {...cells[cell]} />
            ))}
          </div>
        ))}
      </div>
      <Overlay ringed={cells.flatMap(({ same }, cell) => (same > 0 ? [{ cell, digit: same }] : []))} />
      {labelled &&
        ['columns', 'rows'].map((side) => (
          <div key={side} class={`gutter ${side}`} aria-hidden="true">
            {DIGITS.map((number) => (
              <span key={number}>{number}</span>
            ))}
          </div>
        ))}
      {children}
    </div>
  );
}
