import './board.css';
import type { Link } from '@deduce/coach';
import { type Cell, type DigitSet, digitsOf, hasDigit, HOUSES } from '@deduce/core/sudoku';
import { Component, type JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Overlay } from './Overlay.tsx';
import type { CellView } from './view.ts';

/** What the board reports. It knows no rules, and changes nothing itself. */
export interface BoardInput {
  click(cell: Cell, backwards: boolean): void;
  focus(cell: Cell): void;
  select(cell: Cell, how: 'only' | 'add' | 'toggle'): void;
}

interface BoardProps {
  cells: readonly CellView[];
  cursor: Cell;
  input: BoardInput;
  links?: readonly Link[];
}

type SquareProps = CellView & { cell: Cell; isCursor: boolean };

/** The ways to pick out a candidate. Each is drawn over those before it. */
const MARKS = ['notes', 'marked', 'removed', 'placed'] as const;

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
        aria-description={colour}
        aria-readonly={isGiven || undefined}
        aria-invalid={isInvalid || undefined}
        aria-selected={isSelected}
      >
        {value > 0
          ? value
          : sets.candidates > 0 && <span class="candidates">{patternOf(sets.candidates & ~sets.notes)}</span>}
        {value === 0 && marks.map(({ kind, digit }) => <span class={`small ${kind}`} data-digit={digit} />)}
      </div>
    );
  }
}

function cellOf(element: EventTarget | null): Cell | undefined {
  const cell = element instanceof Element ? element.closest<HTMLElement>('[data-cell]')?.dataset.cell : undefined;
  return cell === undefined ? undefined : Number(cell);
}

export function Board({ cells, cursor, input, links = [] }: BoardProps): JSX.Element {
  /** The press in progress. Once it has left its first cell it is a drag, which selects and never clicks. */
  const press = useRef<{ last: Cell; isDrag: boolean }>(undefined);
  const adds = (event: MouseEvent): boolean => event.ctrlKey || event.metaKey || event.shiftKey;

  function onPointerMove(event: PointerEvent): void {
    const cell = event.buttons === 1 ? cellOf(document.elementFromPoint(event.clientX, event.clientY)) : undefined;
    if (press.current === undefined || cell === undefined || cell === press.current.last) return;
    if (!press.current.isDrag) input.select(press.current.last, adds(event) ? 'add' : 'only');
    input.select(cell, 'add');
    press.current = { last: cell, isDrag: true };
  }

  function onClick(event: MouseEvent): void {
    const cell = cellOf(event.target);
    const wasDrag = press.current?.isDrag === true;
    press.current = undefined;
    if (cell === undefined || wasDrag) return;
    if (event.type === 'contextmenu') event.preventDefault();
    if (adds(event)) input.select(cell, 'toggle');
    else input.click(cell, event.type === 'contextmenu');
  }

  return (
    <div class="board">
      <div
        role="grid"
        aria-label="Sudoku"
        aria-multiselectable
        onPointerDown={({ target }) => (press.current = { last: cellOf(target) ?? cursor, isDrag: false })}
        onPointerMove={onPointerMove}
        onClick={onClick}
        onContextMenu={onClick}
        onFocusIn={({ target }) => {
          // Reaching a cell by Tab, or with a screen reader, selects it. A pointer has its own ways.
          const cell = cellOf(target);
          if (cell !== undefined && press.current?.last !== cell) input.focus(cell);
        }}
      >
        {HOUSES.slice(0, 9).map((row) => (
          <div key={row[0]} role="row">
            {row.map((cell) => (
              <Square key={cell} cell={cell} isCursor={cell === cursor} {...cells[cell]} />
            ))}
          </div>
        ))}
      </div>
      <Overlay links={links} ringed={cells.flatMap(({ same }, cell) => (same > 0 ? [{ cell, digit: same }] : []))} />
    </div>
  );
}
