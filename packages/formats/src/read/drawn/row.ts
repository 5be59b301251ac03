import { MORE_THAN_A_ROW, resemblesSudoku } from '../cells/likeness.ts';
import { cellShare, censusOf, isDigit, isUsualBlank, ownBlank } from '../cells/signs.ts';
import { split } from './split.ts';

/** A line, or a short list, that may be one row of a grid. */
export interface Row {
  line: number;
  /** Its cells: one character each, or a group of candidates. */
  cells: string[];
  /** In a spreadsheet's `delimited` row a cell may be empty. A `list` stood in brackets, or its cells in elements. */
  kind: 'drawn' | 'delimited' | 'list';
  /** The words beside the cells, without their digits. The rows of one grid tend to share them. */
  margin?: string;
  /** Whether its nine cells came as three lists of three, so that it may be a region instead. */
  isSquare?: boolean;
  /** How many cells lie between the bars of its frame, if it is not nine wide. */
  boxWidth?: number;
}

const DATE = /^(?:(?:19|20)\d\d([-./])[01]\d\1[0-3]\d|[0-3]?\d([-./])[0-3]?\d\2(?:19|20)\d\d)$/;
/** Candidates, with the signs that posters mark them with, and ours for placed digits and lone candidates. */
const CANDIDATES = /^[^\d\s.]{0,3}[1-9][-1-9]{0,9}[^\d\s.]{0,3}$|^\{\}$/;
/** What is never a cell: forum and HTML tags, comments, a log's time, an arrow between grids, and the line ends of Markdown, LaTeX and string literals. */
const DRESSING =
  /\[\/?[a-z]{1,9}(?:=[^\]]{0,40})?\]|<\/?[a-z][^<>]{0,99}>|\s#\s.*|\/\/.*|\\(?:[a-z]{2,9}|f)\d*|\\[a-z]*|&nbsp;|; \.{3}$|^\[?(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d\S*|[-=]{1,2}>(?=(?:[ |]{0,3}[\d.]){9})/gi;
