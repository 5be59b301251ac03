// Plays every row of the table of heuristic results in reference/mastermind.md.
import assert from 'node:assert/strict';
import { playAll, type Strategy } from '../packages/engine/src/mastermind/index.ts';
import { corpusLines } from './release/corpus.ts';

const rows = corpusLines('reference/mastermind.md')
  .map((line) => line.replaceAll('**', '').split(/ *\| */))
  .filter((cells) => /^1, \d/.test(cells[7] ?? ''));
for (const [, name, strategy, first, total, , , distribution] of rows) {
  const [digits, symbols] = name.includes('x') ? name.split('x').map(Number) : [4, 10];
  const options = first.endsWith('*') ? { first: Array.from(first.slice(0, -1), Number) } : {};
  const result = playAll(
    strategy.toLowerCase().replace(' ', '-') as Strategy,
    { digits, symbols, repeats: name.includes('x') },
    options,
  );
  assert.ok(result.ok && result.value !== null);
  const ours = [name, strategy, result.value.first.join(''), result.value.total, result.value.distribution.join(', ')];
  assert.deepEqual(ours, [name, strategy, first.replace('*', ''), Number(total), distribution]);
}
assert.ok(rows.length > 0);
console.log(`${rows.length} rows have the reference's first guess, total and distribution`);
