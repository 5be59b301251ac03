// The smoke test in Firefox.
import assert from 'node:assert/strict';
import { playBothGames } from './smoke.ts';
import { visit } from './visit.ts';

await visit('firefox', async (page, url) => {
  const errors: unknown[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await playBothGames(page, url);
  assert.deepEqual(errors, []);
  console.log('Firefox plays both games, saves them, and runs the SIMD kernel.');
});
