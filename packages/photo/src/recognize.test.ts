import { gridOf, makeGrid } from '@deduce/core/sudoku';
import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { recognize } from './recognize.ts';
import { CELL, drawPage, MARGIN, PAGE, photograph, pixelsOf } from './testing/page.ts';

const PUZZLE = '19..8.......3..8...7..42.........6.46..2......5476............2....713.8.4...8.97';
const SOLVED = '193687425462395871578142936237819654619254783854763219781936542925471368346528197';
/** The puzzle with a clue at r1c3 that it does not need, so that missing it leaves one solution all the same. */
const SPARE = `193${PUZZLE.slice(3)}`;

/** The solution's digits in some of the puzzle's blank cells. */
const answers = (step) =>
  Array.from(SOLVED, (digit, cell) => (PUZZLE[cell] === '.' && cell % step === 2 ? digit : '.')).join('');
const cellsOf = (digits) => [...gridOf(digits).keys()].filter((cell) => digits[cell] !== '.');

function read(canvas, corners?) {
  const reading = recognize(pixelsOf(canvas), corners);
  return reading && { puzzle: makeGrid(reading.givens), unsure: reading.unsure };
}

function painted(canvas, paint) {
  paint(canvas.getContext('2d'));
  return canvas;
}

test.each([
  ['a skewed, curved and shadowed photo', () => photograph(drawPage(PUZZLE, { font: 'tinos' }))],
  [
    'a blurred photo, on its side',
    () => photograph(drawPage(PUZZLE, { weight: 700, size: 28 }), { turn: 97, blur: 1.7 }),
  ],
  ['a photo that is upside down', () => photograph(drawPage(PUZZLE, { ink: '#c33' }), { turn: 160 })],
  [
    'a dark screenshot with pencil marks',
    () => drawPage(PUZZLE, { paper: '#15181e', ink: '#eee', lines: '#667', hasNotes: true }),
  ],
  [
    'givens that are white on grey',
    () => drawPage(PUZZLE, { shade: '#686f7d', ink: '#fff', lines: '#aaa', hasNotes: true }),
  ],
  ['a transparent picture', () => drawPage(PUZZLE, { paper: 'transparent' })],
  [
    'a mirror image',
    () =>
      painted(
        createCanvas(PAGE, PAGE),
        (context) => (context.scale(-1, 1), context.drawImage(drawPage(PUZZLE), -PAGE, 0)),
      ),
  ],
  [
    'a puzzle beside a smaller, solved one',
    () =>
      painted(
        createCanvas(PAGE + 300, PAGE),
        (context) => (context.drawImage(drawPage(SOLVED), 0, 0, 300, 300), context.drawImage(drawPage(PUZZLE), 300, 0)),
      ),
  ],
])('%s is read, and is sure', (_, draw) => {
  expect(read(draw())).toEqual({ puzzle: PUZZLE, unsure: [] });
});

test.each([
  ['in black pen', { digits: answers(5), font: 'gochi-hand', isUnsteady: true, size: 38 }],
  ['in pencil', { digits: answers(81), font: 'gochi-hand', isUnsteady: true, ink: '#777' }],
  ['in an app, in the givens’ own type', { digits: answers(3), ink: '#1d4fd8' }],
])('right answers that were entered %s are never sure givens', (_, entries) => {
  const { puzzle, unsure } = read(photograph(drawPage(PUZZLE, { entries })));
  expect(unsure).toEqual(expect.arrayContaining(cellsOf(entries.digits)));
  expect(cellsOf(PUZZLE).filter((cell) => puzzle[cell] !== PUZZLE[cell])).toEqual([]);
});

test.each([
  ['glare', '#fff', 0.85],
  ['a thumb', '#c98', 0.85],
  ['a blot', '#222', 0.33],
])('a spare clue under %s is not missed in silence', (_, colour, radius) => {
  const page = painted(drawPage(SPARE), (context) => {
    context.fillStyle = colour;
    context.arc(MARGIN + 2.5 * CELL, MARGIN + 0.5 * CELL, radius * CELL, 0, 7);
    context.fill();
  });
  expect(read(page).unsure).toContain(2);
});

test('nor is one that is faint, or past the edge of the picture', () => {
  expect(read(drawPage(PUZZLE, { entries: { digits: answers(81), ink: '#ccc' } })).unsure).toEqual([2]);
  const cropped = painted(createCanvas(PAGE, PAGE), (context) =>
    context.drawImage(drawPage(SPARE), 0, -MARGIN - 0.7 * CELL),
  );
  expect(read(cropped).unsure).toContain(2);
});

test('a puzzle that lacks a clue is given none, and one with a clash keeps it', () => {
  const [lacking, clashing] = [`.${PUZZLE.slice(1)}`, `199${PUZZLE.slice(3)}`];
  expect(read(drawPage(lacking))).toEqual({ puzzle: lacking, unsure: expect.arrayContaining([expect.any(Number)]) });
  expect(read(drawPage(clashing))).toEqual({ puzzle: clashing, unsure: [1, 2] });
});

test('a picture with no puzzle gives nothing', () => {
  for (const canvas of [drawPage('.'.repeat(81)), createCanvas(1, 1), createCanvas(3000, 2)])
    expect(read(canvas)).toBeUndefined();
});

test('rough corners, in any order, show where a grid without lines is', () => {
  const page = drawPage(PUZZLE, { lines: 'transparent' });
  const [near, far] = [MARGIN + 4, PAGE - MARGIN + 3];
  expect(read(page)).toBeUndefined();
  expect(
    read(page, [
      [far, far],
      [near, near],
      [near, far],
      [far, near],
    ]).puzzle,
  ).toBe(PUZZLE);
  expect(read(page, new Array(4).fill([0, 0])).unsure).not.toEqual([]);
});
