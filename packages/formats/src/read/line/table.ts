import { CELL_COUNT } from '@deduce/core/sudoku';
import Papa from 'papaparse';
import { malformed, type Reading } from '../../entry.ts';
import { cellIn, readCellList, readPair } from '../cells/field.ts';
import { isRegionMap } from '../cells/jigsaw.ts';
import { looksLikeGrid } from '../cells/likeness.ts';
import { cellShare } from '../cells/signs.ts';
import type { Find, ReadText } from '../find.ts';
import { PUZZLE_NAMES, SOLUTION_NAME } from '../names.ts';
import { Group } from '../group.ts';
import { variantsInField } from '../variants.ts';
import { readKiller } from './killers.ts';
import { LINK } from './links.ts';

const DELIMITERS = ['\t', ';', ',', '|'];
const CELL_NAME = /^(?:r\dc\d|[a-z_ ]{0,20}\d{1,2}(?:_\d)?)$/;

/** Which columns of a CSV or TSV file hold what. */
export interface Table {
  delimiter: string;
  /** In lower case. Empty where the file has no header. */
  names: string[];
  /** One column, or one for each cell. */
  puzzle: number[];
  solution: number[];
  /** A header may be only a title, until a row has had a puzzle where it says. */
  confirmed: boolean;
}

/** The fields of a record, or `undefined` while a quoted field is still open. */
export function fieldsOf(record: string, delimiter: string): string[] | undefined {
  if (!record.includes('"')) return record.split(delimiter).map((field) => field.trim());
  const { data, errors } = Papa.parse<string[]>(record, { delimiter, newline: '\r' });
  if (errors.length === 1 && errors[0].code === 'MissingQuotes') return undefined;
  return (data[0] ?? []).map((field) => field.trim().replace(/^"(.*)"$/s, '$1'));
}

function columnsWhere(names: string[], test: (name: string) => boolean): number[] {
  return names.flatMap((name, column) => (test(name) ? [column] : []));
}

/** Columns of cells in the order of their numbers, wherever they stand, if all are named alike. */
function inOrder(columns: number[], names: string[]): number[] {
  const numberOf = (column: number): number => Number(names[column].replace(/\D/g, ''));
  const areAlike = new Set(columns.map((column) => names[column].replace(/\d+/g, '0'))).size === 1;
  return areAlike ? columns.toSorted((a, b) => numberOf(a) - numberOf(b)) : columns;
}

