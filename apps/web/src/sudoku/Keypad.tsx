import { BLANK, CELLS, DIGITS, isInvalid } from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { Icon, type IconName } from '../ui/Icon.tsx';
import { ToolButton } from '../ui/ToolButton.tsx';
import type { Controls } from './controls.ts';

interface KeypadProps {
  controls: Controls;
  inert?: boolean;
  /** The tenth key, which enters a blank. */
  blank?: { icon: IconName; label: string };
}

export function Keypad({ controls, inert, blank = { icon: 'erase', label: 'Erase' } }: KeypadProps): JSX.Element {
  const { grid } = controls.game.state.value;
  return (
    <div class="keypad" role="group" aria-label="Keypad" data-repeat="digit" inert={inert}>
      {[...DIGITS, BLANK].map((digit) => {
        const placed = CELLS.filter((cell) => grid[cell] === digit);
        const left = Math.max(0, DIGITS.length - placed.length);
        const isDone = digit !== BLANK && left === 0 && !placed.some((cell) => isInvalid(grid, cell));
        return (
          <button
            key={digit}
            type="button"
            class={isDone ? 'done' : undefined}
            aria-label={digit === BLANK ? blank.label : String(digit)}
            aria-description={digit === BLANK ? undefined : isDone ? 'all placed' : `${left} left`}
            aria-pressed={controls.armed.value === digit || undefined}
            onClick={() => controls.press(digit)}
          >
            {digit === BLANK ? <Icon name={blank.icon} /> : digit}
            {digit !== BLANK && <small aria-hidden="true">{isDone ? <Icon name="tick" /> : left}</small>}
          </button>
        );
      })}
    </div>
  );
}

export function UndoRedo({ controls }: { controls: Controls }): JSX.Element {
  const { cursor, moves } = controls.game.history.value;
  const isLast = cursor === moves.length;
  return (
    <>
      <ToolButton icon="undo" label="Undo" repeat="undo" idle={cursor === 0} onClick={() => controls.step(-1)} />
      <ToolButton icon="redo" label="Redo" repeat="redo" idle={isLast} onClick={() => controls.step(1)} />
    </>
  );
}
