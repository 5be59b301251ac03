// What one line is to a drawn grid: a row, a gap between rows, or neither.
import { cellIn } from '../cells/signs.ts';

export interface Row {
  /** Its cells and bars, without margins. */
  text: string;
  line: number;
  /** A blank line or a frame. It may yet be a row of blanks. */
  isGap: boolean;
  /** The words before its cells: `Row 1:`, `Answer:`. */
  prefix: string;
  /** Whether it is part of a program, where a few numbers mean nothing. */
  isCode?: boolean;
  /** Whether it was a list with no name. */
  isBare?: boolean;
}

/** The markup of forums, HTML, wikis and LaTeX, and the remarks after a row, with what stands for each. */
const MARKUP: [RegExp, string][] = [
  [/^\|.* \|\| .*/g, '$&|'],
  [/\[\/?(?:[biu]|code|colou?r|size|font|quote|pre|tt|center)(?:=[^\]]{0,30})?\]/gi, ''],
  [/(?:<\/t[dh]> ?)?<t[dh]\b[^<>]*>|<\/t[dh]>| \|\| |\]\[(?![^\]]{0,9}\] ?=)|\}\{/g, '|'],
  [/<\/?[a-z][^<>]{0,200}>|\\(?:begin|end|cline).*|^\{\|.*|(?<=^(?:\|.){9}\|)\.$/gi, ''],
  [/\\text\w{2}\{(\w{1,2})\}|(?<=\| ?)\*\*(\w{1,2})\*\*(?= ?\|)/g, '$1$2'],
  [/\\(?:n|[a-z]+|\\|$)|\s(?:<-|\/[/*]|(?:# ?|-- |\()(?=[a-z]{2})).*|(?<=["']) ?\+ ?$|^ *- (?=["'`])/gi, ''],
  [/&nbsp;|~|[=-]>|^[^\p{L}\d]*>/gu, ' '],
];
/** `r1c2=9`, `grid[0][1] = 9`, `(1, 2): 9`, or a call such as `set(0, 1, 9)`. */
const PLACED = /^[\w. ]{0,40}?(?:[r[(](\d)[c\][, ]{1,2}(\d)[\])]? ?[=:] ?(\d)|\w\((\d), ?(\d), ?(\d)\))[;,]?\s*$/i;
export const DATE =
  /^\W{0,3}(?:(?:19|20)\d\d[./-]\d\d[./-]\d\d|\d\d?[./-]\d\d?[./-]20\d\d)(?:[T ]\d\d?:[\d:.Z +-]{2,24})?\W{0,3}$/;
/** A tag with a cell's place and digit is no mere markup, though only a file of XML is read by its attributes. */
export const CELL_TAG =
  /<\w(?=[^<>]{0,200}\s(?:row|r|y|pos|index|idx)=["']\d)[^<>]{0,200}\s(?:value|val|v|digit|number|num|n)=["']\d/i;
/** A copyright, or a line of a table of contents. */
const PAGE_MATTER = /^\W{0,3}©|\p{L}{3}.{0,9} \.{4,} \d{1,3}$/u;
const SEPARATORS = /[\s|,;:="'`“”‘’()[\]/]+/;
const TOKEN = /[^\s|,;:=>"'`“”‘’()[\]/&{}]+/g;
/** Letters that are cells: a named blank, or a large grid's digits, as capitals or among other cells. */
const LETTERED =
  /^(?:None|null|nil|NaN|NA|[xX]+|[A-G]+|(?=.*[\d.*_-].|.{8}\d)(?![a-w]{2}(?<!oo)[a-z]{1,4}\d\d?$)(?:[\da-qx.*_-]+|[\dA-QX.*_-]+))$/;
/** A row of letters alone, which has them apart or repeats them, as a map of regions does. */
const MAP_ROW =
  /^[\s|]*(?:(?:\w[\s|,]+){3,}\w?|(?=.*(\w)\1.*(\w)\2|.*(\w)\3\3)(?:[a-z]{4,16}|[A-Z]{4,16})|[A-Q]{9,})[\s|]*$/;

/** The cells of a row where signs stand between them. */
export function tokensOf(text: string): string[] {
  return text.split(SEPARATORS).filter(Boolean).map(cellIn);
}

/** The cells of a row where each is one character. */
export function charactersOf(text: string): string[] {
  return Array.from(text.split(SEPARATORS).join(''));
}

function isWord(token: string, line: string): boolean {
  return /\p{L}{2}/u.test(token) && !LETTERED.test(token) && (/\d/.test(line) || !/^[A-Q.]+$/.test(token));
}

export function rowOf(written: string, line: number): Row | undefined {
  if (written.length > 4000 || DATE.test(written) || PAGE_MATTER.test(written)) return undefined;
  if (/^ *[\d.][\d. ]*$/.test(written)) return { text: written, line, isGap: false, prefix: '' };
  if (CELL_TAG.test(written)) return undefined;
  const placed = PLACED.exec(written)?.slice(1).filter(Boolean);
  if (placed !== undefined) return { text: placed.join(' '), line, isGap: false, prefix: '', isCode: true };
  const bare = MARKUP.reduce((text, [pattern, plain]) => text.replace(pattern, plain), written);
  if (!/[\p{L}\d]/u.test(bare)) return { text: bare, line, isGap: /--|==|^[^.]*$/.test(bare), prefix: '' };
  if (bare.length < 80 && MAP_ROW.test(bare)) return { text: bare, line, isGap: false, prefix: '' };
  const word = [...bare.matchAll(TOKEN)].findLast(([token]) => isWord(token, bare));
  const end = word === undefined ? 0 : word.index + word[0].length;
  const number = word && /^(?: ?#?\d{1,4}(?=[:=)]|\. )|\[\d\d?\])?[ :=.)]?/.exec(bare.slice(end))![0];
  const prefix = bare.slice(0, end) + (number ?? '');
  const text = bare.slice(prefix.length);
  const isEnough = prefix === '' || charactersOf(text).length >= 9 || tokensOf(text).length >= 4 || text.includes('\t');
  return isEnough && /[\d.*_x-]/i.test(text) && !DATE.test(text) ? { text, line, isGap: false, prefix } : undefined;
}
