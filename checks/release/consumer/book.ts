// A program outside the checkout. It reaches every package, and what each loads on demand.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { WORKLOADS } from 'deduce/bench';
import { generateToOrder } from 'deduce/coach';
import { Random } from 'deduce/core';
import { DEFAULT_SETTINGS } from 'deduce/core/mastermind';
import { makeGrid } from 'deduce/core/sudoku';
import { hintCode } from 'deduce/engine/mastermind';
import { readInput } from 'deduce/formats';
import { makeBook, makePng, parsePaper, pictureOf, typefaceOf } from 'deduce/press';
import { makePdf } from 'deduce/press/pdf';
import { api, STATUS_WORDS } from 'deduce/worker';

const made = generateToOrder(new Random('book'), { level: 'easy' });
assert.ok(made.ok);
const { puzzle } = made.value;

const statuses: string[] = [];
for await (const part of readInput([gzipSync(makeGrid(puzzle.givens))])) {
  assert.ok(part.status === 'read');
  statuses.push(STATUS_WORDS[(await api.inspect(part.batch, { solve: true })).statuses[0]]);
}
assert.deepEqual(statuses, ['unique']);

const font = readFileSync(process.argv[2]);
const typeface = typefaceOf(font, font);
const paper = parsePaper('a4');
assert.ok(paper.ok);
const book = makeBook([{ puzzles: [puzzle] }], { paper: paper.value }, typeface);
assert.ok(book.ok);
let pdf = '';
for await (const piece of makePdf(book.value)) pdf += new TextDecoder().decode(piece);
assert.match(pdf, /^%PDF[^]*%%EOF/);
assert.match(new TextDecoder().decode(makePng(pictureOf(puzzle, typeface), 100)), /^.PNG/);

assert.ok(hintCode(DEFAULT_SETTINGS, []).ok);
assert.ok('scan' in WORKLOADS);
