import {
  BLANK,
  type Cell,
  drawnOnly,
  extrasOf,
  type Grid,
  makeTints,
  type Place,
  type Square,
} from '@deduce/core/sudoku';
import { malformed, type Reading, unsupported } from '../entry.ts';
import { numberOf, shadingOf } from '../fpuzzles/drawings.ts';
import { printable } from '../printable.ts';
import { regionsFrom, withWindoku } from '../setters/houses.ts';
import { isEmpty, isRecord, Item, shown, Unreadable } from '../setters/item.ts';
import { aboutWith, notSquare, readingOf, readSized, statedGrid } from '../setters/reading.ts';
import { BLOCKS, type Part } from './blocks.ts';
import { colourIn, coloursIn, isLight } from './drawings.ts';
import { fogOf, LIGHTS, TRIGGERS } from './fog.ts';
import { negativesOf } from './negatives.ts';

const PROGRAM = 'Sudoku Maker';
const VERSIONS = /^1\.[0-5]\.\d+$/;
const [REGIONS, CODE, ROWS_AND_COLUMNS] = [1, 1000, 2003];

/** Keys that impose nothing, or that are read before the rest. */
const SETTINGS = ['type', 'size', 'width', 'height', 'minDigit', 'maxDigit', 'messages', 'id'];
const NOTES = ['candidates', 'cornerPencilMarks'];
const LOOKS = ['type', 'name', 'style', 'editor', 'disabled'];

/** The blocks that are switched on, each with its type. */
function blocksOf(top: Item): [number, Item][] {
  if (!Array.isArray(top.get('constraints'))) throw top.damaged('has no "constraints"');
  return top.list('constraints').flatMap((fields, at): [number, Item][] => {
    const block = top.child(`constraint ${at + 1}`, fields);
    const [type, definition] = [block.number('type'), block.get('definition')];
    if (type === undefined) throw block.damaged('has no "type"');
    if (block.flag('disabled')) return [];
    const own = block.text('name') || block.text('name', isRecord(definition) ? definition.name : '');
    const called = own && ` "${printable(own, 80)}"`;
    if (type === CODE)
      throw new Unreadable(unsupported(`its rule${called} is a JavaScript program, which Deduce never runs`));
    const name = BLOCKS[type]?.[0];
    if (name === undefined) throw top.unknown(`a new sort of rule${called} (type ${type})`);
    return [[type, top.child(`constraint ${at + 1} (${name})`, fields, LOOKS)]];
  });
}

function regionLists(block: Item): Cell[][] {
  const [numbers, { cells }] = [block.list('regions'), block.square];
  if (numbers.length !== cells.length || !numbers.every(Number.isInteger))
    throw block.damaged(`needs a number for each of ${cells.length} cells`);
  const own = [...new Set(numbers.map(Number))].filter((number) => number >= 0).sort((a, b) => a - b);
  return own.map((number) => cells.filter((cell) => numbers[cell] === number));
}

/** The solver of Sudoku Maker may be told to ignore a block, whose marks then mean what the setter says. */
function ignored(part: Part, type: number, regions: number[], { size }: Square): Part {
  const { rules = [], drawings = [] } = part;
  if (rules.length === 0 && drawings.length > 0) return part;
  const drawn = extrasOf(drawnOnly({ size, regions, rules }, [...new Set(rules.map((rule) => rule.type))]));
  return { drawings: drawn.ok ? [...(drawn.value.drawings ?? [])] : [], lacks: `its own rule for ${BLOCKS[type]![0]}` };
}

/** Setters leave the solution in the cells, unless the export's settings name another. */
function solutionOf(top: Item, values: unknown[]): Grid | undefined {
  const { type, value } = ['sudokuPad', 'solution'].reduce<Record<string, unknown>>(
    (fields, key) => (isRecord(fields[key]) ? fields[key] : {}),
    { ...(top.get('export') as object) },
  );
  if (type === 'none') return undefined;
  const isGrid = type === 'string' && typeof value === 'string' && value.length === top.square.cellCount;
  return statedGrid(top, isGrid ? value : values);
}

