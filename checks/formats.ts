// Reads every file of formats/manifest.tsv, and compares it with the answers there.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { makeGrid } from '../packages/core/src/sudoku/index.ts';
import { readPuzzles } from '../packages/formats/src/index.ts';
import { corpusLines, corpusPath } from './release/corpus.ts';

let refused = 0;
const rows = corpusLines('formats/manifest.tsv').slice(1);
for (const [file, must, count, first, last] of rows.map((row) => row.split('\t'))) {
  const result = readPuzzles(readFileSync(corpusPath(`formats/${file}`)));
  assert.ok(result.ok, file);
  const read = result.value.map((entry) => (entry.status === 'read' ? makeGrid(entry.position.givens) : entry.message));
  if (must !== 'read' && result.value.every(({ status }) => status === 'unsupported')) {
    refused++;
    continue;
  }
  assert.deepEqual([file, read.length, read[0], read.at(-1)], [file, Number(count), first, last]);
  assert.ok(
    result.value.every(({ status }) => status === 'read'),
    file,
  );
}
console.log(
  `${rows.length - refused} files read as the manifest says, ${refused} refused by name where it allows that`,
);
