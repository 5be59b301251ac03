// A smoke test in Firefox: both games, both workers, saving and the SIMD kernel.
import assert from 'node:assert/strict';
import { find, press, visit } from './visit.ts';

await visit('firefox', async (page, url) => {
  const errors: unknown[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(url);
  await press(page, /^AutoScan/);
  await (await find(page, '[role=gridcell]', /blank, candidates \d/)).click();
  await find(page, '.score', /^44 blank, 0 invalid/);
  await page.reload();
  await find(page, '.score', /^44 blank, 0 invalid/);
  await press(page, /^Puzzle menu/);
  await press(page, /^Expert/);
  await find(page, 'button', /^Puzzle menu: expert/);
  await press(page, /^Hint/);
  await find(page, '[role=status]', /^Look/);

  await page.goto(`${url}#/mastermind`);
  await press(page, /^AutoScan/);
  await find(page, 'p', /^10,000 codes left/);
  await page.keyboard.type('0123\n');
  await find(page, '[role=status]', /^Round 1, 0 1 2 3: \d in place/);

  await page.goto(`${url}#/bench`);
  await press(page, /^Run the benchmark/);
  await find(page, '.chart .titled', /^SIMD kernel/, 120_000);
  assert.deepEqual(errors, []);
  console.log('Firefox plays both games, saves them, and runs the SIMD kernel.');
});