function readPuzzle(data: Record<string, unknown>, square: Square): Reading {
  const { size, cellCount, cellName, rowOf, columnOf } = square;
  const placeOf = (cell: unknown): Place | undefined =>
    typeof cell === 'number' && cell in square.cells ? [rowOf(cell), columnOf(cell)] : undefined;
  const top = new Item('the puzzle', data, { program: PROGRAM, square, placeOf, example: '0' }, SETTINGS);
  const blocks = blocksOf(top);
  const isIgnored = (block: Item): boolean => block.flag('solverIgnored');
  const ofType = (wanted: number): Item[] => blocks.flatMap(([type, block]) => (type === wanted ? block : []));
  const inForce = (type: number): Item[] => ofType(type).filter((block) => !isIgnored(block));
  if (data.type === 'custom' && inForce(ROWS_AND_COLUMNS).length === 0)
    return unsupported('a grid whose rows and columns may repeat digits, which Deduce cannot read');

  if (top.list('cells').length !== cellCount)
    throw top.damaged(`has ${top.list('cells').length} cells, need ${cellCount}`);
  const cells = top.list('cells').map((fields, cell) => top.child(cellName(cell), fields ?? {}, NOTES));
  const values = cells.map((cell) => cell.get('value'));
  const givens = Uint8Array.from(cells, (cell, at) =>
    cell.flag('given') && values[at] ? cell.digit(values[at]) : BLANK,
  );
  const solution = solutionOf(top, values);

  const { regions, extra } = regionsFrom(inForce(REGIONS).flatMap(regionLists), square);
  const parts = blocks.map(([type, block]) => {
    const part = BLOCKS[type]![1]?.(block, regions) ?? {};
    return isIgnored(block) ? ignored(part, type, regions, square) : part;
  });
  const marks = parts.flatMap((part) => part.rules ?? []);
  parts.push({ rules: extra }, ...negativesOf(inForce, marks, square));
  const coloured = blocks.flatMap(
    ([, block], at) => parts[at].rules?.map((rule) => [rule, colourIn(block)] as const) ?? [],
  );
  const words = {
    tints: top.text('comment') && makeTints(coloured, square),
    title: top.text('name'),
    author: top.text('author'),
    prose: top.text('comment'),
    lacks: [...new Set(parts.flatMap((part) => part.lacks ?? []))].join(', '),
  };
  // Where the cells hold the setter's own solving, their colours are part of it, and would give it away.
  const isWorked = values.some((value, cell) => Boolean(value) && givens[cell] === BLANK);
  const shading = shadingOf(new Map(cells.entries()), coloursIn);
  const drawn = [...(isWorked ? [] : shading), ...parts.flatMap((part) => part.drawings ?? [])];
  const lights = drawn.filter((each) => each.type === 'cage').filter(({ text }) => isLight(text));
  const drawings = drawn.filter((each) => !lights.some((light) => light === each));
  const fog = fogOf(
    ofType(LIGHTS),
    ofType(TRIGGERS),
    lights.flatMap((light) => light.cells),
  );
  const about = aboutWith(top, words, { drawings, solution, fog });
  for (const item of [top, ...cells, ...blocks.flatMap(([, block]) => (isIgnored(block) ? [] : block))]) item.finish();
  const rules = withWindoku(
    parts.flatMap((part) => part.rules ?? []),
    size,
  );
  return readingOf(givens, { size, regions, rules }, about, solution);
}

/** Whether an object with a `formatVersion` is Sudoku Maker's. */
export function isSudokuMaker(data: Record<string, unknown>): boolean {
  const puzzle = data.puzzle ?? data.sudoku;
  return isRecord(puzzle) && Array.isArray(puzzle.constraints) && typeof data.formatVersion === 'string';
}

/** Reads a project of Sudoku Maker, once parsed. A type or a key that it does not know makes it `unsupported`. */
export function readSudokuMaker(data: unknown): Reading {
  const { formatVersion, sudoku, puzzle = sudoku } = isRecord(data) ? data : {};
  if (!isRecord(puzzle)) return malformed(`${PROGRAM}: the file has no "puzzle"`);
  if (typeof formatVersion !== 'string' || !VERSIONS.test(formatVersion))
    return unsupported(`a Sudoku Maker puzzle of version ${shown(formatVersion)}; those up to 1.5 are read`);
  const isCustom = puzzle.type === 'custom';
  if (!isCustom && puzzle.type !== 'sudoku' && !isEmpty(puzzle.type))
    return unsupported(`a Sudoku Maker puzzle of the type ${shown(puzzle.type)}, which Deduce cannot read`);
  const sides = isCustom ? [puzzle.height, puzzle.width] : [puzzle.size, puzzle.size];
  const [rows, columns] = sides.map((side) => side ?? 9);
  if (!Number.isInteger(rows) || !Number.isInteger(columns)) return malformed(`${PROGRAM}: its size is no number`);
  const size = Number(rows);
  if (size !== columns) return notSquare(size, Number(columns));
  const [least, most] = [numberOf(puzzle.minDigit, 1), numberOf(puzzle.maxDigit, 9)];
  if (isCustom && (least !== 1 || most !== size))
    return unsupported(`a ${size}x${size} grid with the digits ${least} to ${most}; Deduce needs 1 to ${size}`);
  return readSized(PROGRAM, size, (square) => readPuzzle(puzzle, square));
}
