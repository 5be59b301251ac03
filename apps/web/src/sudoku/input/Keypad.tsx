import { BLANK, hasDigit, type Square, symbolOf } from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { Icon, type IconName } from '../../ui/Icon.tsx';
import { ToolButton } from '../../ui/ToolButton.tsx';
import type { Controls } from './controls.ts';

interface KeypadProps {
  controls: Controls;
  inert?: boolean;
  /** The tenth key, which enters a blank. */
  blank?: { icon: IconName; label: string };
  /** A further key, after that one. */
  extra?: JSX.Element;
}

/** The attributes of a keypad with a key for each digit and `more`. The last takes what is left of its row. */
export function keypadOf({ size }: Square, more: number = 1): Record<string, unknown> {
  const rows = size < 6 ? 1 : size < 10 ? 2 : 3;
  const keys = Math.ceil((size + more) / rows);
  const style = { '--keys': `${keys}`, '--last': `${keys * rows - size - more + 1}` };
  return { style, 'data-rows': rows };
}

export function Keypad({
  controls,
  inert,
  extra,
  blank = { icon: 'erase', label: 'Erase' },
}: KeypadProps): JSX.Element {
  const { grid, givens, struck, notes, corners } = controls.game.state.value;
  const { geometry } = controls;
  const invalid = geometry.invalidCells(grid);
  // A large board's candidates and notes are tiny, so the keys show those of the selected cell.
  const [only, another] = controls.selected.value;
  const isMagnified = geometry.size > 9 && another === undefined && givens[only] === BLANK;
  const valid = isMagnified && controls.manner.autoScan ? geometry.validDigits(grid, only) : undefined;
  return (
    <div class="keypad" role="group" aria-label="Keypad" {...keypadOf(geometry, extra ? 2 : 1)} inert={inert}>
      {[...geometry.digits, BLANK].map((digit) => {
        const placed = geometry.cells.filter((cell) => grid[cell] === digit);
        const left = Math.max(0, geometry.size - placed.length);
        const isDone = digit !== BLANK && left === 0 && !placed.some((cell) => invalid.includes(cell));
        const isOut =
          valid === undefined ? isDone : digit !== BLANK && (!valid.includes(digit) || hasDigit(struck[only], digit));
        return (
          <button
            key={digit}
            type="button"
            class={isOut ? 'done' : undefined}
            data-noted={(isMagnified && hasDigit(notes[only] | corners[only], digit)) || undefined}
            aria-label={digit === BLANK ? blank.label : symbolOf(digit)}
            aria-description={digit === BLANK ? undefined : isDone ? 'all placed' : `${left} left`}
            aria-pressed={controls.armed.value === digit || undefined}
            onClick={() => controls.press(digit)}
          >
            {digit === BLANK ? <Icon name={blank.icon} /> : symbolOf(digit)}
            {digit !== BLANK && <small aria-hidden="true">{isDone ? <Icon name="tick" /> : left}</small>}
          </button>
        );
      })}
      {extra}
    </div>
  );
}

export function UndoRedo({ controls }: { controls: Controls }): JSX.Element {
  const { cursor, moves } = controls.game.history.value;
  const isLast = cursor === moves.length;
  return (
    <>
      <ToolButton icon="undo" label="Undo" idle={cursor === 0} onClick={() => controls.step(-1)} />
      <ToolButton icon="redo" label="Redo" idle={isLast} onClick={() => controls.step(1)} />
    </>
  );
}
