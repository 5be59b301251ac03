import { type Cell, outlinesOf, type Place, type Point, rimOf, ruleName, traceOf } from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { ringOf } from './gestures.ts';
import { pen } from './pen.ts';

function pathOf(points: readonly Point[]): string {
  return `M${points.join(' ')}`;
}

/** What rings the selected mark, or shows the cells of one that is not yet whole. */
function outlineOf(cells: readonly Cell[]): string {
  const { geometry, tool } = pen;
  const centres = cells.map((cell): Point => [geometry.columnOf(cell) + 0.5, geometry.rowOf(cell) + 0.5]);
  const mean = (axis: number): number => centres.reduce((sum, centre) => sum + centre[axis], 0) / centres.length;
  if (tool.gesture === 'line') return pathOf(centres) + pathOf(rimOf(0.16, centres[centres.length - 1]));
  if (tool.gesture === 'edge' || tool.gesture === 'corner')
    return pathOf(rimOf(tool.gesture === 'edge' ? 0.27 : 0.37, [mean(0), mean(1)]));
  return outlinesOf(geometry, cells)
    .map((loop) => `${pathOf(loop)}Z`)
    .join('');
}

/** `above column 3`, or `top left corner`. */
function placeName([row, column]: Place): string {
  const { geometry } = pen;
  if (geometry.has(0, column)) return `${row < 0 ? 'above' : 'below'} column ${column + 1}`;
  if (geometry.has(row, 0)) return `${column < 0 ? 'left' : 'right'} of row ${row + 1}`;
  return `${row < 0 ? 'top' : 'bottom'} ${column < 0 ? 'left' : 'right'} corner`;
}

/** A key for each place outside the grid. The arrow keys reach them, so they are no tab stops. */
function Ring(): JSX.Element {
  const { geometry, trace } = pen;
  const clues = new Map(geometry.variant.rules.map((rule) => [String(traceOf(rule, geometry).outside), rule]));
  return (
    <div class="ring" role="group" aria-label="Outside the grid">
      {ringOf(geometry, pen.tool.takesCorners).map((outside) => {
        const clue = clues.get(String(outside));
        return (
          <button
            key={String(outside)}
            type="button"
            tabIndex={-1}
            class={clue ? 'taken' : undefined}
            style={{ '--down': `${outside[0]}`, '--across': `${outside[1]}` }}
            aria-label={placeName(outside)}
            aria-description={clue && ruleName(clue, geometry)}
            aria-current={String(outside) === String(trace.outside)}
            onClick={() => pen.place({ cells: [], outside })}
          />
        );
      })}
    </div>
  );
}

/** What lies over the board while marks are drawn. */
export function MarkLayer(): JSX.Element {
  const { geometry, tool, trace } = pen;
  if (tool.gesture === 'outside') return <Ring />;
  return (
    <svg class="overlay on-top trace" viewBox={`0 0 ${geometry.size} ${geometry.size}`} aria-hidden="true">
      {trace.cells.length > 0 && <path d={outlineOf(trace.cells)} />}
    </svg>
  );
}
