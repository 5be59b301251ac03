// Reads every puzzle of variants/, holds it to the answer there, and writes it back.
// A rule that is read wrongly breaks the known solution, and one that is lost lets the search find a second.
import assert from 'node:assert/strict';
import {
  clueCount,
  drawRules,
  shapesOf,
  geometryOf,
  gridOf,
  makeSetup,
  makeGrid,
  type Position,
} from '../packages/core/src/sudoku/index.ts';
import { count, judge } from '../packages/engine/src/sudoku/index.ts';
import { unpack } from '../packages/formats/src/setters/packing.ts';
import { type Entry, readPuzzles, writePuzzles } from '../packages/formats/src/index.ts';
import { corpusLines } from './release/corpus.ts';

function rowsOf(name: string): string[][] {
  return corpusLines(`variants/${name}.tsv`)
    .slice(1)
    .map((row) => row.split('\t'));
}

function entriesOf(text: string): Entry[] {
  const result = readPuzzles(text);
  assert.ok(result.ok, text.slice(0, 200));
  return result.value;
}

function positionOf(entry: Entry): Position {
  assert.ok(entry.status === 'read', JSON.stringify(entry));
  return entry.position;
}

function statusOf({ givens, variant }: Position): string {
  return judge({ variant, givens }).status;
}

function holdTo(entry: Entry, solution: string): void {
  const position = positionOf(entry);
  const [setup, grid] = [makeSetup(position), gridOf(solution)];
  assert.ok(geometryOf(position.variant).isWon(grid), setup);
  assert.ok(
    position.givens.every((given, cell) => given === 0 || given === grid[cell]),
    setup,
  );
  if ('solution' in entry && entry.solution !== undefined) assert.equal(makeGrid(entry.solution), solution);
  assert.equal(makeSetup(positionOf(entriesOf(setup)[0])), setup);
  assert.deepEqual(
    judge({ variant: position.variant, givens: position.givens }),
    { status: 'unique', solution: grid },
    setup,
  );
}

/** The JSON in a link. */
function dataOf(link: string): unknown {
  const text = unpack(decodeURIComponent(link.trim().split('load=')[1]));
  assert.ok(text.ok);
  return JSON.parse(text.value);
}

/** The same puzzle, however its rules are ordered. */
function partsOf({ givens, variant }: Position): string[] {
  const { drawings, unread, ...about } = variant.about ?? {};
  const isDrawn = { unread: (drawings ?? unread) && 'some' };
  return makeSetup({ givens, variant: { ...variant, about: { ...about, ...isDrawn } } })
    .split('/')
    .sort();
}

/** A link for SudokuPad reads back the same. One for f-puzzles has all that its `source` had, and the rules in words. */
function holdWritten(entry: Entry, source?: unknown): void {
  const position = positionOf(entry);
  assert.deepEqual(partsOf(positionOf(entriesOf(writePuzzles([position], 'sudokupad'))[0])), partsOf(position));
  if (source === undefined) return;
  const written = dataOf(writePuzzles([position], 'fpuzzles'));
  const bare = (data: unknown): unknown =>
    JSON.parse(JSON.stringify(data), (key, value) =>
      ['ruleset', 'centerPencilMarks'].includes(key) ? undefined : value,
    );
  assert.match(JSON.stringify(written), /"ruleset":"[^"]|"rules: ?[^"]/);
  assert.deepEqual(bare(written), bare(source));
}

const solo = rowsOf('solo');
const games = entriesOf(solo.map(([id]) => id).join('\n'));
assert.equal(games.length, solo.length);
solo.forEach(([id, , solution], at) => {
  holdTo(games[at], solution);
  assert.equal(writePuzzles([positionOf(games[at])], 'solo'), `${id}\n`);
});

const hard = rowsOf('hard');
const lines = entriesOf(hard.map(([json]) => json).join('\n'));
assert.equal(lines.length, hard.length);
hard.forEach(([json, solution], at) => {
  holdTo(lines[at], solution);
  holdWritten(lines[at], JSON.parse(json));
});
const all: unknown = JSON.parse(`[${hard.map(([json]) => json).join()}]`);
for (const indent of [0, 2])
  assert.deepEqual(entriesOf(JSON.stringify(all, null, indent)).map(positionOf), lines.map(positionOf));

const broken = rowsOf('broken');
for (const [json, verdict] of broken) {
  const status = statusOf(positionOf(entriesOf(json)[0])).replace('conflict', 'unsolvable');
  assert.equal(status, verdict, json);
}

const links = rowsOf('fpuzzles');
for (const [link, , , solution, , scope] of links) {
  const [entry, ...others] = entriesOf(link);
  assert.deepEqual(others, []);
  if (!scope.startsWith('prose:')) holdTo(entry, solution);
  else assert.ok(positionOf(entry).variant.about?.prose && positionOf(entry).variant.about?.unread, scope);
  holdWritten(entry, dataOf(link));
}

/** The entries of a table in ISS's notation. Each is written, and read back the same. */
function issEntriesOf(rows: string[][]): Entry[] {
  const entries = entriesOf(rows.map(([notation]) => notation).join('\n'));
  assert.equal(entries.length, rows.length);
  const positions = entries.map(positionOf);
  assert.deepEqual(entriesOf(writePuzzles(positions, 'iss')).map(positionOf).map(makeSetup), positions.map(makeSetup));
  return entries;
}

const [more, counted] = [rowsOf('more-rules'), rowsOf('counted')];
issEntriesOf(more).forEach((entry, at) => holdTo(entry, more[at][1]));
issEntriesOf(counted).forEach((entry, at) =>
  assert.equal(count(positionOf(entry), Infinity), Number(counted[at][1]), counted[at][0]),
);

/** Many of these are experiments, with too few clues or none. So a stated grid must be a solution, if not the only one. */
const made = rowsOf('sudokumaker');
let madeUnique = 0;
for (const [link, scope, , stated, credit] of made) {
  const [entry, ...others] = entriesOf(link);
  assert.deepEqual(others, []);
  if (scope === 'code' || scope === 'shape') {
    assert.ok(entry.status === 'unsupported', credit);
    assert.match(entry.message, scope === 'code' ? /JavaScript/ : /grid/);
    continue;
  }
  const position = positionOf(entry);
  const { variant, givens } = position;
  assert.equal(variant.about?.lacks, undefined, credit);
  assert.equal('solution' in entry && entry.solution ? makeGrid(entry.solution) : '', stated, credit);
  if (stated !== '') assert.ok(geometryOf(variant).isWon(gridOf(stated)), credit);
  holdWritten(entry);
  if (scope === 'drawn') {
    assert.ok(variant.about?.unread && shapesOf(variant).length > drawRules(variant).length, credit);
    assert.equal(variant.about.solution, stated, credit);
  } else if (stated !== '' && (clueCount(givens) > 0 || variant.rules.length > 1)) {
    holdTo(entry, stated);
    madeUnique++;
  }
}

console.log(
  `${made.length} Sudoku Maker links are read or refused right, and ${madeUnique} solve to their stated grid`,
);
console.log(
  `${solo.length} Solo IDs, ${hard.length + broken.length} f-puzzles records, ${links.length} links and ${more.length + counted.length} puzzles in ISS's notation are read and solved right`,
);
