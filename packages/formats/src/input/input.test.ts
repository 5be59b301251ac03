import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { entryAt } from '../batch.ts';
import { A, B, cells, nine, rows, shown, SOLVED_A, zeros } from '../testing/puzzles.ts';
import { readInput } from './input.ts';

/** Every chunk comes in the same buffer, as the command line's do. */
function* chunksOf(input, size) {
  const [bytes, buffer] = [Buffer.from(input), Buffer.alloc(size)];
  for (let at = 0; at < bytes.length; at += size) yield buffer.subarray(0, bytes.copy(buffer, 0, at));
}

async function read(input, size = 7) {
  const lines = [];
  for await (const { member, status, batch, reason } of readInput(chunksOf(input, size))) {
    const texts = batch
      ? Array.from(batch.lines, (_, index) => shown(entryAt(batch, index)))
      : [`${status}: ${reason}`];
    lines.push(...texts.map((text) => (member === undefined ? text : `${member} ${text}`)));
  }
  return lines;
}

function zip(files, options = {}) {
  const entries = Object.entries(files).map(([name, text]) => [name, new Uint8Array(Buffer.from(text))]);
  return Buffer.from(zipSync(Object.fromEntries(entries), options));
}

function workbook(sheets, strings = []) {
  const names = Object.keys(sheets);
  return zip({
    'xl/workbook.xml': `<workbook>${names.map((name) => `<sheet name="${name}" r:id="${name}"/>`).join('')}</workbook>`,
    'xl/_rels/workbook.xml.rels': `<R>${names.map((name) => `<R Id="${name}" Target="${name}.xml"/>`).join('')}</R>`,
    'xl/sharedStrings.xml': `<sst>${strings.map((text) => `<si><t>${text}</t></si>`).join('')}</sst>`,
    ...Object.fromEntries(names.map((name) => [`xl/${name}.xml`, `<sheetData>${sheets[name]}</sheetData>`])),
  });
}

function withPassword(bytes) {
  bytes[bytes.indexOf('PK\x01\x02') + 8] |= 1;
  return bytes;
}

const like = (text) => expect.stringContaining(text);

test('unpacks gzip files that were joined, wherever the chunks split', async () => {
  const first = gzipSync(`${A}\n`);
  for (const size of [1, first.length, 999])
    expect(await read(Buffer.concat([first, gzipSync(B)]), size)).toEqual([A, B]);
});

test('fails a gzip file that is cut short, and keeps its puzzles', async () => {
  expect(await read(gzipSync(`${A}\n${B}\n`).subarray(0, -4))).toEqual([A, B, like('failed: damaged gzip')]);
});

test('reads the files of a zip in name order, and names those that it skips', async () => {
  const files = {
    'b.gz': gzipSync(B),
    'a/in.zip': zip({ x: A }),
    '.hidden': A,
    'c.pdf': '%PDF-1.7',
    'd.md': 'Hi',
    'e/README.md': 'Hi',
  };
  expect(await read(zip(files))).toEqual([
    `a/in.zip/x ${A}`,
    `b.gz ${B}`,
    like('c.pdf skipped: this is a binary file: a PDF'),
    'd.md failed: no puzzle found',
    'e/README.md skipped: no puzzle found',
  ]);
});

test('fails a damaged member, even one that it would skip', async () => {
  const files = { 'a.txt': A, 'README.md': gzipSync('Hi').subarray(0, -4) };
  expect(await read(zip(files))).toContainEqual(like('README.md failed: damaged gzip'));
});

test('fails a member whose sum is wrong, and reads on', async () => {
  const bytes = zip({ a: A, b: B }, { level: 0 });
  bytes.write('.', bytes.indexOf(A));
  expect((await read(bytes)).slice(-2)).toEqual([like('a failed: damaged zip'), `b ${B}`]);
});

test('refuses an archive that would unpack to too much', async () => {
  const bytes = zip({ a: A, b: B });
  bytes.writeUInt32LE(2 ** 30 + 1, bytes.indexOf('PK\x01\x02') + 24);
  expect(await read(bytes)).toEqual([like('a failed: the archive unpacks to more than the limit')]);
});

