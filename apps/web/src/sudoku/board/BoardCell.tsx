import { type Cell, type Digit, type DigitSet, digitsOf, hasDigit, symbolOf } from '@deduce/core/sudoku';
import { Component, type JSX } from 'preact';
import type { Layout } from './layout.ts';
import type { CellView } from './view.ts';

type BoardCellProps = CellView & { cell: Cell; isCursor: boolean; layout: Layout };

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

/** The colour of a candidate, if it has one. */
function tintOf({ tints }: CellView, digit: Digit): string | undefined {
  return tints
    .split(', ')
    .find((tint) => tint[0] === symbolOf(digit))
    ?.slice(2);
}

/** Notes, strikes and colours, each in its digit's own place. */
function placed(layout: Layout, view: CellView): JSX.Element[] {
  const { hidden, struck, notes, corners, candidates, tints } = view;
  return digitsOf(struck | notes | corners | (tints === '' ? 0 : candidates)).flatMap((digit) => {
    const colour = tintOf(view, digit);
    const kind = hasDigit(hidden, digit)
      ? 'hidden'
      : hasDigit(struck, digit)
        ? 'struck'
        : hasDigit(notes | corners, digit) && 'notes';
    return (colour ?? kind) ? small(layout, colour ? 'tinted' : `${kind}`, digit, colour) : [];
  });
}

/** Corner marks along the top and the foot, and notes between them. The more digits there are, the smaller they are set. */
function centred(view: CellView): JSX.Element {
  const [notes, corners] = [digitsOf(view.notes), digitsOf(view.corners)];
  /** Sets digits in some rows, within some thirds of the cell's height. */
  const band = (kind: string, digits: Digit[], rows: number = 1, thirds: number = 1): JSX.Element | false =>
    digits.length > 0 && (
      <span class={kind} style={{ '--count': `${Math.ceil(digits.length / rows)}`, '--part': `${thirds / 3 / rows}` }}>
        {digits.map((digit) => {
          const colour = tintOf(view, digit);
          const look = colour ? 'tinted' : hasDigit(view.hidden, digit) ? 'hidden' : digit === view.same ? 'same' : '';
          return <span key={digit} class={`small ${look}`} data-digit={symbolOf(digit)} data-colour={colour} />;
        })}
      </span>
    );
  const top = Math.max(2, Math.ceil(corners.length / 2));
  const [most, thirds] = corners.length > 0 ? [9, 1] : [5, 3];
  return (
    <span class="centred">
      {band('corners', corners.slice(0, top))}
      {band('centre', notes, Math.ceil(notes.length / most), thirds)}
      {band('corners foot', corners.slice(top))}
    </span>
  );
}

/** One cell, which is redrawn only when its view changes. */
export class BoardCell extends Component<BoardCellProps> {
  override shouldComponentUpdate(next: BoardCellProps): boolean {
    // The overlay rings the selected digit, unless the cell has moved it from its place.
    return (Object.keys(next) as (keyof BoardCellProps)[]).some(
      (key) => (key !== 'same' || next.isCentred) && next[key] !== this.props[key],
    );
  }

  render(view: BoardCellProps): JSX.Element {
    const { layout, value, isGiven, colour, candidates } = view;
    return (
      <div
        role="gridcell"
        class={`cell ${isGiven ? 'given' : ''} ${view.look}`}
        data-cell={view.cell}
        data-colour={colour}
        tabIndex={view.isCursor ? 0 : -1}
        aria-label={view.name}
        aria-description={[colour, view.tints].filter(Boolean).join(', ') || undefined}
        aria-readonly={isGiven || undefined}
        aria-invalid={view.isInvalid || undefined}
        aria-selected={view.isSelected}
      >
        {value > 0 && <span class="value">{symbolOf(value)}</span>}
        {candidates > 0 && (
          <span class="candidates">{patternOf(layout, candidates & ~view.notes & ~view.corners)}</span>
        )}
        {view.isCentred ? centred(view) : placed(layout, view)}
      </div>
    );
  }
}
