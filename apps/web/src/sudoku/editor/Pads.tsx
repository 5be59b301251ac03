import { counted } from '@deduce/core';
import { BLANK, type Geometry, outlinesOf, symbolOf } from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { Icon } from '../../ui/Icon.tsx';
import { keypadOf } from '../input/Keypad.tsx';
import { regions } from './regions.ts';

/** Hues a golden angle apart, so that regions with near numbers differ most. */
function hueOf(number: number): { '--hue': string } {
  return { '--hue': String((number * 137.5 + 110) % 360) };
}

/** Each region's colour and number, to lay over the board while regions are drawn. */
export function RegionMap({ geometry }: { geometry: Geometry }): JSX.Element {
  const { size, digits, rowOf, columnOf } = geometry;
  return (
    <svg class="overlay region-map" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
      {digits.map((number) => {
        const cells = regions.cellsOf(number);
        const loops = outlinesOf(geometry, cells).map((loop) => `M${loop.join(' ')}Z`);
        return (
          <g key={number} style={hueOf(number)}>
            <path d={loops.join('')} />
            {cells.map((cell) => (
              <text key={cell} transform={`translate(${columnOf(cell) + 0.8} ${rowOf(cell) + 0.32}) scale(.014)`}>
                {symbolOf(number)}
              </text>
            ))}
          </g>
        );
      })}
    </svg>
  );
}

/** A key for each region, with its number of cells, and one for none. */
export function RegionPad(): JSX.Element {
  const { geometry, armed } = regions;
  return (
    <div class="keypad region-pad" role="group" aria-label="Regions" {...keypadOf(geometry)}>
      {[...geometry.digits, BLANK].map((number) => {
        const count = regions.cellsOf(number).length;
        return (
          <button
            key={number}
            type="button"
            style={number === BLANK ? undefined : hueOf(number)}
            aria-label={number === BLANK ? 'No region' : `Region ${symbolOf(number)}`}
            aria-description={counted(count, 'cell')}
            aria-pressed={armed.value === number}
            onClick={() => regions.press(number)}
          >
            {number === BLANK ? <Icon name="erase" /> : symbolOf(number)}
            {number !== BLANK && (
              <small aria-hidden="true">
                {count === geometry.size ? <Icon name="tick" /> : `${count} of ${geometry.size}`}
              </small>
            )}
          </button>
        );
      })}
    </div>
  );
}
