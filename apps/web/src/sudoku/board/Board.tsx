import './board.css';
import { type Cell, type Digit, type DigitSet, type Geometry, hasDigit, symbolOf } from '@deduce/core/sudoku';
import { Component, type ComponentChildren, type JSX } from 'preact';
import { type BoardInput, handlersOf } from './handlers.ts';
import { type Layout, layoutOf } from './layout.ts';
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

type SquareProps = CellView & { cell: Cell; isCursor: boolean; layout: Layout };

/** The ways to pick out a candidate. Each is drawn over those before it. */
const MARKS = ['hidden', 'struck', 'notes'] as const;

/** Candidates as lines of text. An element for each of 700 would take longer than a frame to lay out. */
function patternOf({ geometry, across }: Layout, digits: DigitSet): string {
  let pattern = '';
  for (const digit of geometry.digits) {
    pattern += hasDigit(digits, digit) ? symbolOf(digit) : ' ';
    if (digit % across === 0) pattern += '\n';
  }
  return pattern;
}

function small({ across }: Layout, kind: string, digit: Digit, colour?: string): JSX.Element {
  const style = { '--across': `${(digit - 1) % across}`, '--down': `${Math.floor((digit - 1) / across)}` };
  return <span class={`small ${kind}`} style={style} data-digit={symbolOf(digit)} data-colour={colour} />;
}

class Square extends Component<SquareProps> {
  override shouldComponentUpdate(next: SquareProps): boolean {
    return (Object.keys(next) as (keyof SquareProps)[]).some((key) => key !== 'same' && next[key] !== this.props[key]);
  }

  render({
    cell,
    isCursor,
    layout,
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
    const { digits, digitsOf } = layout.geometry;
    const marks = MARKS.flatMap((kind) =>
      sets[kind] === 0 ? [] : digitsOf(sets[kind]).map((digit) => small(layout, kind, digit)),
    );
    const tinted = (tint: string): JSX.Element =>
      small(layout, 'tinted', digits.map(symbolOf).indexOf(tint[0]) + 1, tint.slice(2));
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
        {value > 0 && <span class="value">{symbolOf(value)}</span>}
        {sets.candidates > 0 && <span class="candidates">{patternOf(layout, sets.candidates & ~sets.notes)}</span>}
        {marks}
        {tints !== '' && tints.split(', ').map(tinted)}
      </div>
    );
  }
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
              <Square key={cell} cell={cell} isCursor={cell === cursor} layout={layout} {...cells[cell]} />
            ))}
          </div>
        ))}
      </div>
      <Overlay layout={layout} ringed={cells.flatMap(({ same }, cell) => (same > 0 ? [{ cell, digit: same }] : []))} />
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
