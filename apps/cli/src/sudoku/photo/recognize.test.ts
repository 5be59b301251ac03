import { drawPage, photograph } from '@deduce/photo/testing';
import { expect, test } from 'vitest';
import { deduce, folderOf } from '../../testing/deduce.ts';

const PUZZLE = '19..8.......3..8...7..42.........6.46..2......5476............2....713.8.4...8.97';
const CLASHING = `199${PUZZLE.slice(3)}`;

const png = drawPage(PUZZLE).toBuffer('image/png');
const jpeg = photograph(drawPage(PUZZLE), { turn: -86 }).toBuffer('image/jpeg');
/** The tag by which a phone says that it was held upright. */
const EXIF = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
const huge = Buffer.from(png);
huge.writeUInt32BE(100_000, 16);

const cwd = folderOf({
  'good/phone.jpg': Buffer.concat([jpeg.subarray(0, 2), EXIF, jpeg.subarray(2)]),
  'good/notes.txt': 'From the Sunday paper',
  'clash.png': drawPage(CLASHING).toBuffer('image/png'),
  'empty.png': drawPage('.'.repeat(81)).toBuffer('image/png'),
  'cut.jpg': jpeg.subarray(0, 9000),
  'cut.png': png.subarray(0, 900),
  'huge.png': huge,
});
const recognize = (...words) => deduce(['sudoku', 'recognize', ...words], { cwd, input: png });

test('each picture gives a line', () => {
  expect(recognize('good', '-')).toEqual({ code: 0, stdout: `${PUZZLE}\n${PUZZLE}\n`, stderr: '' });
});

test('an unsure reading, and a picture with no grid, fail', () => {
  const { code, stdout } = recognize('clash.png', 'empty.png', '--json');
  expect(code).toBe(1);
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { source: 'clash.png', puzzle: CLASHING, ok: false, unsure: ['r1c2', 'r1c3'] },
    { source: 'empty.png', puzzle: null, ok: false, unsure: [], message: 'no Sudoku grid was found' },
  ]);
});

test('a file that cannot be read is named with the cause, and the rest are still read', () => {
  const { code, stdout, stderr } = recognize(
    'huge.png',
    'cut.jpg',
    'cut.png',
    'good/notes.txt',
    'gone.jpg',
    'clash.png',
  );
  expect({ code, stdout }).toEqual({ code: 2, stdout: `${CLASHING}\n` });
  expect(stderr.trim().split('\n')).toEqual([
    'deduce: huge.png: it is 100000 by 560 pixels, and the limit is 52 megapixels',
    'deduce: cut.jpg: the JPEG is cut short',
    'deduce: cut.png: the PNG is damaged or cut short',
    'deduce: good/notes.txt: it is not a JPEG or PNG picture',
    'deduce: gone.jpg: no such file or directory',
    expect.stringMatching(/^clash.png: unsure of r1c2, r1c3; /),
  ]);
});

test('validate refuses a picture, and names this command', () => {
  expect(deduce(['sudoku', 'validate', 'clash.png'], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('sudoku recognize'),
  });
});
