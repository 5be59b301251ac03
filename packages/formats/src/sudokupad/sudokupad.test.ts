import { extrasOf, makeGrid, makeSetup } from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { readPuzzles } from '../read/reader.ts';
import { padFile, padLink } from '../testing/setters.ts';
import { parseAbbreviated } from './abbreviated.ts';

const FULL = '1234341221434321';
const GIVENS = 'givens:1000-0000-0000-0000';
const file = (fields, border) => padFile('1'.padEnd(16, '0'), fields, border);
/** Cells as SudokuPad lists them, from `'00 01'`. */
const at = (text) => text.split(' ').map((pair) => Array.from(pair, Number));

function entryOf(text) {
  const { value } = readPuzzles(text);
  expect(value).toHaveLength(1);
  return value[0];
}

const variantOf = (fields, border) => entryOf(file(fields, border)).position.variant;
const house = (cells) => ({ cells: at(cells), unique: true, hidden: true });
const PAIR = at('00 01');

test.each([
  [{ cages: [{ cells: PAIR, unique: 'true', value: '3' }] }, 'cage:r1c1r1c2:3'],
  [
    {
      cages: [
        { cells: PAIR, unique: true },
        { cells: PAIR, hidden: true, unique: false },
      ],
    },
    'cage:r1c1r1c2',
  ],
  [{ cages: [{ cells: PAIR, value: 3 }] }, 'cage:r1c1r1c2:3'],
  [
    {
      cages: [house('03 12 21 30')],
      lines: [
        {
          wayPoints: [
            [3.99, 0.01],
            [0.01, 3.99],
          ],
        },
      ],
    },
    'diagonal:rising',
  ],
  [{ cages: [house('00 01 02 03'), { cells: at('00 33'), style: 'extraregion', sum: 3 }] }, 'extra-region:r1c1r4c4'],
  [{ cages: ['00 02 20 22', '01 03 21 23', '10 12 30 32', '11 13 31 33'].map(house) }, 'disjoint-groups'],
  [{ metadata: { antiknight: true, msgcorrect: 'Yes!' }, global: ['antiknight'] }, 'anti-knight'],
  [{ cages: [{ value: 'antiking: true' }], global: ['nonconsecutive'] }, 'non-consecutive/anti-king'],
])('reads the rules of %j', (fields, rules) => {
  expect(makeSetup(entryOf(file(fields)).position)).toBe(`sudoku4/${rules}/${GIVENS}`);
});

test('reads each form of link, and metadata in either place', () => {
  const text = file({ metadata: { title: 'One', rules: ['a', 'b'] }, cages: [{ value: `solution: ${FULL}` }] });
  const [link, entry] = [padLink(text), entryOf(text)];
  expect(entry.position.variant.about).toMatchObject({ title: 'One', prose: 'a\nb' });
  expect(makeGrid(entry.solution)).toBe(FULL);
  const id = link.slice('https://sudokupad.app/'.length);
  const forms = [
    link,
    id,
    `${link}?setting-nogrid=1`,
    `https://app.crackingthecryptic.com/sudoku/?puzzleid=ctc${encodeURIComponent(id.slice(3))}`,
  ];
  for (const form of forms) expect(entryOf(form), form).toMatchObject({ position: entry.position });
});

test('expands the abbreviated form, without evaluating it', () => {
  expect(parseAbbreviated("{ce:[[,{v:1},],[,]],o:[{r:t,c:#0,c2:00ff00,te:'it\\'s, [a]: \\n'}],'a-b':f}")).toEqual({
    cells: [
      [{}, { value: 1 }, {}],
      [{}, {}],
    ],
    overlays: [{ rounded: true, color: '#000000', backgroundColor: '00ff00', text: "it's, [a]: \n" }],
    'a-b': false,
  });
  for (const text of ['{ce:alert(1)}', "{t:'open}", '{ce:[']) expect(parseAbbreviated(text)).toBeUndefined();
  const short = `{ce:[[{v:1},,,],[,,,],[,,,],[,,,]],metadata:{t:'Latin',solution:${FULL}}}`;
  const { position, solution } = entryOf(padLink(short));
  expect([makeSetup(position), makeGrid(solution)]).toEqual([
    `sudoku4/title:Latin/regions:0000-0000-0000-0000/${GIVENS}`,
    FULL,
  ]);
});

