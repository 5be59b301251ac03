import { SaxesParser } from 'saxes';
import { createDecoder, encodeUtf8 } from '../platform.ts';
import { Refusal } from '../read/limits.ts';
import { tableLine } from '../read/records/table.ts';
import type { Archive } from './zip.ts';

/** Excel's own limit. */
const MAX_ROWS = 2 ** 20;
/** A spreadsheet keeps 15 digits of a number, so one of 40 digits or more was a grid that it has rounded. */
const ROUNDED_FROM = 1e39;
/** How many empty rows or columns may be the edge of a grid. */
const MARGIN = 3;

interface Handlers {
  open?: (name: string, attributes: Record<string, string | undefined>) => void;
  /** With the text of the element, if it has no children. */
  close?: (name: string, text: string) => void;
}

/** Parses one part of a workbook, and pauses after each chunk. */
async function* parse(archive: Archive, path: string, { open, close }: Handlers): AsyncGenerator<void> {
  const chunks = archive.get(path);
  if (chunks === undefined) throw new Refusal('damaged workbook: one of its parts is missing');
  const [parser, decoder] = [new SaxesParser(), createDecoder('utf-8')];
  const local = (name: string): string => name.slice(name.indexOf(':') + 1);
  let text = '';
  parser.on('opentag', ({ name, attributes }) => {
    text = '';
    open?.(local(name), attributes);
  });
  parser.on('text', (more) => (text += more));
  parser.on('cdata', (more) => (text += more));
  parser.on('closetag', ({ name }) => close?.(local(name), text));
  parser.on('error', () => {
    throw new Refusal('damaged workbook: its XML has an error');
  });
  for await (const chunk of chunks()) {
    parser.write(decoder.decode(chunk, { stream: true }));
    yield;
  }
  parser.close();
}

async function parseWhole(archive: Archive, path: string, handlers: Handlers): Promise<void> {
  for await (const _ of parse(archive, path, handlers));
}

async function sharedStrings(archive: Archive): Promise<string[]> {
  const strings: string[] = [];
  let string = '';
  const close = (name: string, text: string): void => {
    if (name === 't') string += text;
    if (name !== 'si') return;
    strings.push(string);
    string = '';
  };
  const path = [...archive.keys()].find((each) => /^xl\/sharedStrings\.xml$/i.test(each));
  if (path !== undefined) await parseWhole(archive, path, { close });
  return strings;
}

function columnOf(reference: string | undefined): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(reference ?? '')?.[0];
  return letters === undefined
    ? undefined
    : Array.from(letters).reduce((sum, each) => sum * 26 + each.charCodeAt(0) - 64, 0) - 1;
}

/** A cell as a spreadsheet shows it. A number is never parsed unless it is huge, so every digit of it stays. */
function shown(type: string | undefined, text: string, strings: string[]): string {
  if (type === 's') return strings[Number(text)] ?? '';
  const isRounded = (type === undefined || type === 'n') && Number(text) >= ROUNDED_FROM;
  return isRounded ? Number(text).toExponential(5).toUpperCase() : text.replace(/^(\d+)\.0$/, '$1');
}

/** A workbook writes a control character as `_x000D_`. */
function unescaped(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

/** Passes on the rows of a sheet, each with its number and its cells. A cell that only has a style is empty. */
function parseRows(
  archive: Archive,
  path: string,
  strings: string[],
  take: (row: number, cells: Map<number, string>) => void,
): AsyncGenerator<void> {
  let [row, column, value] = [0, 0, ''];
  let type: string | undefined;
  let cells = new Map<number, string>();
  return parse(archive, path, {
    open(name, { r, t }) {
      if (name === 'row') [row, column, cells] = [Math.min(Number(r) || row + 1, MAX_ROWS), -1, new Map()];
      if (name === 'c') [column, type, value] = [columnOf(r) ?? column + 1, t, ''];
    },
    close(name, text) {
      if (name === 'v' || name === 't') value += text;
      if (name === 'c') cells.set(column, value === '' ? '' : unescaped(shown(type, value, strings)));
      if (name === 'row') take(row, cells);
    },
  });
}

/** A sheet as the text that a spreadsheet copies: a line for each row, and tabs between the columns that are used. */
async function* sheetText(archive: Archive, path: string, strings: string[]): AsyncGenerator<Uint8Array> {
  // A sheet leaves out its empty cells and need not state its size, so a first pass finds its columns.
  let [first, last, firstStyled, lastStyled] = [Infinity, 0, Infinity, -1];
  const measure = (_row: number, cells: Map<number, string>): void => {
    for (const [column, text] of cells) {
      if (text === '') [firstStyled, lastStyled] = [Math.min(firstStyled, column), Math.max(lastStyled, column)];
      else [first, last] = [Math.min(first, column), Math.max(last, column)];
    }
  };
  for await (const _ of parseRows(archive, path, strings, measure));
  if (first > last) return;
  // A grid may have empty rows and columns at its edges. Its borders show them, and otherwise any next to it may be.
  const margin = last - first >= 6 ? MARGIN : 0;
  const isStyled = lastStyled - firstStyled >= 8;
  const start = Math.max(first - margin, isStyled ? Math.min(firstStyled, first) : 0);
  const end = Math.min(last + margin, isStyled ? Math.max(lastStyled, last) : Infinity) + 1;
  const lineOf = (cells?: Map<number, string>): string =>
    `${tableLine(Array.from({ length: end - start }, (_, at) => cells?.get(start + at) ?? ''))}\n`;
  const empty = isStyled || margin === 0 ? '\n' : lineOf();
  const lines: string[] = [];
  let written = 0;
  const take = (row: number, cells: Map<number, string>): void => {
    if (cells.size === 0) return;
    const gap = Math.max(row - written - 1, 0);
    lines.push(
      gap > 2 * MARGIN
        ? empty.repeat(MARGIN) + '\n'.repeat(gap - 2 * MARGIN) + empty.repeat(MARGIN)
        : empty.repeat(gap),
      lineOf(cells),
    );
    written += gap + 1;
  };
  for await (const _ of parseRows(archive, path, strings, take))
    while (lines.length > 0) yield encodeUtf8(lines.splice(0, 200).join(''));
  yield encodeUtf8(empty.repeat(MARGIN));
}

/** The sheets of a workbook by their names, each as text. */
export async function openWorkbook(archive: Archive): Promise<Archive> {
  const paths = new Map<string | undefined, string>();
  await parseWhole(archive, 'xl/_rels/workbook.xml.rels', {
    open: (_name, { Id, Target = '' }) => paths.set(Id, Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`),
  });
  const strings = await sharedStrings(archive);
  const sheets: Archive = new Map();
  await parseWhole(archive, 'xl/workbook.xml', {
    open(name, attributes) {
      const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
      if (name === 'sheet') sheets.set(attributes.name ?? '', () => sheetText(archive, paths.get(id) ?? '', strings));
    },
  });
  return sheets;
}
