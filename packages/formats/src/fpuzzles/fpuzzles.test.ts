import { makeSetup, startPosition } from '@deduce/core/sudoku';
import fc from 'fast-check';
import LZString from 'lz-string';
import { expect, test, vi } from 'vitest';
import { readPuzzles } from '../read/reader.ts';
import { read } from '../testing/puzzles.ts';
import { losses, writePuzzles } from '../write/formats.ts';
import { MAX_UNPACKED, pack, unpack } from '../setters/packing.ts';

const record = (keys = {}, first = { value: 1, given: true }) => ({
  size: 4,
  grid: [[first, {}, {}, {}], ...Array(3).fill([{}, {}, {}, {}])],
  ...keys,
});
const json = (...parts) => JSON.stringify(record(...parts));
const setup = (parts) => `sudoku4/${parts}/givens:1000-0000-0000-0000`;
const entryOf = (text) => readPuzzles(text).value[0];
const CELLS = ['R1C1', 'R1C2'];
const THERMO = record({ title: 'Killer Sudoku ~~~???', author: 'Zoë', thermometer: [{ lines: [CELLS] }] });
const READ = setup('title:Killer%20Sudoku%20%7E%7E%7E%3F%3F%3F/author:Zo%C3%AB/thermometer:r1c1r1c2');
const PACKED = pack(JSON.stringify(THERMO));

test.each([
  ['a link', `https://www.f-puzzles.com/?load=${PACKED}`],
  ['a link in a sentence', `Try [this](https://f-puzzles.com/?load=${PACKED}), and tell me.`],
  ['an escaped link', `https://www.f-puzzles.com/?load=${encodeURIComponent(PACKED)}`],
  ['SudokuPad', `https://sudokupad.app/fpuzzles${PACKED}?setting-nogrid=1`],
  ['SudokuPad, short', `sudokupad.app/sudoku/fpuz${PACKED}`],
  ['Cracking the Cryptic', `https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles${PACKED}`],
  ['a bare string', PACKED],
  ['a column', `id,puzzle\n1,https://www.f-puzzles.com/?load=${PACKED}`],
  ['JSON', JSON.stringify(THERMO)],
  ['indented JSON under a key', JSON.stringify({ id: 3, puzzles: [THERMO] }, null, 1)],
  ['JSON in a string', JSON.stringify({ saved: JSON.stringify(THERMO) })],
])('reads %s', (_name, input) => {
  expect(read(input)).toEqual([READ]);
  expect(entryOf(input).label).toBe(THERMO.title);
});

test('reads a link whose pluses have become spaces', () => {
  const packed = Array.from({ length: 60 }, (_, at) => pack(json({ title: `${at ** 9} ÿ\u7fff ${at}` }))).filter(
    (each) => each.includes('+'),
  );
  const linked = (each) => read(`https://www.f-puzzles.com/?load=${each}`);
  expect(packed.length).toBeGreaterThan(0);
  for (const each of packed) expect(linked(each.replaceAll('+', ' '))).toEqual(linked(each));
});

test('reads a list of records on a line that is longer than a piece', () => {
  expect(read(JSON.stringify(Array(450).fill(THERMO)))).toEqual(Array(450).fill(READ));
});