test.each([
  [{ lines: [{ wayPoints: at('00 11') }] }, 'lines'],
  [{ lines: [{ d: 'M0 0L9 9' }] }, 'lines'],
  [{ overlays: [{ center: [1, 0.5], text: 'X' }] }, 'texts'],
  [{ cages: [{ cells: PAIR, value: 3 }], metadata: { rules: 'Cages show products.' } }, 'cages'],
  [{ cages: [{ cells: PAIR, value: 4 }], metadata: { solution: FULL } }, 'cages'],
  [{ cages: [{ cells: PAIR, value: '<5', unique: true }] }, 'cages'],
  [{ metadata: { bgimage: 'a.png', antiqueen: true } }, 'a background picture, anti-queen rules'],
])('takes no rule from %j, and says so', (fields, unread) => {
  expect(variantOf(fields)).toMatchObject({ rules: [], about: { unread } });
});

test('applies no negative rule where drawn marks may be exempt from it', () => {
  const variant = variantOf({ global: ['antixv'], overlays: [{ center: [1, 0.5], text: 'X' }] });
  expect(variant).toMatchObject({ rules: [], about: { lacks: 'the rule that all Xs and Vs are given' } });
});

test('finds the grid within a border of clues', () => {
  const solution = `......${FULL.replace(/..../g, '.$&.')}......`;
  const fields = {
    metadata: { solution },
    cages: [{ cells: at('11 12'), unique: true }],
    overlays: [{ center: [0.5, 1.5], text: 7 }],
  };
  const variant = variantOf(fields, 1);
  expect(variant).toMatchObject({ size: 4, rules: [{ type: 'cage', cells: [0, 1] }], about: { solution: FULL } });
  expect(extrasOf(variant).value.drawings).toMatchObject([{ at: [0.5, -0.5], text: '7' }]);
});

test('reads fog', () => {
  const fogOf = (fields) => extrasOf(variantOf(fields)).value.fog;
  expect(fogOf({ foglight: [[]] })).toEqual({ lit: [] });
  expect(
    fogOf({ foglight: at('33'), cages: [{ cells: PAIR, value: 'foglight' }, { value: 'foglight: r2c1' }] }),
  ).toEqual({ lit: [15, 0, 1, 4] });
  const triggereffect = [
    { trigger: { type: 'cellvalue', cell: 'r1c2' }, effect: { type: 'foglight', cells: 'r1c3-r2c3' } },
  ];
  expect(fogOf({ triggereffect }).triggers).toEqual([{ cells: [1], lights: [2, 6] }]);
});

test.each([
  [
    JSON.stringify({
      cellSize: 50,
      cells: [
        [{}, {}, {}],
        [{}, {}, {}],
      ],
    }),
    'unsupported: a grid of 2 rows and 3 columns',
  ],
  [file({ metadata: { norowcol: true } }), 'unsupported: a grid whose rows and columns may repeat'],
  [file({ regions: [at('00 01 02')] }), 'unsupported: a 4x4 grid whose regions do not have 4 cells'],
  [file({ script: 'x' }), 'unsupported: the puzzle has "script"'],
  [file().replace('"value":1', '"value":"Q"'), 'unsupported: r1c1 has the given "Q"'],
  [file({ cages: [{ cells: at('09'), unique: true }] }), 'malformed: SudokuPad: cage 1 has a list for a cell'],
  [padLink(file()).slice(0, -20), 'malformed: the SudokuPad link is damaged or cut short'],
  ['https://sudokupad.app/ctc-favourite', 'unsupported: a SudokuPad link with a short ID'],
])('names what it cannot read: %#', (text, problem) => {
  const { status, message } = entryOf(text);
  expect(`${status}: ${message}`).toContain(problem);
});
