import { malformed, type Reading, unsupported } from '../../entry.ts';
import { isEmpty, isRecord } from '../../setters/item.ts';
import { quoted } from '../../printable.ts';
import { readCells } from '../cells/grid.ts';
import { type NamedRule, unreadRules, withRules } from '../kinds.ts';
import { withSolution } from '../solutions.ts';
import type { Notation } from './notation.ts';

/** The rules of each kind that we read, by its path at ipuz.org. */
const KINDS: Record<string, NamedRule[] | undefined> = {
  sudoku: [],
  'sudoku/wordoku': [],
  'sudoku/diagonalsudoku': ['diagonal'],
  'sudoku/hypersudoku': ['windoku'],
};

/** A cell is a symbol, or an object that has one beside its style. */
function symbolOf(cell: unknown): string {
  const value = isRecord(cell) ? (cell.given ?? cell.value) : cell;
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

function readGrid(rows: unknown, { charset, empty = 0 }: Record<string, unknown>): Reading {
  const isSquare =
    Array.isArray(rows) && rows.length >= 4 && rows.every((row) => Array.isArray(row) && row.length === rows.length);
  if (!isSquare) return malformed('ipuz: the grid must have as many cells in each row as it has rows');
  const symbols = Array.from(typeof charset === 'string' ? charset : '');
  const cells = rows
    .flat()
    .map(symbolOf)
    .map((symbol) => {
      if (symbols.includes(symbol)) return String(symbols.indexOf(symbol) + 1);
      return symbol === symbolOf(empty) ? '.' : symbol;
    });
  return { ...readCells(cells, {}), unsure: undefined };
}

function read(data: Record<string, unknown>): Reading | undefined {
  const kinds = [data.kind].flat().filter((kind) => typeof kind === 'string');
  if (!kinds.some((kind) => kind.includes('ipuz.org/'))) return undefined;
  const paths = kinds.map((kind) => kind.replace(/^.*?ipuz\.org\/|#\d+$/g, ''));
  const other = paths.find((path) => !Object.hasOwn(KINDS, path));
  if (other !== undefined) return unsupported(`ipuz of the kind ${quoted(other)}, which Deduce cannot read`);
  const drawn = ['zones', 'cells', 'cages'].find((key) => !isEmpty(data[key]));
  if (drawn !== undefined) return unreadRules(`${quoted(drawn)} in the ipuz`);
  if (data.boxes === false) return unsupported('ipuz with no boxes, which Deduce cannot read');
  const isMarked = (cell: unknown): boolean => cell === null || (isRecord(cell) && !isEmpty(cell.style));
  if ([data.puzzle].flat(2).some(isMarked)) return unreadRules('a styled or missing cell of the ipuz');
  const own = withRules(
    readGrid(data.puzzle, data),
    paths.flatMap((path) => KINDS[path]!),
  );
  return { ...(isEmpty(data.solution) ? own : withSolution(own, readGrid(data.solution, data))), statesRules: true };
}

/** ipuz, the open format of newspapers' puzzles. A player's `saved` digits are not kept. */
export const ipuz: Notation = { inRecord: { key: 'kind', read } };
