import { candidates, CLASSIC_GEOMETRY, CLASSIC, makeGrid, startPosition } from '@deduce/core/sudoku';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { entryAt } from '../batch.ts';
import { FORMATS, losses, writePuzzles } from '../write/formats.ts';
import { createReader, readPuzzles } from './reader.ts';

const NAMES = Object.keys(FORMATS);
const eightyOne = (value) => fc.array(value, { minLength: 81, maxLength: 81 });
const sparse = (max) => fc.oneof({ weight: 3, arbitrary: fc.constant(0) }, fc.integer({ min: 1, max }));
const position = fc
  .tuple(eightyOne(sparse(9)), eightyOne(sparse(9)), eightyOne(sparse(511)))
  .map(([givens, placed, struck]) => ({
    variant: CLASSIC,
    givens: Uint8Array.from(givens),
    grid: Uint8Array.from(givens, (given, cell) => given || placed[cell]),
    struck: Uint16Array.from(struck),
  }));
const positions = fc.array(fc.oneof(position, fc.constant(startPosition(new Uint8Array(81)))), {
  minLength: 1,
  maxLength: 6,
});

const shown = (each) => [
  makeGrid(each.givens),
  makeGrid(each.grid),
  CLASSIC_GEOMETRY.cells.map((cell) => candidates(each, cell).join('')).join(),
];

test.each(NAMES)('reads back what it writes as %s', (name) => {
  fc.assert(
    fc.property(positions, (written) => {
      const read = readPuzzles(writePuzzles(written, name)).value.map(
        (entry) => entry.message ?? shown(entry.position),
      );
      expect(read).toEqual(
        written.map((each) => shown(losses(each, name).length > 0 ? startPosition(each.givens) : each)),
      );
    }),
    { seed: 1, numRuns: 30 },
  );
});

function readInChunks(bytes, sizes) {
  const reader = createReader();
  const batches = [];
  for (let at = 0, turn = 0; at < bytes.length; turn++)
    batches.push(reader.push(bytes.subarray(at, (at += sizes[turn % sizes.length]))));
  batches.push(reader.end());
  return {
    entries: batches.flatMap((batch) => Array.from({ length: batch.count }, (_, index) => entryAt(batch, index))),
    notes: batches.flatMap((batch) => batch.notes),
    refusal: batches.find((batch) => batch.refusal)?.refusal,
  };
}

const FULL = '123456789'.repeat(9);
const file = fc.oneof(
  fc.tuple(positions, fc.constantFrom(...NAMES)).map(([list, name]) => writePuzzles(list, name)),
  positions.map((list) => list.map(({ givens }) => `${makeGrid(givens)},${FULL}\r\n`).join('')),
  positions.map((list) => list.map(({ givens }) => `${JSON.stringify({ puzzle: [...givens], note: 'é' })}\n`).join('')),
);
const edit = fc.tuple(
  fc.nat(),
  fc.nat(3),
  fc.constantFrom('', '\n', '\r', '"', ',', '[', '{', '<', '&', '\0', '７', '|', '5', ' '),
);

test('on mutated files it never throws, and never depends on where chunks split', () => {
  fc.assert(
    fc.property(
      fc.array(file, { minLength: 1, maxLength: 3 }),
      fc.array(edit, { maxLength: 6 }),
      fc.constantFrom('utf8', 'utf8', 'utf16le'),
      fc.array(fc.integer({ min: 1, max: 400 }), { minLength: 1, maxLength: 5 }),
      (files, edits, encoding, sizes) => {
        let text = files.join('');
        for (const [at, cut, put] of edits)
          text = text.slice(0, at % text.length) + put + text.slice((at % text.length) + cut);
        const bytes = Buffer.from(text, encoding);
        const whole = readInChunks(bytes, [bytes.length]);
        expect(JSON.stringify(readInChunks(bytes, sizes))).toBe(JSON.stringify(whole));
        for (const entry of whole.entries) expect(entry.message ?? '').not.toMatch(/\p{Cc}/u);
      },
    ),
    { seed: 2, numRuns: 400 },
  );
});

test('numbers the lines of a long file, whatever ends them', () => {
  const line = `1${'.'.repeat(80)}`;
  const { entries } = readInChunks(Buffer.from(`${line}\n${line}\r\n${line}\r\n\n${line}\r${line}\n`), [1000]);
  expect(entries.map((entry) => entry.line)).toEqual([1, 2, 3, 5, 6]);
});
