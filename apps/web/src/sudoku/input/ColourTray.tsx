import { capitalised, counted } from '@deduce/core';
import './colour-tray.css';
import { BLANK, symbolOf } from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { ToolButton } from '../../ui/ToolButton.tsx';
import type { Controls } from './controls.ts';
import { keypadOf } from './Keypad.tsx';
import { COLOURS } from '../save/kind.ts';
import { highlightOf } from './marker.ts';

/** The marker's keys, in the places of the keypad and the tools. A swatch shows the digit that it would colour. */
export function ColourTray({ controls, inert }: { controls: Controls; inert?: boolean }): JSX.Element {
  const { marker } = controls;
  const coloured = marker.digit && symbolOf(marker.digit);
  return (
    <>
      <div class="keypad highlights" role="group" aria-label="Highlight" {...keypadOf(controls.geometry)} inert={inert}>
        {[...controls.geometry.digits, BLANK].map((digit) => {
          const count = marker.count(highlightOf(digit));
          const cells = counted(count, 'cell');
          return (
            <button
              key={digit}
              type="button"
              aria-label={digit === BLANK ? 'Highlight two candidates' : `Highlight ${symbolOf(digit)}`}
              aria-description={cells}
              aria-pressed={marker.highlight.value === highlightOf(digit)}
              onClick={() => marker.light(digit)}
            >
              {digit === BLANK ? <span>Pairs</span> : symbolOf(digit)}
              <small aria-hidden="true">{controls.geometry.size > 9 ? count : cells}</small>
            </button>
          );
        })}
      </div>
      <div class="tools" role="group" aria-label="Colour" inert={inert}>
        <ToolButton icon="undo" label="Undo" roomy onClick={() => controls.step(-1)} />
        {COLOURS.map((name, index) => (
          <button
            key={name}
            type="button"
            class="tool swatch"
            aria-label={capitalised(name)}
            aria-description={coloured === undefined ? 'for cells' : `for the candidate ${coloured}`}
            aria-disabled={controls.selected.value.length === 0}
            onClick={() => marker.colour(index + 1)}
          >
            <span data-colour={name}>{coloured}</span>
          </button>
        ))}
        <ToolButton icon="tick" label="Done" onClick={() => marker.toggle()} />
      </div>
    </>
  );
}
