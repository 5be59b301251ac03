// What a setter draws by hand, as data. In a setup a drawing is its type and its fields, each after a letter:
//   line_p0.5x0.5x2.5x0.5_w0.25_c67f067__text_a1x0.5_h0.3_c000000_tA
import { failure, type Result, success } from '../result.ts';
import type { Cell } from './cell.ts';
import { SPELLINGS, type Spelling } from './fields.ts';
import { type Ink, INKS, type Point } from './shape.ts';
import type { Square } from './square.ts';

/** `#rrggbb`, or `#rrggbbaa` for one that is see-through. `colourOf` makes one. */
export type Colour = string;

/** Lengths are in cells, and angles in degrees clockwise. `colour` is that of a line, a rim or a text. */
export type Drawing = {
  /** Whether it covers the grid's lines, as a dot does. */
  isOver?: boolean;
  colour?: Colour;
  /** Only for a part of a rule's own mark, which keeps its ink. */
  ink?: Ink;
} & (
  | /** A line with a `fill` is closed. An arrow has its head at the last point. */
    { type: 'line' | 'arrow'; points: readonly Point[]; width: number; fill?: Colour; isDashed?: boolean }
    /** Centred on `at`. A circle whose sides differ is a pill. `rim` is the width of its edge. */
  | { type: 'circle' | 'box'; at: Point; width: number; height: number; fill?: Colour; rim?: number; angle?: number }
  /** Centred on `at`. `height` is the size of its font. */
  | { type: 'text'; at: Point; text: string; height: number; angle?: number }
  | { type: 'cage'; cells: readonly Cell[]; text?: string }
  | { type: 'shade'; cells: readonly Cell[]; fill: Colour }
);

export const MAX_DRAWINGS = 5000;
/** Points and cells, in all of a puzzle's drawings. */
const MAX_POINTS = 50_000;
const MAX_TEXT = 200;
/** How many cells outside the grid a drawing may lie. */
const MAX_REACH = 16;

const NAMED: Record<string, string> = { black: '#000', white: '#fff', grey: '#888', gray: '#888', red: '#f00' };

/** A colour written as `#f80`, `#FF8800CC` or `rgba(255, 136, 0, 0.8)`. Anything else, or a wholly clear one, is none. */
export function colourOf(value: unknown): Colour | undefined {
  const given = typeof value === 'string' ? value.trim().toLowerCase() : '';
  const parts = /^rgba?\(([\d\s.,]{5,40})\)$/.exec(given)?.[1].split(',').map(Number);
  const bytes = parts?.map((part, index) => Math.round(index === 3 ? part * 255 : part));
  const text = bytes ? `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}` : given;
  const hex = /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/.exec(Object.hasOwn(NAMED, text) ? NAMED[text] : text)?.[1];
  if (hex === undefined) return undefined;
  const long = hex.length > 4 ? hex : hex.replace(/./g, '$&$&');
  return long.slice(6) === '00' ? undefined : `#${long.slice(6) === 'ff' ? long.slice(0, 6) : long}`;
}

function numberFrom(least: number, most: (size: number) => number, need: string): Spelling<number> {
  return {
    need,
    make: (value) => String(Math.round(value * 1000) / 1000),
    parse: (text, { size }) =>
      /^-?\d+(\.\d+)?$/.test(text) && +text >= least && +text <= most(size) ? +text : undefined,
  };
}

const LENGTH = numberFrom(0, (size) => size + 2 * MAX_REACH, 'a length that fits the grid');
const COORDINATE = numberFrom(-MAX_REACH, (size) => size + MAX_REACH, 'near the grid');

const POINTS: Spelling<readonly Point[]> = {
  need: 'on the grid or near it',
  make: (points, square) => points.flatMap((point) => point.map((at) => COORDINATE.make(at, square))).join('x'),
  parse(text, square) {
    const numbers = text.split('x').map((each) => COORDINATE.parse(each, square));
    if (numbers.length % 2 === 1 || !numbers.every((each) => each !== undefined)) return undefined;
    return Array.from({ length: numbers.length / 2 }, (_, index) => [numbers[2 * index], numbers[2 * index + 1]]);
  },
};

const POINT: Spelling<Point> = {
  need: POINTS.need,
  make: (point, square) => POINTS.make([point], square),
  parse: (text, square) => (text.split('x').length === 2 ? POINTS.parse(text, square)?.[0] : undefined),
};

