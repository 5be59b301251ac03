// What a setter has drawn by hand in f-puzzles. A drawing that makes no sense is left out, and stays among the unread.
import { type Cell, type Colour, colourOf, type Drawing, type Point, type Square } from '@deduce/core/sudoku';
import { isEmpty, isRecord, type Item } from '../setters/item.ts';

type Fields = Record<string, unknown>;

/** The editor's colours for cells, which older files give by number. */
const PALETTE = 'fff a8a8a8 000 ffa0a0 ffe060 ffffb0 b0ffb0 60d060 d0d0ff 8080f0 ff80ff ffd0d0'.split(' ');
const WHITE = '#ffffff';

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** The middle of each cell that is named, on the grid or around it. */
function pointsOf(names: unknown): Point[] {
  return listOf(names).flatMap((name): Point[] => {
    const [, row, column] = (typeof name === 'string' && /^R(-?\d\d?)C(-?\d\d?)$/i.exec(name)) || [];
    return row === undefined ? [] : [[Number(column) - 0.5, Number(row) - 0.5]];
  });
}

/** The cells of the grid among those that are named. */
export function cellsNamed(names: unknown, square: Square): Cell[] {
  return pointsOf(names).flatMap(([x, y]) => (square.has(y - 0.5, x - 0.5) ? square.cellAt(y - 0.5, x - 0.5) : []));
}

export function numberOf(value: unknown, usual: number): number {
  return !isEmpty(value) && Number.isFinite(Number(value)) ? Number(value) : usual;
}

/** An absent colour is the usual one, and a clear one is none. */
function colourOr(value: unknown, usual: Colour): Colour | undefined {
  return value === undefined ? usual : colourOf(value);
}

function wordsOf({ value }: Fields): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
}

/** A circle, a rectangle or a text stands in the middle of its cells. */
function middleOf({ cells }: Fields): Point | undefined {
  const points = pointsOf(cells);
  const middle = (axis: number): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return points.length === 0 ? undefined : [middle(0), middle(1)];
}

function text(fields: Fields, height: number): Drawing[] {
  const [at, colour, words] = [middleOf(fields), colourOr(fields.fontC, '#000000'), wordsOf(fields)];
  const angle = numberOf(fields.angle, 0) % 360 || undefined;
  return at && colour && words !== '' ? [{ type: 'text', at, text: words, height, colour, angle, isOver: true }] : [];
}

function shape(type: 'circle' | 'box', fields: Fields): Drawing[] {
  const at = middleOf(fields);
  const [width, height] = [fields.width, fields.height].map((length) => Math.abs(numberOf(length, 0.5)));
  const looks = { fill: colourOr(fields.baseC, WHITE), colour: colourOr(fields.outlineC, '#000000') };
  const angle = numberOf(fields.angle, 0) % 360 || undefined;
  return at ? [{ type, at, width, height, ...looks, angle }, ...text(fields, 0.75 * Math.min(width, height))] : [];
}

const READERS = {
  line: (fields: Fields): Drawing[] => {
    const [colour, width] = [colourOr(fields.outlineC, '#000000'), Math.abs(numberOf(fields.width, 0.5)) / 2];
    const lines = listOf(fields.lines).map(pointsOf);
    return lines.flatMap((points) => (colour && points.length > 1 ? { type: 'line', points, width, colour } : []));
  },
  rectangle: (fields: Fields): Drawing[] => shape('box', fields),
  circle: (fields: Fields): Drawing[] => shape('circle', fields),
  text: (fields: Fields): Drawing[] => text(fields, 0.8 * Math.abs(numberOf(fields.size, 0.5))),
  cage: (fields: Fields, square: Square): Drawing[] => {
    const [cells, colour] = [cellsNamed(fields.cells, square), colourOr(fields.outlineC, '#000000')];
    return colour && cells.length > 0 ? [{ type: 'cage', cells, text: wordsOf(fields) || undefined, colour }] : [];
  },
};

export type DrawingKey = keyof typeof READERS;

export function drawingsOf(key: DrawingKey, fields: unknown, square: Square): Drawing[] {
  return isRecord(fields) ? READERS[key](fields, square) : [];
}

function coloursOf(cell: Item): Colour[] {
  const values = [cell.get('c'), cell.get('cArray')].flat();
  return values.flatMap((value) => colourOf(value) ?? colourOf(`#${PALETTE[numberOf(value, 0)]}`) ?? []);
}

/** The colours of cells. A cell with several shows them side by side. */
export function shadingOf(cells: ReadonlyMap<Cell, Item>, coloursIn: (cell: Item) => Colour[] = coloursOf): Drawing[] {
  const shades = new Map<Colour, Cell[]>();
  const stripes: Drawing[] = [];
  for (const [cell, item] of cells) {
    const fills = [...new Set(coloursIn(item))].filter((fill) => fill !== WHITE);
    const { rowOf, columnOf } = item.square;
    const width = 1 / fills.length;
    for (const [index, fill] of fills.entries()) {
      const at: Point = [columnOf(cell) + width * (index + 0.5), rowOf(cell) + 0.5];
      if (index === 0) shades.set(fill, [...(shades.get(fill) ?? []), cell]);
      else stripes.push({ type: 'box', at, width, height: 1, fill });
    }
  }
  return [...Array.from(shades, ([fill, own]): Drawing => ({ type: 'shade', cells: own, fill })), ...stripes];
}
