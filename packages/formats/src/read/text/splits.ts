// The ways in which a row's cells may be set apart.
import { CELL_COUNT } from '../../batch.ts';
import type { Reading } from '../../entry.ts';
import { readCells, withoutRowEnds } from '../cells/grid.ts';
import { cellIn, countOf, isDigit, isGridLike } from '../cells/signs.ts';
import type { Draft } from '../draft.ts';
import { nameIn } from '../names.ts';
import { charactersOf, type Row, tokensOf } from './row.ts';

export type Split = (text: string) => string[];

/** Fields, of which an empty one is a blank. */
function fieldsAt(delimiter: string): Split {
  return (text) => {
    const inner = delimiter === '|' ? text.replace(/^\s*[|[{]|[|\]}]\s?$/g, '') : text;
    const fields = inner.split(delimiter === ',' ? /[,|]/ : delimiter);
    return fields.map((field) => cellIn(field.length > 1 ? field.replace(/["'{}]/g, '') : field));
  };
}

/** The columns of a 9x9 row whose blanks are spaces, and which is this wide. */
function columnsIn(width: number): Split {
  return (text) => {
    const stacks = text.replace(/^\s*\||\|\s?$/g, '').split('|');
    const { length } = stacks[1] ?? '';
    const places = length === 3 ? [0, 1, 2] : length === 9 ? [1, 4, 7] : [1, 3, 5];
    const framed = stacks.flatMap((stack, at) => places.map((place) => (at ? stack : stack.padStart(length))[place]));
    const bare = Array.from({ length: 9 }, (_, at) => text[width > 9 ? 2 * at : at]);
    const cells = (stacks.length > 1 ? framed : bare).map((cell: string | undefined) => cellIn(cell ?? ' '));
    return countOf(cells, isDigit) === countOf(text, isDigit) ? cells : [];
  };
}

/** The splits that may suit some rows, the likeliest first. */
export function splitsFor(rows: Row[]): Split[] {
  const texts = rows.map(({ text }) => text);
  const isUsed = (sign: string): boolean => 2 * countOf(texts, (text) => text.includes(sign)) > texts.length;
  const splits = [...['\t', '&', ';', ',', '|'].filter(isUsed).map(fieldsAt), tokensOf, charactersOf];
  // YAML puts a dash before each cell.
  if (rows.length >= CELL_COUNT) splits.push((text) => tokensOf(text.replace(/^\s*(?:- )+/, '')));
  const digits =
    rows.length <= 9 && texts.every((text) => /^[1-9 |]+$/.test(text)) ? countOf(texts.join(), isDigit) : 0;
  if (digits >= 17 && digits <= 60) splits.push(columnsIn(Math.max(...texts.map((text) => text.trimEnd().length))));
  return splits;
}

/** The cells of a row that stands alone. */
export function cellsOf(row: Row): string[] {
  const cells = splitsFor([row])[0](row.text);
  return countOf(cells, ({ length }) => length <= 2) >= 4 ? cells : charactersOf(row.text);
}

function spreadGrid(row: Row): Reading | undefined {
  if (row.text.length < 31) return undefined;
  const cells = cellsOf(row);
  if (cells.length % CELL_COUNT === 1) {
    // A first field may name or number the line, and a last may be empty.
    const index = cells[0] === '' ? Number.NaN : Number(cells[0]);
    if (index > 9 || Math.abs(row.line - 1 - index) <= 1 || (cells[0] === '' && row.prefix !== '')) cells.shift();
    else if (cells.at(-1) === '') cells.pop();
  }
  const joined = withoutRowEnds(charactersOf(row.text).join(''));
  // In a row of candidates, the digits of each of nine groups rise.
  const groups = tokensOf(row.text).map((group) => group.replace(/[^\d.]/g, ''));
  if (groups.length === 9 && groups.every((group) => /^(?:1?2?3?4?5?6?7?8?9?)$/.test(group)) && !/[_xX-]/.test(joined))
    return undefined;
  if (cells.length > 0 && cells.length % CELL_COUNT === 0) return readCells(cells);
  if (joined.length === CELL_COUNT && isGridLike(joined)) return readCells(joined);
  // Sixteen cells may as well be a row of a large grid.
  const reading = cells.length >= 16 ? readCells(cells) : undefined;
  return reading?.status === 'read' && (cells.length > 25 || reading.unsure === undefined) ? reading : undefined;
}

/** The grid of a line whose cells, or rows, are set apart. */
export function readSpread(row: Row): Draft | undefined {
  const [{ line, prefix }, reading] = [row, spreadGrid(row)];
  return (
    reading && { line, reading, form: 'line', name: nameIn(prefix), evidence: prefix === '' ? 'strong' : undefined }
  );
}
