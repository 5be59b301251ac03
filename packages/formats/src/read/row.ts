import { cellIn, cellShare, hasOwnBlank } from './field.ts';

/** A line that may be one row of a grid. */
export interface Row {
  line: number;
  /** Its cells: one character each, or a group of candidates. */
  cells: string[];
  /** Whether it came from a spreadsheet, where a cell may be empty. */
  delimited: boolean;
}

const DATE = /^\s*(?:\d{4}([-./])\d\d\1\d\d|\d\d?([-./])\d\d?\2\d{4})\s*$/;
/** Candidates, with the signs that posters mark them with, and ours for placed digits and lone candidates. */
const CANDIDATES = /^[^\d\s.]{0,3}[1-9][-1-9]{0,9}[^\d\s.]{0,3}$|^\{\}$/;

/** Whether a line only draws a frame. */
export function isRule(text: string): boolean {
  return /^[-=+*|.:'_~`\s,;"]*$/.test(text) && /[-=_~`*]{2}|\+.*\+|(?:[-=] ){3}/.test(text);
}

/** A rule of nine like signs is a row of blanks in a grid that uses that sign. Gives the sign. */
export function blankSignOf(text: string): string | undefined {
  return /^([-*_])\1{8}$/.exec(text.replace(/[\s|,;]/g, ''))?.[1];
}

function delimitedCells(text: string): string[] | undefined {
  for (const delimiter of ['\t', ';', ',', '|']) {
    const framed = delimiter === '|' ? text.trim().replace(/^\|(.*)\|$/, '$1') : text;
    const fields = framed.split(delimiter);
    // Fewer fields are the regions of a row, not its cells.
    if (fields.length < (delimiter === '|' ? 7 : 6)) continue;
    const cells = fields.filter((field) => field.trim() !== '|').map((field) => field.replace(/["']/g, '').trim());
    // A comma after every cell is a list in some program's source, where a blank has a sign of its own.
    if (cells.indexOf('') === cells.length - 1 && cells.some((cell) => /^[.0]$/.test(cell))) cells.pop();
    return cells.map((cell) => (cell === '' ? '' : cellIn(cell)));
  }
  return undefined;
}

/** `| 5 3   |   7   |       |`: with spaces for blanks, only its place tells which cell a digit is in. */
function spacedCells(text: string): string[] | undefined {
  const match = /^\s*\|(.{3}|.{7}|.{9})\|(.{3}|.{7}|.{9})\|(.{3}|.{7}|.{9})\|\s*$/.exec(text);
  const shape = /^(?:[1-9 ]{3}|(?: [1-9 ]){3} |(?: [1-9 ] ){3})$/;
  if (match === null || !match.slice(1).every((region) => shape.test(region))) return undefined;
  const places = (region: string): number[] => ({ 3: [0, 1, 2], 7: [1, 3, 5] })[region.length] ?? [1, 4, 7];
  return match.slice(1).flatMap((region) => places(region).map((place) => cellIn(region[place])));
}

function plainCells(text: string): string[] {
  const split = (part: string): string[] => {
    const words = part.split(/[\s|:!,;"']+/).filter((word) => word !== '' && word !== '+');
    const joined = words.join('');
    const areGroups = words.length >= 7 && (joined.length > 9 || words.length === 9);
    return areGroups ? words : Array.from(joined);
  };
  const unlabelled = /^\s*(?:[A-Ja-j1-9]|[rR][1-9])\s*\|(.*\|.*\|.*?)(?:\|\s*[A-Ja-j1-9])?\s*$/.exec(text)?.[1];
  const cells = split(text);
  return cells.length > 9 && unlabelled !== undefined && split(unlabelled).length === 9 ? split(unlabelled) : cells;
}

/** The row that a line is, if it looks like one. Inside a grid, a badly damaged line still counts. */
export function rowOf(line: number, raw: string, insideGrid: boolean): Row | undefined {
  const text = raw
    .replace(/\s(?:#\s|\/\/).*/, '')
    .replace(/^\s*[[{(](.*[, ].*[, ].*)[\]})],?\s*$/, (all, inner: string) => (/[{}]/.test(inner) ? all : inner));
  if (text.length > 400 || DATE.test(text)) return undefined;
  const delimited = delimitedCells(text);
  const cells = delimited ?? spacedCells(text) ?? plainCells(text);
  const good = cells.filter((cell) =>
    cell.length <= 1 ? cell === '' || cellShare(cell) === 1 : CANDIDATES.test(cell),
  );
  const row = { line, cells, delimited: delimited !== undefined };
  // A title in a spreadsheet's first column.
  if (delimited !== undefined && /[a-z]{3}/i.test(text) && !cells.some((cell) => /^\d$/.test(cell))) return undefined;
  if (cells.length >= 12 && cells.every((cell) => /^(?:\d\d?|[a-p.*_-]|)$/i.test(cell)) && /[.\d]/.test(text))
    return row;
  if (cells.length === 9 && hasOwnBlank(cells.join(''))) return row;
  const hasWords = delimited === undefined && /[a-wyz]{3}/i.test(text);
  if (insideGrid) return good.length >= 2 && good.length >= cells.length * 0.6 && !hasWords ? row : undefined;
  return cells.length >= 4 && good.length >= cells.length - (cells.length >= 8 ? 2 : 0) ? row : undefined;
}
