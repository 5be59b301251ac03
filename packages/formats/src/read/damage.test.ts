import { Random } from '@deduce/core';
import { CLASSIC_GEOMETRY, isClassic, makeSetup, parseSetup, positionOf, ruleWords } from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { LAYOUTS } from '../testing/layouts.ts';
import { A, B, nine, rows, zeros } from '../testing/puzzles.ts';
import { makerFile, makerLink, padFile, padLink } from '../testing/setters.ts';
import { writePuzzles } from '../write/formats.ts';
import { readPuzzles } from './reader.ts';

const ROUNDS = Number(process.env.DAMAGE_ROUNDS ?? 6);
const SIGNS = ['', ...'x"\'#[]{}(),;:<>/ \n\t.0=|-\\&%5`é'];
const lineEnd = (text, at) => `${text}\n`.indexOf('\n', at);
const wrapped = (link) => `https://safe.example.com/?url=${encodeURIComponent(link)}&data=05`;

/** What people and their programs do to a text, at some place in it. */
const DAMAGES = {
  autocorrect: (text) =>
    text
      .replaceAll('...', '…')
      .replaceAll('--', '—')
      .replace(/"([^"]*)"/g, '“$1”')
      .replace(/^[a-z]/, (first) => first.toUpperCase()),
  Markdown: (text) =>
    text
      .replace(/([*_])(.+?)\1/g, '$2')
      .replace(/\.{2,}/g, '..')
      .replace(/ {2,}/g, ' '),
  'a wrapped line': (text, at) => `${text.slice(0, at)}\n${text.slice(at)}`,
  'a cut line': (text, at) => text.slice(0, at) + text.slice(lineEnd(text, at)),
  'a wrapped link': (text) => text.replace(/https?:\/\/[^\s"<]+/g, wrapped),
  'a slip': (text, at, random) =>
    text.slice(0, at) + SIGNS[random.below(SIGNS.length)] + text.slice(at + random.below(2)),
};

/** Each way to damage the part of a text from `start` to `end`, at some places after its first few characters. */
function* damaged(text, start, end, random) {
  const part = text.slice(start, end);
  for (const damage of Object.values(DAMAGES)) {
    for (let round = 0; round < (damage.length > 1 ? ROUNDS : 1); round++)
      yield text.slice(0, start) + damage(part, 12 + random.below(part.length - 12), random) + text.slice(end);
  }
}

/** It has a clash at each end, so no reading of it passes. */
const CLASHING = `55${A.slice(2, 78)}997`;
/** It differs from that in every cell, which shows where an entry stands in a text. */
const OTHER = Array.from(CLASHING, (cell) => (cell === '1' ? '2' : '1')).join('');

function passes(text) {
  const { ok, value } = readPuzzles(text);
  const isSound = ({ status, position }) =>
    status === 'read' && CLASSIC_GEOMETRY.invalidCells(position.givens).length === 0;
  return ok && value.every(isSound);
}

function placeOf(text, other) {
  const start = Array.from(text).findIndex((_, at) => text[at] !== other[at]);
  let end = text.length;
  while (text[end - 1] === other[end - 1 + other.length - text.length]) end--;
  return [start, lineEnd(text, end)];
}

test.each(Object.entries(LAYOUTS))('a damaged entry among good ones is never lost in %s', (name, layout) => {
  const random = new Random(name);
  for (const place of [0, 1, 2]) {
    const [text, other] = [CLASHING, OTHER].map((puzzle) => layout([A, B].toSpliced(place, 0, puzzle)));
    const [start, end] = placeOf(text, other);
    for (const each of damaged(text, start, end, random)) expect(passes(each), each).toBe(false);
  }
});

const json = (records) => JSON.stringify(records, null, 1);
const lines = (records, write) => records.map(write).join('\n');
const sql = (text) => (text ? `'${text}'` : 'NULL');
const sqlRow = ({ id, start }) => `(${sql(id)},${sql(start)})`;
const RECORDS = {
  JSON: json,
  'nested JSON': (records) => json({ set: { all: records.map(({ id, ...data }) => ({ id, data })) } }),
  'JSON Lines': (records) => lines(records, (record) => JSON.stringify(record)),
  CSV: (records) => `id,start\n${lines(records, ({ id, start = '' }) => `${id},${start}`)}`,
  'CSV with no header': (records) => lines(records, ({ id, start = '' }) => `${id};${start}`),
  Markdown: (records) => `| id | start |\n|--|--|\n${lines(records, ({ id, start = '' }) => `| ${id} | ${start} |`)}`,
  HTML: (records) => `<table>${lines(records, ({ id, start = '' }) => `<tr><td>${id}<td>${start}`)}</table>`,
  XML: (records) =>
    `<all>${lines(records, ({ id, start }) => `<one id="${id}">${start ? `<s>${start}</s>` : ''}</one>`)}</all>`,
  SQL: (records) => lines(records, (record) => `INSERT INTO p VALUES${sqlRow(record)};`),
  'SQL on one line': (records) => `INSERT INTO \`p\` VALUES ${records.map(sqlRow).join()};`,
  'SQL with one column': (records) => `insert into p (s) values\n${lines(records, ({ start }) => `(${sql(start)}),`)}`,
  "PostgreSQL's COPY": (records) =>
    `COPY p (id, s) FROM stdin;\n${lines(records, ({ id, start = '\\N' }) => `${id}\t${start}`)}\n\\.`,
  Python: (records) => `all = [\n${lines(records, ({ id, start = '' }) => `  ('${id}', '${start}'),`)}\n]`,
};

test.each(Object.entries(RECORDS))('a missing field fails its record, and only that, in %s', (_name, write) => {
  for (const place of [0, 1, 2]) {
    const records = [
      { id: 'Ann', start: A },
      { id: 'Bo', start: B },
    ].toSpliced(place, 0, { id: 'Cy' });
    expect(
      readPuzzles(write(records)).value.map(({ status }) => status),
      write(records),
    ).toEqual(['read', 'read'].toSpliced(place, 0, 'malformed'));
  }
});

const SETUP = `sudoku9/anti-knight/cage:r1c1r1c2:10/givens:${rows(zeros(B)).join('-')}`;
const MAKER_FILE = makerFile(zeros(B), [{ type: 301, cages: [{ cells: [0, 1], value: 10 }] }]);
const PAD_FILE = padFile(zeros(B), {
  cages: [
    {
      cells: [
        [0, 0],
        [0, 1],
      ],
      value: 10,
      unique: true,
    },
  ],
});
const WITH_RULES = {
  'a Sudoku Maker link': makerLink(MAKER_FILE),
  'a link of SudokuPad’s own': padLink(PAD_FILE),
  'our line': SETUP,
  'our link': writePuzzles([positionOf(SETUP)], 'link', { baseUrl: 'https://example.org/' }).trim(),
  'an f-puzzles link': writePuzzles([positionOf(SETUP)], 'fpuzzles').trim(),
  'a SudokuPad link of ours': writePuzzles([positionOf(SETUP.replace('anti-knight', 'odd:r5c5'))], 'sudokupad').trim(),
  'a Solo ID': writePuzzles(
    [positionOf(`sudoku9/diagonal:falling/diagonal:rising/givens:${rows(zeros(B)).join('-')}`)],
    'solo',
  ).trim(),
  'a SudokuWiki link': `https://www.sudokuwiki.org/sudokux.aspx?bd=${zeros(B)}`,
};
const CARRIERS = [
  (text) => `${A}\n${text}\n${A}`,
  (text) => `Try this: ${text}, and tell me.`,
  (text) => `name,puzzle\nAnn,${A}\nBo,${text}`,
  (text) => JSON.stringify([{ puzzle: A }, { puzzle: text }]),
  (text) => `<all><p>${A}</p><p>${text.replaceAll('&', '&amp;')}</p></all>`,
  (text) => `all = [\n  "${A}",\n  "${text}",\n]`,
];

function expectRulesKept(text, rules) {
  const { value = [] } = readPuzzles(text);
  for (const { position } of value.filter(({ status, position }) => status === 'read' && makeSetup(position) !== A))
    expect(isClassic(position.variant) ? [] : ruleWords(position.variant), text).toEqual(rules);
}

test.each(Object.entries(WITH_RULES))('%s is never judged without its rules, however it is damaged', (name, text) => {
  const random = new Random(name);
  const rules = ruleWords(readPuzzles(text).value[0].position.variant);
  for (const carry of CARRIERS) {
    expect(
      readPuzzles(carry(text)).value.every(({ status }) => status === 'read'),
      carry(text),
    ).toBe(true);
    // Another name for a site's page is another link, and no damage to this one.
    const start = text.includes('?bd=') ? text.indexOf('?bd=') - 11 : 0;
    for (let round = 0; round < 5; round++)
      for (const each of damaged(text, start, text.length, random)) {
        // Our line may leave out its givens, so one that is cut at the end of a rule is a sound line.
        const isShorterLine = name === 'our line' && text.startsWith(each) && parseSetup(each).ok;
        if (!isShorterLine) expectRulesKept(carry(each), rules);
      }
  }
});

test.each([
  ['JSON', JSON.stringify({ puzzle: B, cages: [{ sum: 10, cells: [0, 1] }] })],
  ['XML', `<game><grid>${B}</grid><cage sum="10" cells="r1c1 r1c2"/></game>`],
  ['CSV', `variant,puzzle\nkiller,${B}`],
  ['a drawn grid', `Killer Sudoku\n${nine(B)}cage 10: r1c1 r1c2`],
])('a killer in %s is never judged as classic, wherever it is wrapped or corrected', (_name, text) => {
  for (const each of [DAMAGES.autocorrect(text), DAMAGES.Markdown(text)]) expectRulesKept(each, ['killer']);
  for (let at = text.indexOf(B.slice(0, 9)); at < text.length; at++)
    expectRulesKept(DAMAGES['a wrapped line'](text, at), ['killer']);
});

test.each([
  ['Sudoku Maker', MAKER_FILE],
  ['SudokuPad', PAD_FILE],
])('a killer in a file of %s is never judged without its cage, however it is damaged', (name, text) => {
  const random = new Random(name);
  const keys = Array.from(text.matchAll(/"\w+":/g)).filter(({ 0: key, index }) => text.lastIndexOf(key) === index);
  const renamed = keys.map(({ index }) => `${text.slice(0, index + 2)}${text.slice(index + 3)}`);
  const slips = Array.from({ length: 10 }, () => [...damaged(text, 0, text.length, random)]).flat();
  expect(ruleWords(readPuzzles(text).value[0].position.variant)).toEqual(['killer']);
  for (const each of [...renamed, ...slips]) expectRulesKept(each, ['killer']);
});

test('fails a tag that has lost its start just before an element ends', () => {
  expect(readPuzzles(`<all><game data="${A}"/>game data="${B}"/></all>`).value.at(-1).message).toContain(
    'lost its "<"',
  );
});

test.each(['JSON records', 'JSON strings', 'CSV with names', 'lines'])(
  'a puzzle that is appended to %s in another layout is never lost',
  (first) => {
    const start = `${LAYOUTS[first]([A, B]).trimEnd()}\n`;
    expect(Object.keys(LAYOUTS).filter((name) => passes(start + LAYOUTS[name]([CLASHING])))).toEqual([]);
  },
);
