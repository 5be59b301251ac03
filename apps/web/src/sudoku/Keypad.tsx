import { BLANK, DIGITS } from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { Icon } from '../ui/Icon.tsx';
import { ToolButton } from '../ui/ToolButton.tsx';
import type { Controls } from './controls.ts';

export function Keypad({ controls }: { controls: Controls }): JSX.Element {
  const { grid } = controls.game.state.value;
  return (
    <div class="keypad" role="group" aria-label="Keypad">
      {[...DIGITS, BLANK].map((digit) => {
        const left = Math.max(0, 9 - grid.filter((each) => each === digit).length);
        return (
          <button
            key={digit}
            type="button"
            class={digit !== BLANK && left === 0 ? 'done' : undefined}
            aria-label={digit === BLANK ? 'Erase' : String(digit)}
            aria-description={digit === BLANK ? undefined : `${left} left`}
            aria-pressed={controls.armed.value === digit || undefined}
            onClick={() => controls.press(digit)}
          >
            {digit === BLANK ? <Icon name="erase" /> : digit}
            {digit !== BLANK && <small aria-hidden="true">{left || '✓'}</small>}
          </button>
        );
      })}
    </div>
  );
}

export function UndoRedo({ controls }: { controls: Controls }): JSX.Element {
  const { cursor, moves } = controls.game.history.value;
  return (
    <>
      <ToolButton icon="undo" label="Undo" idle={cursor === 0} onClick={() => controls.step(-1)} />
      <ToolButton icon="redo" label="Redo" idle={cursor === moves.length} onClick={() => controls.step(1)} />
    </>
  );
}
