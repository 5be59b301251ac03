import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { test as plainTest } from '@playwright/test';
import { appOf, expect, test } from './app.ts';

const DIST = new URL('../dist/', import.meta.url);
const TYPES = { js: 'text/javascript', css: 'text/css', html: 'text/html', svg: 'image/svg+xml' };

test('the JavaScript needed to play is at most 45 kB gzipped, the worker aside', async ({ app, page }) => {
  await app.open();
  await app.cell(1, 3).click();
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const scripts = loaded.map((url) => /assets\/(?!entry-).*\.js$/.exec(url)?.[0]).filter(Boolean);
  const bytes = scripts.reduce((sum, path) => sum + gzipSync(readFileSync(new URL(path, DIST))).length, 0);
  console.log(`${bytes} bytes gzipped, in ${scripts.join(', ')}`);
  expect(bytes).toBeGreaterThan(10_000);
  expect(bytes).toBeLessThanOrEqual(45_000);
  await expect(page.locator('meta[http-equiv="Content-Security-Policy"]')).toHaveAttribute(
    'content',
    /^default-src 'none'; script-src 'self' 'wasm-unsafe-eval';/,
  );
});

test('the benchmark draws its results, and can be cancelled', async ({ app, page }) => {
  await page.goto('#/bench');
  await app.button('Run the benchmark').click();
  await expect(page.getByRole('region', { name: /generated puzzles/ })).toContainText(
    /SIMD kernel[\d,]+\/s.*plain solver/,
    { timeout: 40_000 },
  );
  await expect(page.getByRole('progressbar')).toBeVisible();
  await app.button('Cancel').click();
  await expect(app.said).toHaveText('Cancelled.');
});

test('a new puzzle can be cancelled', async ({ app, page }) => {
  await app.open();
  const before = await app.values();
  await app.menu();
  await page
    .getByRole('group', { name: 'New game' })
    .getByRole('button', { name: 'Expert' })
    .evaluate(async (button) => {
      button.click();
      await Promise.resolve();
      document.querySelector('dialog progress + button').click();
    });
  await app.keys('Escape', 'h');
  await expect(app.said).toContainText('Look');
  expect(await app.values()).toBe(before);
});

plainTest('after one visit the app works offline, and an update waits for the game', async ({ browser }) => {
  let release = 1;
  const server = createServer((request, response) => {
    const path = request.url.replace('/sub/path/', '') || 'index.html';
    response.setHeader('Content-Type', TYPES[path.split('.').at(-1)] ?? 'text/plain');
    response.end(
      path === 'sw.js'
        ? `${readFileSync(new URL(path, DIST), 'utf8')}\n// ${release}`
        : readFileSync(new URL(path, DIST)),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const page = await browser.newPage({
    baseURL: `http://127.0.0.1:${server.address().port}/sub/path/`,
    serviceWorkers: 'allow',
  });
  const app = appOf(page);
  await app.open();
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);

  release++;
  await page.evaluate(async () => {
    window.isSamePage = true;
    await (await navigator.serviceWorker.ready).update();
  });
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null && window.isSamePage))
    .toBe(true);

  server.close().closeAllConnections();
  await page.reload();
  await app.menu('New game', 'Hard');
  await app.keys('h');
  await expect(app.said).toContainText('Look');
  await page.getByRole('link', { name: 'Mastermind' }).click();
  await app.button('Hint').click();
  await expect(app.said).toContainText('leaves at most');
});
