import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from './app.ts';

const DIST = new URL('../dist/', import.meta.url);

test('the JavaScript needed to play is at most 50 kB gzipped, the worker aside', async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => addEventListener('pointerdown', () => (window.pressed = performance.now()), true));
  await app.cell(1, 3).click();
  // The database's code follows two seconds after the click, and play does not wait for it.
  const loaded = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ startTime }) => startTime < window.pressed + 1900)
      .map(({ name }) => name),
  );
  const scripts = loaded.map((url) => /assets\/(?!entry-).*\.js$/.exec(url)?.[0]).filter(Boolean);
  const bytes = scripts.reduce((sum, path) => sum + gzipSync(readFileSync(new URL(path, DIST))).length, 0);
  console.log(`${bytes} bytes gzipped, in ${scripts.join(', ')}`);
  expect(bytes).toBeGreaterThan(10_000);
  expect(bytes).toBeLessThanOrEqual(50_000);
  await expect(page.locator('meta[http-equiv="Content-Security-Policy"]')).toHaveAttribute(
    'content',
    /^default-src 'none'; script-src 'self' 'wasm-unsafe-eval';/,
  );
});

test('the other rules are fetched when a link needs them, and before a saved game does', async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => (location.hash = '#/sudoku?v=sudoku4/cage:r1c1r1c2:3/givens:0000-0000-0000-0000'));
  await expect(app.score).toHaveText('16 blank, 0 invalid');
  await page.goto('about:blank');
  await page.goto('');
  await expect(app.cell(1, 1)).toHaveAccessibleName(/cage of 3/);
});

test('the policy covers the workers too', async ({ page }) => {
  await page.goto('');
  await expect.poll(() => page.workers().length).toBeGreaterThan(0);
  const outcome = await page.workers()[0].evaluate(() =>
    fetch('data:,reached').then(
      (response) => response.text(),
      () => 'refused',
    ),
  );
  expect(outcome).toBe('refused');
});

test('a new puzzle can be cancelled', async ({ app, page }) => {
  await app.open();
  const before = await app.values();
  await app.menu();
  await page.getByRole('radio', { name: 'Expert' }).check();
  await app.button('Play').evaluate(async (button) => {
    button.click();
    await Promise.resolve();
    document.querySelector('dialog progress + button').click();
  });
  await app.keys('Escape', 'h');
  await expect(app.said).toContainText('Look');
  expect(await app.values()).toBe(before);
});

test('a browser that cannot run the app is told which versions can', async ({ page }) => {
  const message = page.getByText(/needs Chrome or Edge 111, Firefox 121 or Safari 16.4/);
  await page.goto('');
  await expect(message).toBeHidden();
  await page.route('**/assets/index-*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '@' }));
  await page.reload();
  await expect(message).toBeVisible();
});
