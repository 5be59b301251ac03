import type { Row } from './row.ts';

/** One cell in brackets of its own, which may be empty. */
const WRAPPED = /[{([] ?([\d.]?) ?[})\]]/g;
/** LaTeX's ways to set a digit in bold or as mathematics, and to leave a cell empty. */
const TEX = /\\[a-z]{2,9} ?\{(\d)\}|\$(\d)\$|\{ ?\}|~/g;

/** The row of a line that LaTeX or a wiki marks up, or that has each cell in brackets. */
export function markedRowOf(text: string, line: number): Row | undefined {
  if (
    text.length > 200 ||
    !/^\s*(?:\\set|[{([] ?[\d.]? ?[})\]] *[{([]|\| [^|]*\|\|)|[$}~] ?&|& ?[$~]|& ?\\text/.test(text)
  )
    return undefined;
  // The package logicpuzzle gives the row's number, and then its cells as a list.
  const listed = /\\setrow\{\d\d?\}\{(.*,.*)\}/.exec(text)?.[1];
  const delimiter = listed !== undefined ? ',' : ['||', '&'].find((sign) => text.includes(sign));
  const fields =
    delimiter === undefined
      ? Array.from(text.matchAll(WRAPPED), ([, cell]) => cell)
      : (listed ?? text.replace(/^\s*\||\\\\.*/g, '')).replace(TEX, '$1$2').split(delimiter);
  const cells = fields.map((field) => field.trim() || '.');
  return cells.length >= 4 && cells.every(({ length }) => length <= 2) ? { line, cells, kind: 'drawn' } : undefined;
}