const COLOUR: Spelling<Colour> = {
  need: 'a colour such as ff8800',
  make: (colour) => colour.slice(1),
  parse: (text) => colourOf(`#${text}`),
};

/** An underscore parts the fields, so in a text it is `.u`, and a full stop is `.s`. */
const TEXT: Spelling<string> = {
  need: `${MAX_TEXT} characters at most`,
  make: (text) => text.replaceAll('.', '.s').replaceAll('_', '.u'),
  parse(spelt) {
    const text = spelt.replaceAll('.u', '_').replaceAll('.s', '.');
    return text.length <= MAX_TEXT ? text : undefined;
  },
};

const FLAG: Spelling<boolean> = { need: 'empty', make: () => '', parse: (text) => text === '' || undefined };

const FIELDS = {
  points: ['p', POINTS],
  at: ['a', POINT],
  cells: ['s', SPELLINGS.cells],
  width: ['w', LENGTH],
  height: ['h', LENGTH],
  rim: ['r', LENGTH],
  angle: ['g', numberFrom(-360, () => 360, 'from -360 to 360')],
  colour: ['c', COLOUR],
  fill: ['f', COLOUR],
  text: ['t', TEXT],
  ink: ['i', { need: 'the name of an ink', make: String, parse: (text) => INKS.find((ink) => ink === text) }],
  isOver: ['o', FLAG],
  isDashed: ['d', FLAG],
} satisfies Record<string, [letter: string, spelling: Spelling<unknown>]>;

const SPELT: [name: string, [letter: string, spelling: Spelling<unknown>]][] = Object.entries(FIELDS);

const NEEDED: Record<Drawing['type'], (keyof typeof FIELDS)[]> = {
  line: ['points', 'width'],
  arrow: ['points', 'width'],
  circle: ['at', 'width', 'height'],
  box: ['at', 'width', 'height'],
  text: ['at', 'height', 'text'],
  cage: ['cells'],
  shade: ['cells', 'fill'],
};

export function makeDrawings(drawings: readonly Drawing[], square: Square): string {
  const make = (values: Record<string, unknown> & Pick<Drawing, 'type'>): string => {
    const fields = SPELT.filter(([name]) => values[name] !== undefined && values[name] !== false);
    return [
      values.type,
      ...fields.map(([name, [letter, spelling]]) => letter + spelling.make(values[name], square)),
    ].join('_');
  };
  return drawings.map(make).join('__');
}

function isType(word: string): word is Drawing['type'] {
  return Object.hasOwn(NEEDED, word);
}

function parseDrawing(text: string, square: Square): Result<Drawing> {
  const [type, ...parts] = text.split('_');
  if (!isType(type)) return failure('is of no known type');
  const values: Record<string, unknown> = { type };
  for (const part of parts) {
    const field = SPELT.find(([, [letter]]) => part.startsWith(letter));
    if (field === undefined) return failure('has an unknown field');
    const [name, [, spelling]] = field;
    values[name] = spelling.parse(part.slice(1), square);
    if (values[name] === undefined) return failure(`has a bad "${name}", which must be ${spelling.need}`);
  }
  const lacking = NEEDED[type].find((name) => values[name] === undefined);
  return lacking === undefined ? success(values as Drawing) : failure(`has no "${lacking}"`);
}

/** Reads drawings, and holds them to the limits. */
export function parseDrawings(text: string, square: Square): Result<Drawing[]> {
  const texts = text === '' ? [] : text.split('__', MAX_DRAWINGS + 1);
  if (texts.length > MAX_DRAWINGS) return failure(`there are more than ${MAX_DRAWINGS} drawings`);
  const drawings: Drawing[] = [];
  let points = 0;
  for (const each of texts) {
    const parsed = parseDrawing(each, square);
    if (!parsed.ok) return failure(`drawing ${drawings.length + 1} ${parsed.error}`);
    const drawing = parsed.value;
    points += 'points' in drawing ? drawing.points.length : 'cells' in drawing ? drawing.cells.length : 1;
    if (points > MAX_POINTS) return failure(`the drawings have more than ${MAX_POINTS} points`);
    drawings.push(drawing);
  }
  return success(drawings);
}
