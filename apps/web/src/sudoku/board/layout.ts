// Places on the drawings that lie over the board. A cell is three units wide, about one for each classic candidate.
import {
  type Candidate,
  type Cell,
  drawRules,
  type Geometry,
  isJigsaw,
  linesOf,
  marginsOf,
  type Shape,
} from '@deduce/core/sudoku';
import { extrasFor } from './extras.ts';

export type Point = [x: number, y: number];

export const CELL = 3;

/**
 * The share of a cell that is kept clear of candidates, at its sides and foot and at its top.
 * A cage needs room for its sum. In a large board's small cells the lines take a larger share.
 */
const CLEAR = { plain: [0.035, 0.035], large: [0.065, 0.09], caged: [0.11, 0.3] };
/** The most that is kept clear for a mark on a cell's edge. Candidates must stay large enough to read. */
const EDGE = { plain: 0.2, caged: 0.15 };
/** The rules whose marks need a cage's room. */
const CROWDING = ['cage', 'clone', 'indexer', 'quadruple', 'maximum', 'minimum'];
/** The share at its foot where given candidates are written. */
const FOOT = 0.28;
/** How many cells of room a clue outside the grid takes. */
const RING = 0.85;

/** How far a mark that lies on top of the grid's lines reaches into the cells beside it. */
function reachOf(mark: Shape, size: number): number {
  const points = (mark.type === 'label' ? [mark.at] : mark.points).filter((point) =>
    point.every((at) => at >= 0 && at <= size),
  );
  if (!mark.isOver || points.length === 0) return 0;
  const depths = points.map((point) => Math.min(...point.map((at) => Math.abs(at - Math.round(at)))));
  return Math.max(...depths) + (mark.type === 'label' ? mark.height / 2 : 0);
}

/** Where a geometry's cells, candidates and marks lie. */
export class Layout {
  readonly geometry: Geometry;
  readonly side: number;
  readonly viewBox: string;
  readonly draw: typeof drawRules;
  readonly marks: readonly Shape[];
  /** Class names for the board. Givens must not hide marks or winding borders. */
  readonly look: string;
  /** How many candidates stand in a line. */
  readonly across: number;
  /** The size of a candidate, where a classic one's is 1. */
  readonly scale: number;
  /** The same places, for board.css. */
  readonly style: Record<string, string | number>;
  /** The corner and the size of the first candidate's place, in cells. */
  private readonly place: Record<'x' | 'y' | 'width' | 'height', number>;

  constructor(geometry: Geometry, draw: typeof drawRules) {
    const { size, variant } = geometry;
    this.draw = draw;
    this.marks = draw(variant);
    const has = (rule: string): boolean => variant.rules.some(({ type }) => type === rule);
    const isCaged = CROWDING.some(has) || this.marks.some((mark) => mark.type === 'line' && mark.isDashed);
    const reach = this.marks.reduce((most, mark) => Math.max(most, reachOf(mark, size)), 0);
    const edge = Math.min(reach, isCaged || size > 9 ? EDGE.caged : EDGE.plain);
    const [x, y] = CLEAR[isCaged ? 'caged' : size > 9 ? 'large' : 'plain'].map((share) => Math.max(share, edge));
    const foot = has('candidates') ? FOOT : x;
    this.geometry = geometry;
    this.side = size * CELL;
    this.viewBox = `0 0 ${this.side} ${this.side}`;
    this.look = isJigsaw(variant) ? 'ruled jigsaw' : this.marks.length > 0 ? 'ruled' : '';
    this.across = Math.ceil(Math.sqrt(size));
    const [width, height] = [(1 - 2 * x) / this.across, (1 - foot - y) / Math.ceil(size / this.across)];
    this.place = { x, y, width, height };
    this.scale = Math.min(1, Math.min(width, height) / 0.31);
    const measures = {
      cells: size,
      ...this.place,
      foot,
      small: Math.min(0.27, width, height * 1.08),
      ...marginsOf(this.marks, size, RING),
    };
    this.style = Object.fromEntries(Object.entries(measures).map(([name, value]) => [`--${name}`, String(value)]));
  }

  /** The top left corner of a cell. */
  readonly cornerOf = (cell: Cell): Point => [this.geometry.columnOf(cell) * CELL, this.geometry.rowOf(cell) * CELL];

  readonly centreOf = ({ cell, digit }: Candidate): Point => {
    const [left, top] = this.cornerOf(cell);
    const { x, y, width, height } = this.place;
    const [column, row] = [(digit - 1) % this.across, Math.floor((digit - 1) / this.across)];
    return [left + CELL * (x + width * (column + 0.5)), top + CELL * (y + height * (row + 0.5))];
  };
}

const known = new WeakMap<Geometry, Layout>();

export function layoutOf(geometry: Geometry): Layout {
  const draw = extrasFor(geometry.variant)?.shapesOf ?? drawRules;
  let layout = known.get(geometry);
  if (layout?.draw !== draw) known.set(geometry, (layout = new Layout(geometry, draw)));
  return layout;
}

/** The borders between regions, as a path in cells. */
export function bordersOf({ variant }: Geometry): string {
  return linesOf(variant, true)
    .map((ends) => `M${ends.join(' ')}`)
    .join('');
}