test.each([
  ['a zip that is cut short', () => zip({ a: A }).subarray(0, -30), 'failed: damaged zip'],
  ['a password', () => withPassword(zip({ a: A })), 'a failed: this file has a password'],
  ['gzip in gzip without end', () => [1, 2, 3, 4, 5].reduce((bytes) => gzipSync(bytes), A), 'failed: archives nested'],
  ['another kind of archive', () => Buffer.from('377abcaf271c', 'hex'), 'failed: this is a binary file: an archive'],
  ['Word', () => zip({ '[Content_Types].xml': '', 'word/document.xml': A }), 'failed: this is a Word document; save'],
  ['OpenDocument', () => zip({ mimetype: '', 'content.xml': A }), 'failed: this is an OpenDocument file'],
  ['a picture', () => Buffer.from('89504e470d0a1a0a', 'hex'), 'skipped: this is a binary file: a picture'],
  ['an empty input', () => '', 'failed: no puzzle found'],
])('names %s', async (_name, make, reason) => {
  expect(await read(make())).toEqual([like(reason)]);
});

test('reads the sheets of a workbook as text', async () => {
  const cell = (digit, column, row) => (digit === '.' ? '' : `<c r="${'CDEFGHIJK'[column]}${row}"><v>${digit}</v></c>`);
  const text = (index) => `<c t="s"><v>${index}</v></c>`;
  const sheets = {
    List: `<row>${text(0)}${text(1)}</row><row>${text(2)}${text(3)}</row><row r="5"><c><v>1.9008E+80</v></c></row>`,
    Grid: nine(
      B,
      (row, at) =>
        `<row r="${at + 3}">${Array.from(row, (digit, column) => cell(digit, column, at + 3)).join('')}</row>`,
    ),
  };
  expect(await read(workbook(sheets, ['puzzle', 'solution', zeros(A), SOLVED_A]))).toEqual([
    `List ${A}=${SOLVED_A}`,
    like('List 5 malformed: "1.90080E+80" is a grid that a spreadsheet has rounded'),
    `Grid ${B}`,
  ]);
});

const EDGES = { top: /^0/, bottom: /^8/, left: /0$/, right: /8$/ };

test.each(Object.entries(EDGES))('a grid in a workbook keeps its place when its %s is empty', async (_name, edge) => {
  const grid = Array.from(SOLVED_A, (digit, at) => (edge.test(`${Math.floor(at / 9)}${at % 9}`) ? '.' : digit)).join(
    '',
  );
  for (const [margin, isStyled] of [0, 2].flatMap((each) => [
    [each, false],
    [each, true],
  ])) {
    const cell = (digit, place) =>
      digit !== '.' ? `<c r="${place}"><v>${digit}</v></c>` : isStyled ? `<c r="${place}" s="1"/>` : '';
    const rowOf = (row, number) => Array.from(row, (digit, at) => cell(digit, 'ABCDEFGHIJK'[at + margin] + number));
    const sheet = nine(grid, (row, at) => `<row r="${at + 1 + margin}">${rowOf(row, at + 1 + margin).join('')}</row>`);
    expect(await read(workbook({ S: sheet }), 999)).toEqual([`S ${grid}`]);
  }
});

const region = (at) =>
  `<table>${[0, 1, 2].map((row) => `<tr><td>${cells(rows(A)[at - (at % 3) + row].substr((at % 3) * 3, 3), '<td>', '')}`).join('')}</table>`;

test.each([
  ['open tags', `<table>${nine(A, (row) => `<tr><td class=a>${cells(row, '<td>', '&nbsp;')}`)}</table>`],
  [
    'inputs',
    `<table>${nine(A, (row) => `<tr>${Array.from(row, (cell) => `<td><input size=1${cell === '.' ? '' : ` value=${cell}`}>`).join('')}`)}</table>`,
  ],
  [
    'heads',
    `<table><caption>Easy</caption><tr><th><th>${cells('ABCDEFGHI', '<th>')}${nine(A, (row, at) => `<tr><th>${at + 1}<td>${cells(row, '<td>', '')}`)}</table>`,
  ],
  [
    'a table for each region',
    `<table>${[0, 3, 6].map((at) => `<tr><td>${[at, at + 1, at + 2].map(region).join('<td>')}`).join('')}</table>`,
  ],
  ['preformatted text', `<pre>${nine(A, (row) => cells(row, ' ')).replace('9', '<b>9</b>')}</pre>`],
  ['line breaks', `<p>Try this:<br>${nine(A, (row) => `${row}<br>`)}</p>`],
  ['a paragraph for each row', nine(A, (row) => `<p>${row}</p>`)],
  ['a script', `<script>if (1 < 2) start([\n${nine(A, (row) => `[${cells(row, ',', '0')}],`)}]);</script>`],
])('reads HTML with %s', async (_name, body) => {
  expect(await read(`<!DOCTYPE html>\n<title>Sudoku &copy; 2024</title><body><h1>Hi</h1>${body}<p>Bye`)).toEqual([A]);
});
