import { BLANK, boxRegions, type Cell, NO_REGION, type Rule, type Square, type Variant } from '@deduce/core/sudoku';
import { malformed, noted, type Reading } from '../entry.ts';
import { withoutOwnWords } from '../setters/words.ts';
import { aboutOf, solutionOf } from './about.ts';
import { NO_LIGHT } from './fog.ts';
import { isEmpty, isRecord, Item, placeNamed, shown } from '../setters/item.ts';
import { readingOf, readSized } from '../setters/reading.ts';
import { withWindoku } from '../setters/houses.ts';
import { FLAGS, LISTS, NEGATIVES, wordsOf } from './keys.ts';
import { makeBare, makeFpuzzles } from './make.ts';

/** Keys that impose nothing: the editor's settings, a player's marks, and how a rule is drawn. */
const SETTINGS = ['size', 'disabledlogic', 'truecandidatesoptions', 'highlightConflicts'];
const PLAYER_MARKS = ['highlight', 'centerPencilMarks', 'cornerPencilMarks'];
const LOOKS = ['outlineC', 'fontC', 'baseC', 'width', 'height', 'isNewConstraint'];
const ENTRIES_NOTE = 'f-puzzles takes a "value" without "given": true for a player’s entry, so it is left out';

function cellsOf(top: Item): Item[] {
  const { square } = top;
  const rows = top.list('grid');
  if (rows.length !== square.size) throw top.damaged(`has ${rows.length} rows, need ${square.size}`);
  return rows.flatMap((row, at) => {
    const cells: unknown[] = Array.isArray(row) ? row : [];
    if (cells.length !== square.size)
      throw top.damaged(`has ${cells.length} cells in row ${at + 1}, need ${square.size}`);
    return cells.map((cell, column) => top.child(square.cellName(square.cellAt(at, column)), cell, PLAYER_MARKS));
  });
}

function givenOf(item: Item): number {
  const value = item.get('value');
  return item.flag('given') && !isEmpty(value) ? item.digit(value) : BLANK;
}

function limitsOf(item: Item, cell: Cell): Rule[] {
  const digits = item.list('givenPencilMarks').map((value) => item.digit(value));
  const parity = item.get('parity');
  if (!isEmpty(parity) && parity !== 'Odd' && parity !== 'Even') throw item.unknown(`the parity ${shown(parity)}`);
  // A given outranks the marks that its cell had before.
  const isLimited = digits.length > 0 && [BLANK, ...digits].includes(givenOf(item));
  const rules: Rule[] = isLimited ? [{ type: 'candidates', cell, digits }] : [];
  return isEmpty(parity) ? rules : [...rules, { type: parity === 'Odd' ? 'odd' : 'even', cell }];
}

/** `null` is no region. Some solvers write -1 for the usual one. */
function ownRegion(item: Item): number | undefined {
  const region = item.get('region');
  return region === null ? NO_REGION : region === -1 ? undefined : item.number('region');
}

function regionsOf(cells: Item[], { size, rowOf }: Square): number[] {
  const boxes = boxRegions(size);
  const own = cells.map(ownRegion);
  if (own.every((region) => region === undefined)) return boxes;
  // The usual regions of a prime size are its rows.
  const regions = own.map((region, cell) => region ?? (boxes[cell] === NO_REGION ? rowOf(cell) : boxes[cell]));
  const numbers = [...new Set(regions)].filter((region) => region !== NO_REGION);
  return numbers.every((region) => region < size) ? regions : regions.map((region) => numbers.indexOf(region));
}

/** The rules under the keys of a puzzle, and the marks that are too bare to state one. */
function rulesOf(top: Item): { rules: Rule[]; marks: string[] } {
  const marks: string[] = [];
  const flags = Object.entries(FLAGS).flatMap(([key, rule]) => (top.flag(key) ? [rule] : []));
  const negatives = top.list('negative').flatMap((word) => {
    if (word === NO_LIGHT) return [];
    const rule = Object.entries(NEGATIVES).find(([key]) => key === word)?.[1];
    if (rule === undefined) throw top.unknown(`the negative rule ${shown(word)}`);
    return rule;
  });
  const listed = Object.entries(LISTS).flatMap(([key, read]) =>
    top.each(
      key,
      key,
      (item) => {
        const rules = read(item);
        // A little killer of 0 is a clue that its setter has switched off.
        if (rules.length === 0 && (key !== 'littlekillersum' || item.number() !== 0))
          marks.push(`bare ${wordsOf(key).replace(/rules$/, 'marks')}`);
        return rules;
      },
      LOOKS,
    ),
  );
  return { rules: withWindoku([...flags, ...new Set(negatives), ...listed], top.square.size), marks };
}

function readPuzzle(data: Record<string, unknown>, square: Square): Reading {
  const top = new Item(
    'the puzzle',
    data,
    { program: 'f-puzzles', square, placeOf: placeNamed, example: '"R1C1"' },
    SETTINGS,
  );
  const cells = cellsOf(top);
  const givens = Uint8Array.from(cells, givenOf);
  const { rules, marks } = rulesOf(top);
  const variant: Variant = {
    size: square.size,
    regions: regionsOf(cells, square),
    rules: [...rules, ...cells.flatMap(limitsOf)],
  };
  const about = aboutOf(top, cells, rules, marks);
  const solution = solutionOf(top);
  const lacked = top.unasked().filter((key) => !isEmpty(data[key]));
  if (lacked.length > 0) throw top.unknown(lacked.slice(0, 9).map(wordsOf).join(', '));
  for (const item of [top, ...cells]) item.finish();

  const source = JSON.stringify(data);
  const puzzle = { givens, variant: withoutOwnWords({ ...variant, about }) };
  const isOwn = source === makeBare(puzzle) || (about.prose !== undefined && source === makeFpuzzles(puzzle, solution));
  const reading = readingOf(givens, variant, { ...puzzle.variant.about, ...(!isOwn && { source }) }, solution);
  const hasEntries = cells.some((item, cell) => givens[cell] === BLANK && !isEmpty(item.get('value')));
  return noted(reading, hasEntries ? [ENTRIES_NOTE] : []);
}

/** Whether some JSON is f-puzzles', and not another program's that also has an object for each cell. */
export function isFpuzzles(data: unknown): boolean {
  if (!isRecord(data) || !Array.isArray(data.grid)) return false;
  const cells = data.grid.flat().filter(isRecord);
  const hasRules = Object.keys({ ...FLAGS, ...LISTS }).some((key) => key in data);
  const isOwn = (cell: object): boolean =>
    Object.keys(cell).length === 0 || ['given', 'region', 'givenPencilMarks'].some((key) => key in cell);
  return cells.length > 0 && (hasRules || ('size' in data && cells.some(isOwn)));
}

/** Reads f-puzzles' JSON, once parsed. A key that it does not know, at any depth, makes the puzzle `unsupported`. */
export function readFpuzzles(data: unknown): Reading {
  if (!isRecord(data) || !Array.isArray(data.grid)) return malformed('f-puzzles: the puzzle has no "grid"');
  const size = Number(typeof data.size === 'object' ? Number.NaN : (data.size ?? data.grid.length));
  if (!Number.isInteger(size)) return malformed(`f-puzzles: the puzzle has ${shown(data.size)} for its "size"`);
  return readSized('f-puzzles', size, (square) => readPuzzle(data, square));
}
