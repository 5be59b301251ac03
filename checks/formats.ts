// Reads every file of formats/manifest.tsv and messy/manifest.tsv, and compares it with the answers there.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { CLASSIC_GEOMETRY, type Grid, makeGrid } from '../packages/core/src/sudoku/index.ts';
import { type Entry, entryAt, readInput } from '../packages/formats/src/index.ts';
import { corpusLines, corpusPath } from './release/corpus.ts';

async function entriesOf(file: string): Promise<Entry[]> {
  const entries: Entry[] = [];
  for await (const part of readInput([readFileSync(corpusPath(file))])) {
    assert.ok(part.status === 'read', file);
    for (let index = 0; index < part.batch.count; index++) entries.push(entryAt(part.batch, index));
  }
  return entries;
}

function rowsOf(folder: string): string[][] {
  return corpusLines(`${folder}/manifest.tsv`)
    .slice(1)
    .map((row) => row.split('\t'));
}

const shown = (entry: Entry): string => (entry.status === 'read' ? makeGrid(entry.position.givens) : entry.message);
const isRead = ({ status }: Entry): boolean => status === 'read';
const clashes = (grid: Grid): boolean => CLASSIC_GEOMETRY.invalidCells(grid).length > 0;

function hasWrongSolution(entry: Entry): boolean {
  if (entry.status !== 'read' || entry.solution === undefined) return false;
  const { position, solution } = entry;
  return clashes(solution) || position.givens.some((given, cell) => given !== 0 && given !== solution[cell]);
}

let refused = 0;
const formats = rowsOf('formats');
for (const [file, must, count, first, last] of formats) {
  const entries = await entriesOf(`formats/${file}`);
  if (must !== 'read' && entries.every(({ status }) => status === 'unsupported')) {
    refused++;
    continue;
  }
  const read = entries.map(shown);
  assert.deepEqual([file, read.length, read[0], read.at(-1)], [file, Number(count), first, last]);
  assert.ok(entries.every(isRead), file);
}
console.log(
  `${formats.length - refused} files read as the manifest says, ${refused} refused by name where it allows that`,
);

const messy = rowsOf('messy');
for (const [file, expected, count, first] of messy) {
  const entries = await entriesOf(`messy/${file}`);
  if (expected === 'fail') {
    assert.ok(
      entries.some((entry) => entry.status !== 'read' || clashes(entry.position.givens)),
      file,
    );
  } else if (expected === 'wrong-solution') assert.ok(entries.every(isRead) && entries.some(hasWrongSolution), file);
  else if (expected === 'read' || entries.every(isRead)) {
    assert.deepEqual([file, entries.length, shown(entries[0])], [file, Number(count), first]);
    assert.ok(entries.every(isRead) && !entries.some(hasWrongSolution), file);
  }
}
console.log(`${messy.length} messy files get their right answer`);