/** Words beside a row, with their number, and the signs that start an aside. */
const WORDS = /(?!None|null|NaN|nil|[xo]+\b)[\p{L}_]?\p{L}{2,}(?: ?\[?\d\]? ?[:=)])?|<-+|-+>|\s[(#%]|=/u;
const SHORT_TITLE = /^[a-z][a-np-wyz]{2}[a-z\d #]{0,9}$/i;
/** A longer line is no row, not even of candidates. */
const MAX_ROW = 400;

/** Some items in groups of one size, or as one group if they do not divide. */
export function inGroups<T>(items: T[], size: number): T[][] {
  const count = items.length % size === 0 ? items.length / size : 0;
  return count === 0 ? [items] : Array.from({ length: count }, (_, at) => items.slice(at * size, (at + 1) * size));
}

export function isAboutNine({ cells }: Row): boolean {
  return cells.length >= 7 && cells.length <= 11;
}

/** A row on its own must show blanks that a number, a date or a version would not have. */
export function isFragment({ cells, kind, margin }: Row): boolean {
  const text = cells.map((cell) => cell || '.').join('');
  const isDrawn = kind !== 'list' && margin === undefined && text.length === cells.length && cells.length >= 7;
  return isDrawn && /[._*x]{2}|0.*0.*0/.test(text) && resemblesSudoku(text);
}

/** Whether a line only draws a frame. */
export function isRule(text: string): boolean {
  return (
    /^[-=+*|.:'_~`\s,;"]*$/.test(text) && /^\|-$|[-=_~`*]{2}|\+[^+]*\+|(?:[-=] ){3}|(?:-\|){10}|\|:-|-:\|/.test(text)
  );
}

/** A rule of nine like signs is a row of blanks in a grid that uses that sign. Gives the sign. */
export function blankSignOf(text: string): string | undefined {
  return /^([^\d.])\1{8}$/u.exec(text.replace(/[\s|,;"']/g, ''))?.[1];
}

/** The commonest kind of row: nine digits and dots, with nothing between them but spaces and bars. */
export function plainRowOf(text: string, line: number): Row | undefined {
  const cells: string[] = [];
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if ((character >= '0' && character <= '9') || character === '.') cells.push(character);
    else if (character !== ' ' && character !== '|') return undefined;
  }
  return cells.length === 9 && !DATE.test(text) ? { line, cells, kind: 'drawn' } : undefined;
}

function goodCells({ cells }: Row): number {
  if (ownBlank(cells.length > 9 ? cells.slice(1) : cells) !== undefined) return cells.length;
  return cells.filter((cell) => isDigit(cell) || isUsualBlank(cell) || CANDIDATES.test(cell)).length;
}

/** The stretch of cells among the words of a line, if it is a whole row or has the margin of the row above. */
function rowAmongWords(text: string, line: number, above: Row | undefined): Row | undefined {
  const weight = (part: string): number => part.replace(/[^\d.]/g, '').length + part.length / MAX_ROW;
  const stretch = text.split(WORDS).reduce((best, part) => (weight(part) > weight(best) ? part : best));
  if (stretch === text || !/[\d.]/.test(stretch)) return undefined;
  const margin = text.replace(stretch, '').replace(/[\d\s]/g, '');
  const row = { ...split(stretch.replace(/^ ?[-:]? | -{1,2} $/g, ''), line), margin };
  if (margin === above?.margin && row.kind === 'drawn') return row;
  const { cells } = row;
  const isWhole = (cells.length === 9 || cells.length === 10) && cellShare(cells) === 1 && censusOf(cells).strays === 0;
  return isWhole && !/^\s*\d+\.\d+\s*$/.test(stretch) ? row : undefined;
}

/** Whether a row is of a larger grid, which has letters or numbers of two digits. */
function isOfLargerGrid({ cells, kind }: Row, text: string): boolean {
  const hasWords = kind !== 'delimited' && /[a-p]{2}.* |[a-p]{5}/.test(text);
  const areCells = cells.every((cell) => /^(?:\d\d?|[a-p.*_-]|)$/i.test(cell));
  return cells.length >= 10 && areCells && !hasWords && /[.\d]/.test(text);
}

/** A row of letters from the start of the alphabet: a jigsaw's map, where some stand twice, or digits among dots. */
function rowOfLetters(text: string, line: number): Row | undefined {
  if (!/^(?:(?: ?[A-P.]){4,16}|(?: ?[a-p]){4,16})$/.test(text)) return undefined;
  const cells = Array.from(text.replaceAll(' ', ''));
  const areFirst = cells.every((cell) => cell === '.' || Number.parseInt(cell, 36) - 9 <= cells.length);
  return areFirst && /(\w) ?\1|\w ?\. ?\.|\. ?\w/.test(text) ? { line, cells, kind: 'drawn' } : undefined;
}

/** The row that a line is, if it looks like one. Under the row `above`, in an unfinished grid, a damaged line counts. */
export function rowOf(raw: string, line: number, above?: Row): Row | undefined {
  const letters = raw.length < 33 ? rowOfLetters(raw, line) : undefined;
  if (letters !== undefined) return letters;
  if (raw.length > MAX_ROW || DATE.test(raw.trim()) || (above === undefined && SHORT_TITLE.test(raw))) return undefined;
  const text = /^(?:[#1-9] ?){9}$/.test(raw)
    ? raw
    : raw.replace(DRESSING, '').replace(/^ {0,40}\{([^{}]*[, ][^{}]*)\},?$|(?<=[\d.]{9})\}$/, '$1');
  const row = split(text, line);
  const { cells, kind } = row;
  const good = goodCells(row);
  const hasWords = /[a-wyz]{3}/i.test(text.replace(/None|null|NaN/g, ''));
  if (cells.length === 9 && good === 9) return !hasWords || above !== undefined || /[\d.]/.test(text) ? row : undefined;
  // A title in a spreadsheet's first column.
  if (kind === 'delimited' && hasWords && above === undefined && !cells.some((cell) => /^\d$/.test(cell)))
    return undefined;
  if (isOfLargerGrid(row, text)) return row;
  // A spreadsheet's column of labels is told from all nine rows.
  const isLabelled = kind === 'delimited' && cells.length > 9 && good >= cells.length - 1;
  const beside = isLabelled ? undefined : rowAmongWords(text, line, above);
  if (beside !== undefined) return beside;
  if (above === undefined)
    return cells.length >= 4 && good >= cells.length - (cells.length >= 8 ? 2 : 0) ? row : undefined;
  return good >= 2 && good >= cells.length * 0.6 && !(hasWords && kind === 'drawn') ? row : undefined;
}

/** The row that a string or the text of an element is. A plain number counts only if its neighbours bear it out. */
export function rowInValue(text: string, line: number): Row | undefined {
  if (text.length < 4 || text.length >= 60 || /[a-wyz]{2}|^\d*\.\d+$|^0x/i.test(text)) return undefined;
  const row = rowOf(
    /^[ \d]{9}$/.test(text)
      ? text.replaceAll(' ', '.')
      : text.replace(/^\s*(?:\n|\[(?=\d,))|(?:\n|(?<=\d)\],?)\s*$/g, ''),
    line,
  );
  if (row === undefined || row.cells.length >= MORE_THAN_A_ROW) return undefined;
  if (row.cells.length < 7 && !/^[1-6.]*\.[1-6.]*$|^[0-6]*0[0-6]*$/.test(text)) return undefined;
  return /^\d+$/.test(text) ? { ...row, margin: '' } : row;
}