/** A header has names, where a line of a program has brackets and signs. */
function namesIn(line: string, delimiter: string): string[] {
  return /[{=[]|\w\(|[(:]\s*$/.test(line) ? [] : (fieldsOf(line.toLowerCase(), delimiter) ?? []);
}

/** The table that a line is the header of. */
export function tableOfHeader(line: string): Table | undefined {
  for (const delimiter of DELIMITERS.filter((each) => line.includes(each))) {
    const names = namesIn(line, delimiter);
    const cells = columnsWhere(names, (name) => CELL_NAME.test(name));
    if (cells.length % CELL_COUNT === 0 && cells.length > 0 && new Set(names).size > 20) {
      const [puzzle, solution] = [cells.slice(0, CELL_COUNT), cells.slice(CELL_COUNT)].map((columns) =>
        inOrder(columns, names),
      );
      return { delimiter, names, puzzle, solution, confirmed: false };
    }
    const solution = columnsWhere(names, (name) => SOLUTION_NAME.test(name)).slice(0, 1);
    const puzzle = PUZZLE_NAMES.flatMap((pattern) => columnsWhere(names, (name) => pattern.test(name))).slice(0, 1);
    if (puzzle.length > 0) return { delimiter, names, puzzle, solution, confirmed: false };
  }
  return undefined;
}

/** The table that a row with a puzzle starts, when no header has named its column. The line above may name the others. */
export function tableOfRow(line: string, above: string): Table | undefined {
  for (const delimiter of DELIMITERS.filter((each) => line.includes(each))) {
    const fields = fieldsOf(line, delimiter) ?? [];
    const solution = columnsWhere(fields, (field) => /^[1-9]{70,90}$/.test(field) && !isRegionMap(field));
    const puzzle = columnsWhere(fields, (field) => /^(?=.*[.0])[\d.]{81}$/.test(field));
    // A list in a program has a comma after each item.
    if (puzzle.length !== 1 || solution.length > 1 || fields.filter((field) => field !== '').length < 2) continue;
    const names = namesIn(above, delimiter);
    return {
      delimiter,
      names: names.length === fields.length ? names : fields.map(() => ''),
      puzzle,
      solution,
      confirmed: true,
    };
  }
  return undefined;
}

/** The table that a row would start if its first digit were an index: it has 81 more fields, or 162. */
export function tableOfIndexed(line: string): Table | undefined {
  const delimiter = /^\d([\t;,])/.exec(line)?.[1];
  const names = delimiter === undefined || line.length < CELL_COUNT ? [] : line.split(delimiter).fill('');
  if (delimiter === undefined || ![CELL_COUNT + 1, 2 * CELL_COUNT + 1].includes(names.length)) return undefined;
  const columns = [...names.keys()].slice(1);
  return { delimiter, names, puzzle: columns.splice(0, CELL_COUNT), solution: columns, confirmed: true };
}

/** What the puzzle's own columns hold, or `undefined` if this is no row of the table. */
function readColumns(table: Table, fields: string[]): Reading | undefined {
  const [cells, solution] = [table.puzzle, table.solution].map((columns) => columns.map((column) => fields[column]));
  if (cells.length > 1) {
    table.confirmed ||= cellShare(cells.map(cellIn)) > 0.9;
    const stated = solution.some((field) => field !== '') ? solution : [];
    return table.confirmed ? readCellList(cells.map(cellIn), stated.map(cellIn)) : undefined;
  }
  // A column of that name may hold a count or a flag instead.
  const stated = solution.length > 0 && solution[0].length > 5 && /\d/.test(solution[0]) ? solution[0] : '';
  const reading = readPair(cells[0], stated);
  table.confirmed ||= reading.status === 'read' || looksLikeGrid(cells[0], true);
  if (reading.status === 'read' || looksLikeGrid(cells[0], true)) return reading;
  const isNamed = table.names[table.puzzle[0]] !== '' || table.solution.length > 0;
  const isMeant = table.confirmed && (isNamed || cells[0] === '' || cellShare(cells[0]) > 0.7);
  if (!isMeant && !looksLikeGrid(stated)) return undefined;
  return cells[0] === '' ? malformed('the puzzle column is empty') : reading;
}

/** Reads a row. Gives `undefined` for a record that is not one, which another layout may then try. */
export function readTableRow(table: Table, fields: string[], line: number, readText: ReadText): Find[] | undefined {
  const { names, puzzle, solution } = table;
  if (fields.length < names.length || fields.slice(names.length).some((field) => field !== '')) return undefined;
  if (fields.every((field) => field === '')) return undefined;
  const row = new Group();
  // The puzzle's column may hold it in any layout, such as a list or a link.
  const field = puzzle.length === 1 ? fields[puzzle[0]] : '';
  const isElsewise =
    !/^[\d.]*$/.test(field) &&
    (/^[[({]/.test(field) || field.search(LINK) >= 0 || readKiller(field) !== undefined) &&
    row.read(field, line, 'puzzle', readText);
  const reading = isElsewise ? undefined : readColumns(table, fields);
  if (reading === undefined && !isElsewise) return undefined;
  if (reading?.status !== 'read' && /^(?:total|sum|average|count)s?:?$/i.test(fields[0])) return [];
  if (reading !== undefined) row.add(line, reading, 'puzzle');
  table.confirmed = row.isRecord = true;
  names.forEach((name, column) => {
    if (puzzle.includes(column) || (solution.includes(column) && !isElsewise)) return;
    const text = fields[column];
    if (row.read(text, line, name === '' ? `column ${column}` : name, readText)) return;
    if (solution.includes(column)) return row.miss(text, line, name);
    if (name !== '') row.describe(name, text);
    if (/^[a-z]/i.test(text) && !name.includes('symm'))
      row.takeVariants(variantsInField('type', text.length > 1 ? text : ''));
    // Without a header, the first words are the label, or else the number before the puzzle.
    if (name === '' && (column < puzzle[0] || /\p{L}/u.test(text)))
      row.describe(/\p{L}/u.test(text) ? 'name' : 'id', text);
  });
  // A puzzle in another column means that the fields have slipped, not that this one is damaged.
  const hasSlipped =
    reading?.status === 'malformed' && field !== '' && !looksLikeGrid(field, true) && row.finds.length > 1;
  return hasSlipped
    ? undefined
    : row.settle(line).map(({ reading, label }) => ({ line, reading, label, form: 'line' }));
}