test.each([
  [{ arrow: [{ cells: ['R1C2', 'R1C1'], lines: [['R1C2', 'R2C2']] }] }, 'arrow:r1c1r1c2:r1c2r2c2'],
  [{ sandwichsum: [{ cell: 'R0C4', value: '0' }] }, 'sandwich:r0c4:0'],
  [{ whispers: [{ lines: [CELLS] }], line: [{ lines: [CELLS.toReversed()] }] }, 'whispers:r1c1r1c2:2'],
  [
    { renban: [{ lines: [CELLS] }], line: [{ lines: [['R1C1', 'R2C1']] }] },
    'unread:lines/drawings:line_p0.5x0.5x0.5x1.5_w0.25_c000000/renban:r1c1r1c2',
  ],
  [{ killercage: [{ cells: CELLS, value: '' }], clone: [], disjointgroups: false }, 'cage:r1c1r1c2'],
  [
    { ruleset: 'A & B', text: [{ cells: CELLS }], cage: [{ value: 'author: Me' }] },
    'author:Me/prose:A%20%26%20B/unread:texts',
  ],
  [{ cage: [{ cells: [], value: 'antiknight: true' }] }, 'unread:cages'],
  [{ killercage: [{ cells: CELLS, value: '0' }] }, 'cage:r1c1r1c2'],
  [{ littlekillersum: [{ cell: 'R0C0', direction: 'DR', value: '0' }], antiking: true }, 'anti-king'],
  [{ solution: [...'1...'.repeat(4)], antiking: true }, 'anti-king'],
  [
    { circle: [{ cells: CELLS, baseC: '#FFF', outlineC: '#0000', width: 0.4, height: 0.4, value: 7, angle: 450 }] },
    'unread:circles%2C%20texts/drawings:circle_a1x0.5_w0.4_h0.4_g90_fffffff__text_a1x0.5_h0.3_g90_c000000_t7_o',
  ],
  [{ cage: [{ cells: CELLS, value: '<9' }] }, 'unread:cages/drawings:cage_sr1c1r1c2_c000000_t%3C9'],
  [{ fogofwar: ['R1C1'], foglight: ['R4C4'] }, 'fog:lit.r1c1r1c2r2c1r2c2r4c4'],
  [{ cage: [{ cells: CELLS, value: 'foglight' }] }, 'fog:lit.r1c1r1c2'],
  [
    {
      negative: ['foglight'],
      triggereffect: [
        { trigger: { type: 'cellvalue', cell: 'r1c2' }, effect: { type: 'foglight', cells: 'r3c3-r4c3' } },
      ],
    },
    'fog:lit._r1c2.r3c3r4c3',
  ],
])('reads %j', (keys, parts) => {
  expect(read(json(keys))).toEqual([setup(parts)]);
});

test.each([
  [{ c: '#A8A8A8' }, 'unread:shaded%20cells/drawings:shade_sr1c1_fa8a8a8/anti-king'],
  [{ cArray: ['#FFFFFF', '#FFA0A0'] }, 'unread:shaded%20cells/drawings:shade_sr1c1_fffa0a0/anti-king'],
  [{ c: '#FFFFFF', highlight: '#F00' }, 'anti-king'],
  [{ givenPencilMarks: [2, 3] }, 'anti-king'],
])('reads a given with %j', (keys, parts) => {
  expect(read(json({ antiking: true }, { value: 1, given: true, ...keys }))).toEqual([setup(parts)]);
});

test('takes the region -1 for the usual box, and null for none', () => {
  const withRegion = (region) => read(JSON.stringify({ size: 4, grid: Array(4).fill(Array(4).fill({ region })) }));
  expect(withRegion(-1)).toEqual(['sudoku4/givens:0000-0000-0000-0000']);
  expect(withRegion(null)).toEqual([expect.stringMatching(/^sudoku4\/regions:/)]);
});

test('keeps a stated solution, and takes a value that is not given for no clue', () => {
  const solution = '1234341221434321';
  for (const keys of [{ solution }, { solution: [...solution] }, { cage: [{ value: `solution: ${solution}` }] }])
    expect(read(json(keys, { value: 1 }))).toEqual([`sudoku4/givens:0000-0000-0000-0000=${solution}`]);
});

