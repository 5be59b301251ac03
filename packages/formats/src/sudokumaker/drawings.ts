// What a setter has drawn in Sudoku Maker, whose points are x and y, in cells.
import { type Cell, type Colour, colourOf, type Drawing, type Point, type Square } from '@deduce/core/sudoku';
import { listOf, numberOf } from '../fpuzzles/drawings.ts';
import { isRecord, type Item } from '../setters/item.ts';

/** Near to the editor's colours for cells. Any further one is grey. */
const PALETTE = 'e68 fa7 fe6 df8 7c8 8df 89e b6c f7e ddd aaa 666'.split(' ');
const MAX_COLOURS = 27;

/** What a block's style has under some keys, one within the other. */
function styleOf(block: Item, ...keys: string[]): unknown {
  return keys.reduce((value, key) => (isRecord(value) ? value[key] : undefined), block.get('style'));
}

export function drawLines(block: Item, lines: readonly Point[][]): Drawing[] {
  const colour = colourOf(styleOf(block, 'color') ?? '#ccc');
  const width = Math.abs(numberOf(styleOf(block, 'thickness'), 0.15));
  return lines.flatMap((points) => (colour && points.length > 1 ? { type: 'line', points, width, colour } : []));
}

export function centresOf(cells: readonly Cell[], { rowOf, columnOf }: Square): Point[] {
  return cells.map((cell) => [columnOf(cell) + 0.5, rowOf(cell) + 0.5]);
}

export function linesIn(block: Item): Drawing[] {
  const pointOf = (point: unknown): Point => {
    if (!isRecord(point)) throw block.damaged('has a line that is no list of points');
    return [Number(point.x), Number(point.y)];
  };
  return drawLines(
    block,
    block.list('lines').map((line) => listOf(line).map(pointOf)),
  );
}

/** Before the editor had fog, setters labelled a drawn cage so that SudokuPad would take it for a light. */
export function isLight(label: string | undefined): boolean {
  return label?.toUpperCase() === 'FOGLIGHT';
}

export function cagesIn(block: Item): Drawing[] {
  const colour = colourOf(styleOf(block, 'cage', 'color') ?? '#000');
  const isLabelled = colourOf(styleOf(block, 'text', 'color') ?? '#000') !== undefined;
  return block.each('cages', 'cage', (cage): Drawing[] => {
    const [cells, label] = [cage.list('cells').map((cell) => cage.cell(cell)), cage.text('value')];
    const text = (isLabelled || isLight(label)) && label !== '' ? label : undefined;
    return cells.length > 0 && (colour ?? text) ? [{ type: 'cage', cells, text, colour: colour ?? '#ffffff' }] : [];
  });
}

function symbolOf(block: Item, symbol: unknown): Drawing[] {
  const [x, y, index, layer] = listOf(symbol);
  const look = block.list('params').at(numberOf(index, 0));
  if (!isRecord(look)) throw block.damaged('has a symbol with no shape');
  const lengthOf = (key: string): number => Math.abs(numberOf(look[key], 0));
  const at: Point = [Number(x), Number(y)];
  const [fill, colour, rim] = [colourOf(look.fill), colourOf(look.stroke), lengthOf('strokeWidth')];
  const angle = numberOf(look.angle, 0) % 360 || undefined;
  // Unless its layer is stated, a symbol near a line of the grid covers it.
  const isOver = layer ? layer === 'foreground' : at.some((place) => Math.abs(place - Math.round(place)) < 0.25);
  const shape = { at, fill, colour, rim, angle, isOver };
  switch (look.type) {
    case 'ellipse':
      return [{ type: 'circle', width: 2 * lengthOf('rx'), height: 2 * lengthOf('ry'), ...shape }];
    case 'rectangle':
      return [{ type: 'box', width: lengthOf('width'), height: lengthOf('height'), ...shape }];
    case 'text': {
      const text = block.text('text', look.text ?? '');
      return fill && text ? [{ type: 'text', at, text, height: lengthOf('size'), colour: fill, angle, isOver }] : [];
    }
    case 'arrow': {
      const [turn, half] = [((angle ?? 0) * Math.PI) / 180, lengthOf('length') / 2];
      const points = [-half, half].map((far): Point => [at[0] + far * Math.cos(turn), at[1] + far * Math.sin(turn)]);
      return colour ? [{ type: 'arrow', points, width: rim, colour, isOver }] : [];
    }
    default:
      throw block.unknown('a symbol of a new shape');
  }
}

export function symbolsIn(block: Item): Drawing[] {
  block.get('params');
  return block.list('symbols').flatMap((symbol) => symbolOf(block, symbol));
}

/** A cell's `colors` has a bit for each, from bit 1. */
export function coloursIn(cell: Item): Colour[] {
  const mask = numberOf(cell.get('colors'), 0);
  const numbers = Array.from({ length: MAX_COLOURS }, (_, at) => at).filter((at) => (mask >> (at + 1)) & 1);
  return numbers.map((at) => colourOf(`#${PALETTE.at(at) ?? 'aaa'}`)!);
}

/** The colour of a block's lines. */
export function colourIn(block: Item): Colour | undefined {
  return colourOf(styleOf(block, 'color'));
}
