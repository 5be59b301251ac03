import { CELL_COUNT } from '@deduce/core/sudoku';
import Papa from 'papaparse';
import { malformed, type Reading } from '../entry.ts';
import { looksLikeGrid, readCellList, readPair } from './field.ts';
import { PUZZLE_NAMES, SOLUTION_NAME } from './names.ts';

const DELIMITERS = ['\t', ';', ',', '|'];
const CELL_NAME = /^(?:r\dc\d|[a-z_ ]*\d{1,2}(?:_\d)?)$/;

/** Which columns of a CSV or TSV file hold what. */
export interface Table {
  delimiter: string;
  width: number;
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

/** The table that a line is the header of. */
export function tableOfHeader(line: string): Table | undefined {
  for (const delimiter of DELIMITERS.filter((each) => line.includes(each))) {
    const names = fieldsOf(line.toLowerCase(), delimiter) ?? [];
    const table = { delimiter, width: names.length, confirmed: false };
    const cells = columnsWhere(names, (name) => CELL_NAME.test(name));
    if (cells.length % CELL_COUNT === 0 && cells.length > 0 && new Set(names).size > 20) {
      const [puzzle, solution] = [cells.slice(0, CELL_COUNT), cells.slice(CELL_COUNT)].map((columns) =>
        inOrder(columns, names),
      );
      return { ...table, puzzle, solution, confirmed: true };
    }
    const solution = columnsWhere(names, (name) => SOLUTION_NAME.test(name)).slice(0, 1);
    const puzzle = PUZZLE_NAMES.flatMap((pattern) => columnsWhere(names, (name) => pattern.test(name))).slice(0, 1);
    if (puzzle.length > 0) return { ...table, puzzle, solution };
  }
  return undefined;
}

/** The table of a file with no header, from a row that holds a puzzle and its solution. */
export function tableOfRow(line: string): Table | undefined {
  for (const delimiter of DELIMITERS.filter((each) => line.includes(each))) {
    const fields = fieldsOf(line, delimiter) ?? [];
    const solution = columnsWhere(fields, (field) => /^[1-9]{81}$/.test(field));
    const puzzle = columnsWhere(fields, (field) => /^(?=.*[.0])[\d.]{81}$/.test(field));
    if (puzzle.length === 1 && solution.length === 1)
      return { delimiter, width: fields.length, puzzle, solution, confirmed: true };
  }
  return undefined;
}

/** Reads a row. Gives null for a row of totals, and `undefined` for a record that is not one, which another layout may then try. */
export function readTableRow(table: Table, fields: string[]): Reading | null | undefined {
  const extra = fields.slice(table.width);
  if (fields.length < table.width || extra.some((field) => field !== '')) return undefined;
  const [cells, solution] = [table.puzzle, table.solution].map((columns) => columns.map((column) => fields[column]));
  const isSummary = /^(?:total|sum|average|count)s?:?$/i.test(fields[0]);
  if (isSummary && readPair(cells[0]).status !== 'read') return null;
  if (fields.every((field) => field === '')) return undefined;
  if (cells.length > 1) return readCellList(cells, solution.some((field) => field !== '') ? solution : []);

  // A column of that name may hold a count or a flag instead.
  const stated = solution.length > 0 && solution[0].length > 5 && /\d/.test(solution[0]) ? solution[0] : '';
  const reading = readPair(cells[0], stated);
  table.confirmed ||= reading.status === 'read' || looksLikeGrid(cells[0]);
  const others = fields.filter((field, column) => column !== table.solution[0] && looksLikeGrid(field));
  if (reading.status !== 'read' && !looksLikeGrid(cells[0]) && others.length > 0) return undefined;
  if (!table.confirmed && !looksLikeGrid(stated)) return undefined;
  return cells[0] === '' ? malformed('the puzzle column is empty') : reading;
}
