import './marks.css';
import { channelsOf, type Point, type Shape } from '@deduce/core/sudoku';
import type { JSX } from 'preact';

/** A line of this width, in cells, or more has digits written on it. */
const WIDE = 0.1;
/** The finest line that shows on a phone, as a share of the board. */
const FINEST = 0.0022;
/** The opacity of wide marks, as in marks.css. */
const WASH = 0.36;

/** Wide marks are painted together and see-through, so that digits and the cells' colours show on them. */
function isWashed(shape: Shape): boolean {
  if (shape.isOver === true || shape.ink === 'fog') return false;
  return shape.type === 'area' || (shape.type === 'line' && shape.width >= WIDE);
}

/** A setter's colour, deepened as far as its hue allows, so that it still shows in a wash or a fine line. */
function styleOf({ tint }: Shape): Record<string, string> | undefined {
  if (tint === undefined) return undefined;
  const depths = channelsOf(tint).map((channel) => 255 - channel);
  const scale = Math.min(1 / WASH, 255 / Math.max(...depths));
  return { '--tint': `rgb(${depths.map((depth) => Math.round(255 - depth * scale)).join()})` };
}

/** The ink of the dot, if any, that lies under a point. */
function inkAt(at: Point, shapes: readonly Shape[]): string | undefined {
  const spans = (points: Point[], axis: number): boolean =>
    points.some((point) => point[axis] < at[axis]) && points.some((point) => point[axis] > at[axis]);
  return shapes.findLast(
    (shape) => shape.type === 'area' && shape.isOver === true && spans(shape.points, 0) && spans(shape.points, 1),
  )?.ink;
}

function paint(shape: Shape, size: number, shapes: readonly Shape[]): JSX.Element {
  const look = { 'data-ink': shape.ink, 'data-tint': shape.tint, style: styleOf(shape) };
  if (shape.type === 'label') {
    const { at, text, height, angle = 0, isBare = false } = shape;
    const hasPatch = !isBare && at.every((place) => place > 0 && place < size);
    // Browsers set text badly at a size below 1, whatever the scale.
    const transform = `translate(${at.join()}) scale(${height / 20}) rotate(${angle})`;
    return (
      <g class={isBare ? 'label bare' : 'label'} {...look} data-on={inkAt(at, shapes)} transform={transform}>
        {hasPatch && <rect x={-6.8 * text.length - 1} y={-10} width={13.6 * text.length + 2} height={20} rx={3} />}
        <text y={8.3}>{text}</text>
      </g>
    );
  }
  const d = `M${shape.points.join(' ')}`;
  if (shape.type === 'area') return <path class="area" {...look} d={d} />;
  const { isClosed, isDashed } = shape;
  const width = Math.max(shape.width, FINEST * size);
  return <path class={isDashed ? 'dashed' : 'stroke'} {...look} d={isClosed ? `${d}Z` : d} stroke-width={width} />;
}

/** Paints the shapes of rules, of a setter's drawings and of fog, in a drawing whose unit is a cell. */
export function Marks({ shapes, size }: { shapes: readonly Shape[]; size: number }): JSX.Element {
  return (
    <g class="marks">
      <g class="washed">{shapes.filter(isWashed).map((shape) => paint(shape, size, shapes))}</g>
      {shapes.filter((shape) => !isWashed(shape)).map((shape) => paint(shape, size, shapes))}
    </g>
  );
}
