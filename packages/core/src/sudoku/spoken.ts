// A setter's drawings in words, for a player who cannot see them.
import type { Cell } from './cell.ts';
import type { Drawing } from './drawing.ts';
import { extrasOf } from './extras.ts';
import { along, type Ink, type Point } from './shape.ts';
import { Square } from './square.ts';
import { inkOf } from './tint.ts';
import type { Variant } from './variant.ts';

const COLOURS: Partial<Record<Ink, string>> = { ink: 'black', paper: 'white', shade: 'grey' };
const SIDES = [
  ['left', 'right'],
  ['top', 'bottom'],
];
/** A point this near to a line of the grid, in cells, is on it. */
const NEAR = 0.05;
/** How many points of a line are tried in each cell's length. */
const STEPS = 4;

function nameOf(drawing: Drawing): string {
  const fill = 'fill' in drawing ? drawing.fill : undefined;
  const ink = drawing.ink ?? inkOf(fill ?? drawing.colour ?? '#000000').ink;
  const colour = COLOURS[ink] ?? ink;
  switch (drawing.type) {
    case 'text':
      return `text “${drawing.text}”`;
    case 'cage':
      return drawing.text ? `drawn cage “${drawing.text}”` : 'drawn cage';
    case 'shade':
      return `${colour} shading`;
    case 'line':
      return drawing.isDashed === true ? 'dashed line' : `${colour} ${fill === undefined ? 'line' : 'shape'}`;
    default:
      return `${colour} ${drawing.type}`;
  }
}

/** The cells that a point is in, on the edge of, or nearest to from outside, each with words for which. */
function placesOf(at: Point, square: Square): [Cell, string][] {
  const [columns, rows] = at.map((place, axis): [number, string?][] => {
    const [line, [before, after]] = [Math.round(place), SIDES[axis]];
    if (place < NEAR) return [[0, before]];
    if (place > square.size - NEAR) return [[square.size - 1, after]];
    if (Math.abs(place - line) >= NEAR) return [[Math.floor(place)]];
    return [
      [line - 1, after],
      [line, before],
    ];
  });
  const word = at.some((place) => place < -NEAR || place > square.size + NEAR) ? 'outside at' : 'at';
  return rows.flatMap(([row, down]) =>
    columns.map(([column, across]): [Cell, string] => {
      const side = [down, across].filter(Boolean).join(' ');
      return [square.cellAt(row, column), side && ` ${word} the ${side}`];
    }),
  );
}

/** The cells that a line runs through, and not just past. One that runs through none is placed by its middle. */
function courseOf(points: readonly Point[], square: Square): [Cell, string][] {
  const tried = points.flatMap((to, index) => {
    const from = points[Math.max(0, index - 1)];
    const count = Math.max(1, Math.ceil(STEPS * Math.hypot(to[0] - from[0], to[1] - from[1])));
    return Array.from({ length: count }, (_, step) => along(from, to, (step + 1) / count));
  });
  const inside = tried.flatMap((point) => placesOf(point, square)).filter(([, side]) => side === '');
  return inside.length > 0 ? inside : placesOf(tried[tried.length >> 1], square);
}

/** For each cell, what is drawn on it and is no rule: `green line`, `text “X” at the right`. */
export function drawnOn(variant: Variant): string[][] {
  const square = new Square(variant.size);
  const extras = extrasOf(variant);
  const names = square.cells.map(() => new Set<string>());
  for (const drawing of extras.ok ? (extras.value.drawings ?? []) : []) {
    const name = nameOf(drawing);
    if ('cells' in drawing) for (const cell of drawing.cells) names[cell].add(name);
    else {
      const places = 'at' in drawing ? placesOf(drawing.at, square) : courseOf(drawing.points, square);
      for (const [cell, side] of places) names[cell].add(name + side);
    }
  }
  return names.map((each) => [...each]);
}
