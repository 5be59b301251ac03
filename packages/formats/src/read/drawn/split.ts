import { cellIn } from '../cells/field.ts';
import { isUsualBlank } from '../cells/signs.ts';
import type { Row } from './row.ts';

function delimitedCells(text: string): string[] | undefined {
  for (const delimiter of ['\t', ';', ',', '&', '|']) {
    if (!text.includes(delimiter)) continue;
    const framed = delimiter === '|' ? text.trim().replace(/^\|(.*)\|\.?$/, '$1') : text;
    const fields = framed.split(delimiter);
    // Fewer fields are the regions of a row, not its cells.
    const isSmall = delimiter !== '|' && fields.length >= 4 && fields.every((field) => field.trim().length <= 1);
    if (
      (fields.length < (delimiter === '|' ? 7 : 6) && !isSmall) ||
      (delimiter === '|' && fields.every((field) => /^ \S \S $/.test(field)))
    )
      continue;
    const cells = fields
      .filter((field) => field.trim() !== '|')
      .map((field) => cellIn(field.replace(/["'|]|\*\*(?=\d)|(?<=\d)\*\*/g, '')));
    // A comma after every cell is a list in some program's source, where a blank has a sign of its own.
    if (cells.indexOf('') === cells.length - 1 && cells.some((cell) => /^[.0]$/.test(cell))) cells.pop();
    return cells;
  }
  return undefined;
}

/** `| 5 3   |   7   |       |`: with spaces for blanks, only its place tells which cell a digit is in. */
function spacedCells(text: string): string[] | undefined {
  const match = /^\|(.{3}|.{7}|.{9})\|(.{3}|.{7}|.{9})\|(.{3}|.{7}|.{9})\|$/.exec(text.trim());
  const shape = /^(?:[1-9 ]{3}|(?: [1-9 ]){3} |(?: [1-9 ] ){3})$/;
  if (match === null || !match.slice(1).every((region) => shape.test(region))) return undefined;
  const places = (region: string): number[] => ({ 3: [0, 1, 2], 7: [1, 3, 5] })[region.length] ?? [1, 4, 7];
  return match.slice(1).flatMap((region) => places(region).map((place) => cellIn(region[place])));
}

function drawnCells(text: string): string[] {
  const all = text
    .replace(/\[ \]/g, ' . ')
    .split(/[\s|/:!,;"'`()[\]]+/)
    .filter((word) => word !== '');
  // `+` is a blank, or else part of the frame.
  const words =
    all.length >= 9 && all.length <= 10 && !all.some(isUsualBlank) ? all : all.filter((word) => word !== '+');
  // A word of nine cells is the row, and a short one beside it is its number or a bullet.
  const whole = words.length <= 3 ? words.find((word) => word.length === 9) : undefined;
  if (whole !== undefined && words.every((word) => word === whole || /^(?:\w?\d?[.)]?|[-*{}])$/.test(word)))
    return Array.from(whole);
  const joined = words.join('');
  const areGroups = words.length >= 7 && (joined.length > 9 || words.length === 9);
  return areGroups ? words.map(cellIn) : Array.from(joined);
}

/** How many cells each part of a row has, if bars or else spaces part it evenly. */
function boxWidthOf(text: string, cells: string[]): number | undefined {
  const parts = text.split(/[|!:]/.test(text) ? /[|!:]/ : / {2,}|(?<=\S\S) /).filter((part) => /[^\s+]/.test(part));
  const width = cells.length / parts.length;
  const isEven = parts.every((part) => [part.trim().split(/\s+/).length, part.trim().length].includes(width));
  return parts.length > 1 && width > 1 && isEven ? width : undefined;
}

/** The cells of a line: between delimiters, by their places in a frame, or else as they come. */
export function split(text: string, line: number): Row {
  const delimited = delimitedCells(text);
  if (delimited !== undefined) return { line, cells: delimited, kind: 'delimited' };
  const cells = spacedCells(text) ?? drawnCells(text);
  const unlabelled =
    cells.length > 9 ? /^(?:[A-Ja-j\d]|[rR]\d)[.)]? {0,3}[|:](.*?)(?:\| ?[A-Ja-j\d])?$/.exec(text.trim()) : null;
  const inner = unlabelled === null ? [] : drawnCells(unlabelled[1]);
  if (inner.length === 9 || cells.length === 9)
    return { line, cells: inner.length === 9 ? inner : cells, kind: 'drawn' };
  return { line, cells, kind: 'drawn', boxWidth: boxWidthOf(text, cells) };
}
