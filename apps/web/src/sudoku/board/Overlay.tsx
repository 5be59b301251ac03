import type { Candidate, Shape } from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { lazy } from '../../frame/lazy.tsx';
import { bordersOf, type Layout } from './layout.ts';

const Marks = lazy(async () => (await import('./Marks.tsx')).Marks);

/** Numbers are never hidden by the grid's lines, or by the selection's frame. */
function isOnTop({ type, isOver }: Shape): boolean {
  return type === 'label' || isOver === true;
}

function Lines({ layout: { geometry, marks } }: { layout: Layout }): JSX.Element {
  const { size, digits } = geometry;
  const box = { viewBox: `0 0 ${size} ${size}`, 'aria-hidden': true };
  const thin = digits.slice(0, -1).map((at) => `M${at} 0V${size}M0 ${at}H${size}`);
  return (
    <>
      <svg class="overlay" {...box}>
        {marks.length > 0 && <Marks shapes={marks.filter((mark) => !isOnTop(mark))} size={size} />}
        <path class="thin" d={thin.join('')} />
        <path class="thick" d={bordersOf(geometry)} />
        <rect class="edge" width={size} height={size} rx={size / 180} />
      </svg>
      {marks.some(isOnTop) && (
        <svg class="overlay on-top" {...box}>
          <Marks shapes={marks.filter(isOnTop)} size={size} />
        </svg>
      )}
    </>
  );
}

/** The lines of the grid, the marks of its rules, and rings round some candidates. */
export function Overlay({ layout, ringed }: { layout: Layout; ringed: readonly Candidate[] }): JSX.Element {
  const radius = 0.48 * layout.scale;
  const rings = ringed.map(layout.centreOf).map(([x, y]) => `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .001 0`);
  return (
    <>
      {useMemo(
        () => (
          <Lines layout={layout} />
        ),
        [layout],
      )}
      <svg class="overlay" viewBox={layout.viewBox} aria-hidden="true">
        <path class="rings" d={rings.join('')} />
      </svg>
    </>
  );
}
