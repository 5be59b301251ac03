import { malformed, puzzle, type Reading, unsupported } from '../entry.ts';
import { counted, printable } from '../printable.ts';
import { cellShare, looksLikeGrid, readCellList, readPair } from './field.ts';
import { LINK, readLink } from './links.ts';
import { PUZZLE_NAMES, SOLUTION_NAME } from './names.ts';
import { isFull } from './sink.ts';
import { otherSize, variantInField, variantMessage } from './variants.ts';

/** A JSON value. Numbers stay as written, since an 81-digit one would not survive as a number. Keys are in lower case. */
export type Value = string | Value[] | Map<string, Value>;

function cellsOfRow(row: Value): string[] | undefined {
  if (typeof row === 'string') {
    const cells = row.replace(/[\s|]/g, '');
    return cells.length >= 4 && cellShare(cells) > 0.7 ? Array.from(cells) : undefined;
  }
  return Array.isArray(row) && row.every((cell) => typeof cell === 'string') ? row : undefined;
}

function blanked(cells: readonly string[]): string[] {
  return cells.map((cell) => (/^(?:null|None)$/.test(cell) ? '' : cell));
}

function readList(list: Value[]): Reading | undefined {
  const cells = cellsOfRow(list);
  if (
    cells !== undefined &&
    cells.length >= 16 &&
    cells.filter((cell) => cell.length <= 2 || cell === 'null').length > cells.length / 2
  ) {
    return readCellList(blanked(cells));
  }
  const rows = list.map(cellsOfRow).filter((row) => row !== undefined);
  if (rows.length < 4 || rows.length < list.length - 1 || rows[0].length < 4) return undefined;
  if (list.length !== 9 && rows.every((row) => row.length === rows.length)) return otherSize(rows.length);
  if (rows.length !== 9) return malformed(`${counted(rows.length, 'row')}, need 9`);
  const wrong = rows.findIndex((row) => row.length !== 9);
  if (wrong >= 0) return malformed(`row ${wrong + 1} has ${counted(rows[wrong].length, 'cell')}, need 9`);
  return readCellList(blanked(rows.flat()));
}

/** The puzzle that a text or a list was meant as, if it was. */
export function readValue(value: Value): Reading | undefined {
  if (Array.isArray(value)) return readList(value);
  if (typeof value !== 'string') return undefined;
  const link = value.match(LINK)?.[0];
  if (link !== undefined) return readLink(link);
  return looksLikeGrid(value.replace(/[\s|,]/g, '')) ? readPair(value) : undefined;
}

function withSolution(reading: Reading, stated: Value | undefined): Reading {
  const solution = stated === undefined ? undefined : readValue(stated);
  if (reading.status !== 'read' || solution === undefined) return reading;
  if (solution.status !== 'read') return malformed(`the solution: ${solution.message}`);
  const grid = solution.position.givens;
  return isFull(grid) ? puzzle(reading.position, grid) : malformed('the solution has blank cells');
}

/** The puzzles in an object: the one under a known key, with its solution, or else any that its values are. */
export function readObject(fields: Map<string, Value>): Reading[] {
  const keys = [...fields.keys()];
  const textOf = (key: string): string => {
    const value = fields.get(key);
    return typeof value === 'string' ? value : Array.isArray(value) && value.length === 0 ? '[]' : '';
  };
  const variant = keys.map((key) => variantInField(key, textOf(key).toLowerCase())).find(Boolean);
  if (variant !== undefined) return [unsupported(variantMessage(variant))];
  const solution = fields.get(keys.find((key) => SOLUTION_NAME.test(key)) ?? '');
  const readKeys = (chosen: string[]): Reading[] => chosen.flatMap((key) => readValue(fields.get(key) ?? '') ?? []);
  const named = readKeys(PUZZLE_NAMES.flatMap((pattern) => keys.filter((key) => pattern.test(key))));
  if (named.length > 0) return [withSolution(named[0], solution)];
  const others = readKeys(keys.filter((key) => !SOLUTION_NAME.test(key) && key !== 'message'));
  if (others.length > 0) return others.length === 1 ? [withSolution(others[0], solution)] : others;

  // Our own output keeps a record for a puzzle that could not be read.
  const status = textOf('status');
  if (status === 'malformed' || status === 'unsupported')
    return [{ status, message: printable(textOf('message'), 200) }];
  if (typeof fields.get('puzzle') === 'string') return [readPair(textOf('puzzle').replace(/^null$/, ''))];
  return solution !== undefined && readValue(solution) !== undefined ? [malformed('a solution with no puzzle')] : [];
}