test.each([
  [
    json({ sequenceline: [{ lines: [CELLS] }], antiqueen: true }),
    'unsupported: the puzzle has sequence lines, anti-queen rules',
  ],
  [json({ fog: false }), 'unsupported: the puzzle has "fog"'],
  [json({}, { value: 1, given: true, prime: true }), 'unsupported: r1c1 has "prime"'],
  [json({ killercage: [{ cells: CELLS, unique: false }] }), 'unsupported: killercage 1 has "unique"'],
  [json({ killercage: [{ cells: CELLS, value: '<5' }] }), 'unsupported: killercage 1 has "<5"'],
  [json({ negative: ['mist'] }), 'unsupported: the puzzle has the negative rule "mist"'],
  [json({ killercage: [{ cells: CELLS, value: '9' }] }), 'malformed: the cage of 9 (r1c1 r1c2) has an impossible sum'],
  [json({ ratio: [{ cells: ['R1C1', 'R1C3'] }] }), 'malformed: the black dot between r1c1 and r1c3 must lie'],
  [json({ xv: [{ cells: ['R1C4', 'R2C1'], value: 'V' }] }), 'two cells that share a side'],
  [json({ odd: [{ cell: 'R5C1' }] }), 'malformed: f-puzzles: odd 1 has "R5C1", which is outside'],
  [json({}, { region: 1 }), 'malformed: the region of r1c1 r1c3 r1c4 r2c3 r2c4 has 5 cells'],
  [json({}, { value: 5, given: true }), 'malformed: f-puzzles: r1c1 has 5, need a digit from 1 to 4'],
  [json({ antiking: true }).replace('"antiking"', 'antiking"'), 'malformed'],
  [`https://www.f-puzzles.com/?load=${PACKED.slice(0, -9)}`, 'malformed: the f-puzzles link is damaged or cut short'],
  ['https://f-puzzles.com/?id=y4abcdef', 'unsupported: a short f-puzzles link'],
  [`https://sudokupad.app/scf${PACKED}`, 'unsupported: a SudokuPad link in the compact scf form'],
])('names what it cannot read: %#', (input, problem) => {
  expect(read(input)).toEqual([expect.stringContaining(problem)]);
});

test('one damaged character of JSON never loses a rule unseen', () => {
  const text = json({ antiking: true, odd: [{ cell: 'R1C1' }] });
  for (let at = 0; at < text.length; at++) {
    for (const put of ['', 'x', '}', '"']) {
      const damaged = text.slice(0, at) + put + text.slice(at + 1);
      const entries = read(damaged).join();
      expect(entries, damaged).toMatch(/malformed|unsupported|no puzzle|anti-king\/odd:r1c1\/givens:1/);
    }
  }
});

test('writes back all that it read, unless the puzzle has changed', () => {
  const text = json({ title: 'T', circle: [{ cells: CELLS, baseC: '#FFF' }] }, { value: 1, given: true, c: '#F00' });
  const { position } = entryOf(text);
  const written = unpack(writePuzzles([position], 'fpuzzles').trim().split('load=')[1]).value;
  expect(JSON.parse(written)).toEqual({
    ...JSON.parse(text),
    ruleset: 'Each row, column and region holds 1 to 4 once.',
  });
  expect([losses(position, 'fpuzzles'), losses(position, 'solo')]).toEqual([
    [],
    ['the title', 'drawn circles, shaded cells'],
  ]);
  const changed = startPosition({ ...position, givens: position.givens.with(5, 2) });
  expect(() => writePuzzles([changed], 'fpuzzles')).toThrow('only as they were read from it');
  expect(makeSetup(position)).not.toContain('F00');
});

test('unpacks whatever the library packs', () => {
  const text = fc.array(fc.constantFrom('a', 'aaaa', 'ab', 'é', '◯', '{"'), {
    minLength: 1,
    maxLength: 300,
    size: 'max',
  });
  fc.assert(
    fc.property(text, (parts) => unpack(pack(parts.join(''))).value === parts.join('')),
    { seed: 4, numRuns: 60 },
  );
});

test('refuses a link that would unpack past the limit, without unpacking it', () => {
  // After one letter, each code stands for the phrase before it and one letter more.
  const codes = [[0, 2], [97, 8], ...Array.from({ length: 40_000 }, (_, at) => [at + 4, 32 - Math.clz32(at + 4)])];
  const bits = codes.map(([code, width]) => [...code.toString(2).padStart(width, '0')].reverse().join('')).join('');
  const bytes = bits.match(/.{8}/g).map((byte) => Number.parseInt(byte, 2));
  expect((codes.length * codes.length) / 2).toBeGreaterThan(500 * MAX_UNPACKED);
  const decompress = vi.spyOn(LZString, 'decompressFromBase64');
  expect(unpack(Buffer.from(bytes).toString('base64')).error).toContain('more than the limit');
  expect(decompress).not.toHaveBeenCalled();
});
