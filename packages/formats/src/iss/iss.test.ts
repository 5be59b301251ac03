import { makeSetup, positionOf } from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { readPuzzles } from '../read/reader.ts';
import { refusalOf, writePuzzles } from '../write/formats.ts';

const EMPTY = `givens:${Array.from({ length: 9 }, () => '000000000').join('-')}`;
const puzzleWith = (rules: string) => positionOf(`sudoku9/${rules}/${EMPTY}`);
const read = (text: string) =>
  readPuzzles(text, { variants: true }).value.map((entry) =>
    entry.status === 'read'
      ? makeSetup(entry.position).replace('sudoku9/', '').replace(`/${EMPTY}`, '')
      : `${entry.status}: ${entry.message}`,
  );

test.each([
  [
    '.AntiKnight.AntiKing.AntiConsecutive.StrictXV.Windoku',
    'anti-knight/anti-king/non-consecutive/negative-xv/windoku',
  ],
  ['.DisjointSets.Diagonal~1.Diagonal~-1', 'disjoint-groups/diagonal:rising/diagonal:falling'],
  ['.GlobalEntropy.GlobalMod', 'global-entropy/global-entropy:147-258-369'],
  ['.StrictKropki.WhiteDot~R1C1~R1C2', 'non-consecutive/negative-ratio/white-dot:r1c1r1c2:1'],
  ['.BlackDot~R1C1~R1C2.X~R2C1~R3C1.V~R4C4~R4C5', 'black-dot:r1c1r1c2:2/xv:r2c1r3c1:X/xv:r4c4r4c5:V'],
  ['.Cage~0~R1C1~R1C2.Cage~3~R2C1~R2C2.AllDifferent~R1C1~R5C5', 'cage:r1c1r1c2/cage:r2c1r2c2:3/extra-region:r1c1r5c5'],
  [
    '.Thermo~R1C1~R1C2.Renban~R2C1~R2C2.Whisper~4~R3C1~R3C2',
    'thermometer:r1c1r1c2/renban:r2c1r2c2/whispers:r3c1r3c2:4',
  ],
  ['.Arrow~R1C1~R1C2.PillArrow~2~R2C1~R2C2~R3C2~R4C2', 'arrow:r1c1:r1c1r1c2/arrow:r2c1r2c2:r2c2r3c2r4c2'],
  ['.Between~R1C1~R1C2~R1C3.Lockout~4~R2C1~R2C2', 'between:r1c1r1c2r1c3/lockout:r2c1r2c2:4'],
  ['.DoubleArrow~R1C1~R1C2~R1C3.RegionSumLine~R2C3~R2C4', 'double-arrow:r1c1r1c2r1c3/region-sum:r2c3r2c4'],
  ['.Zipper~R1C1~R1C2.Entropic~R2C1~R2C2.Modular~2~R3C1~R3C2', 'zipper:r1c1r1c2/entropic:r2c1r2c2/modular:r3c1r3c2:2'],
  ['.Quad~R1C1~2~2~5.GreaterThan~R2C2~R2C1', 'quadruple:r1c1r1c2r2c1r2c2:225/greater-than:r2c2r2c1'],
  ['.Indexing~C~R1C1.Indexing~R~R2C2', 'indexer:r1c1:column/indexer:r2c2:row'],
  ['.LittleKiller~9~R2C9.Sum~9~R1C8~R2C9', 'little-killer:r3c10:up-left:9/little-killer:r0c7:down-right:9'],
  ['.Sandwich~0~C4.XSum~R2~8~', 'sandwich:r0c4:0/x-sum:r2c0:8'],
  ['.Skyscraper~C5~~3.NumberedRoom~R1~~7', 'skyscraper:r10c5:3/numbered-room:r1c10:7'],
  ['.~R1C1_2_4_6_8.~R1C2_1_9', 'even:r1c1/candidates:r1c2:19'],
])('%s is read and written', (items, rules) => {
  expect(read(items)).toEqual([rules]);
  expect(writePuzzles([puzzleWith(rules)], 'iss')).toBe(`.Shape~9x9${items}\n`);
  expect(read(makeSetup(puzzleWith(rules)))).toEqual([rules]);
});

test.each([
  'sudoku4/regions:1112-1322-3342-3444/givens:1000-0000-0000-0004',
  'sudoku4/regions:0000-0000-0000-0000/givens:0000-0000-0000-0000',
  `sudoku12/thermometer:r12c10r12c11/givens:C${'00000000000-0'.repeat(11)}00000000000`,
])('%s is written and read back', (setup) => {
  expect(read(writePuzzles([setup, setup], 'iss'))).toEqual([setup, setup]);
});

test.each([
  ['.GreaterThan~R1C2~R1C1~R5C5~R2C1', 'greater-than:r1c2r1c1/greater-than:r1c1r2c1'],
  ['See .Whisper~R1C1~R1C2 .XSum~C1~8~9, and solve it', 'whispers:r1c1r1c2:5/x-sum:r0c1:8/x-sum:r10c1:9'],
  ['https://example.org/Interactive-Sudoku-Solver/?q=.Diagonal%7E1.AntiKing&x=1', 'diagonal:rising/anti-king'],
  [
    '# Lines\n.AntiKing\n\n# More\n.Thermo~R1C1~R1C2\n.Diagonal~1.Windoku\n',
    'anti-king/thermometer:r1c1r1c2/diagonal:rising/windoku',
  ],
  ['.AntiKing\n.AntiTaxicab\n', 'unsupported: ISS: Deduce does not have the rule "anti taxicab"'],
  ['.HiddenSkyscraper~R1~3', 'unsupported: ISS: Deduce does not have the rule "hidden skyscraper"'],
  ['.Shape~6x8', 'is not one square grid'],
  ['.Shape~9x9~10', 'is not one square grid'],
  ['.Sum~9~R1C1~R2C3', 'is a sum whose digits may repeat'],
  ['.AntiConsecutive.BlackDot~R1C1~R1C2', 'cannot read the non-consecutive rule with dots'],
  ['.AntiKing~2', 'goes on with "2"'],
  ['.Thermo~R1C1~RaC1', 'malformed: ISS: ".Thermo~R1C1~RaC1" has "RaC1", need a cell'],
  ['.Cage~R1C1', 'need a number'],
  ['.~R1C1_0', 'need a digit from 1 to 9'],
  ['.Skyscraper~R1~12', 'must be from 1 to 9'],
])('%j gives %s', (text, expected) => {
  expect(read(text)).toEqual([expect.stringContaining(expected)]);
});

test('a list has a puzzle on each line', () => {
  expect(read('.AntiKing.Windoku\n.AntiKnight.Windoku\n')).toEqual(['anti-king/windoku', 'anti-knight/windoku']);
  expect(read('.~R1C1_1~R1C2_2~R1C3_3~R1C4_4\n'.repeat(3))).toHaveLength(3);
});

test('a maximum is written as its signs, and what has no item is refused by name', () => {
  expect(read(writePuzzles([puzzleWith('maximum:r1c1')], 'iss'))).toEqual([
    'greater-than:r1c1r1c2/greater-than:r1c1r2c1',
  ]);
  expect(refusalOf(puzzleWith('nabner:r1c1r1c2'), 'iss')).toContain('has no item for the nabner line');
  expect(refusalOf(puzzleWith('non-consecutive/white-dot:r1c1r1c2:1'), 'iss')).toContain('unless all dots are given');
});
