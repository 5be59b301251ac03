// Reads the photos of Baptiste Wicht's Sudoku dataset through the built command, and compares them with its transcriptions.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from './release/command.ts';
import { corpusLines, corpusPath } from './release/corpus.ts';

const rows = corpusLines('photos/manifest.tsv')
  .slice(1)
  .map((line) => line.split('\t'));
const words = ['sudoku', 'recognize', '--json', ...rows.map(([name]) => corpusPath(`photos/${name}`))];
const { stdout, stderr } = spawnSync(process.execPath, [join(ROOT, 'apps/cli/dist/deduce.js'), ...words], {
  encoding: 'utf8',
});
assert.equal(stderr, '');
const readings = stdout
  .trim()
  .split('\n')
  .map((line): { source: string; puzzle: string | null; ok: boolean } => JSON.parse(line));
assert.equal(readings.length, rows.length);

const wrong = readings.filter(({ puzzle }, at) => puzzle !== rows[at][1]);
for (const [half, name] of ['odd rows, used in development', 'even rows, held out'].entries()) {
  const some = readings.filter((_, at) => at % 2 === half);
  const right = some.filter((reading) => !wrong.includes(reading));
  console.log(`${name}: ${right.length} of ${some.length} right, ${right.filter(({ ok }) => ok).length} of them sure`);
}
assert.deepEqual(
  wrong.filter(({ ok }) => ok),
  [],
  'wrong, and called sure',
);
assert.ok(wrong.length <= 0.03 * rows.length, `wrong: ${wrong.map(({ source }) => source).join(', ')}`);
