import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { test as base } from '@playwright/test';
import { appOf, expect } from './app.ts';

const DIST = new URL('../dist/', import.meta.url);
const TYPES = { js: 'text/javascript', css: 'text/css', html: 'text/html', svg: 'image/svg+xml' };

/** The built app as release `n`, with hashes of its own: no script of another release is found in it. */
const release = (n) => (path) => {
  const name = path.replace(`.r${n}.js`, '.js');
  if (/^assets\/.*\.js$/.test(path) && name === path) throw new Error('not in this release');
  const file = readFileSync(new URL(name, DIST));
  if (!/\.(js|html)$/.test(name)) return file;
  return String(file)
    .replace(/(-[\w-]{8})\.js/g, `$1.r${n}.js`)
    .replace(/"revision":"/g, `$&r${n}`);
};

/** A server of the test's own, whose `files` can be swapped, and a player who has visited it once. */
const test = base.extend({
  serviceWorkers: 'allow',
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = { files: release(1) };
    const server = createServer((request, response) => {
      const path = request.url.replace('/sub/path/', '') || 'index.html';
      if (path === '/sub/elsewhere') return response.end('Sign in');
      try {
        response.setHeader('Content-Type', TYPES[path.split('.').at(-1)] ?? 'text/plain').end(site.files(path));
      } catch {
        response.writeHead(site.failure ?? 404, { Location: '/sub/elsewhere' }).end('Not here');
      }
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    site.url = `http://127.0.0.1:${server.address().port}/sub/path/`;
    site.stop = () => server.close().closeAllConnections();
    await use(site);
    site.stop();
  },
  baseURL: ({ site }, use) => use(site.url),
  app: async ({ page }, use) => {
    const app = appOf(page);
    await app.open();
    await app.type(1, 3, '3');
    await use(app);
  },
});

const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);
const scriptOf = (page) => page.locator('script[type=module]').getAttribute('src');

test('after one visit the app works with its server broken, refusing, redirecting or gone', async ({
  app,
  page,
  site,
}) => {
  await installed(page);
  for (const failure of [502, 429, 403]) {
    Object.assign(site, { files: undefined, failure });
    await page.reload();
    await app.expectCell(1, 3, '3');
  }
  for (const [answer, text] of [
    [{ failure: 302 }, 'Sign in'],
    [{ failure: 404 }, 'Not here'],
    [{ files: (path) => (path === 'index.html' ? 'Back soon' : release(1)(path)) }, 'Back soon'],
  ]) {
    Object.assign(site, answer);
    await page.goto('');
    await expect(page.locator('body')).toHaveText(text);
  }
  await page.waitForLoadState('networkidle');
  site.stop();
  await page.reload();
  await app.expectCell(1, 3, '3');
  await app.keys('h');
  await expect(app.said).toContainText('Look');
  await page.goto('#/mastermind');
  await app.button('Hint').click();
  await expect(app.said).toContainText('leaves at most');
  await page.goto('#/print');
  await app.button('Download the PDF').click();
  await expect(app.said).toHaveText('The PDF is downloaded.');
});

test('a new version is offered, while the open one goes on with all its code', async ({ app, page, site }) => {
  await installed(page);
  await expect(app.button('Reload')).toBeHidden();
  site.files = release(2);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(app.button('Reload')).toBeVisible();
  await page.goto('#/mastermind');
  await expect(page.getByRole('heading', { name: 'Mastermind' })).toBeVisible();
  expect(await scriptOf(page)).toContain('.r1.js');
  await page.goBack();
  await app.expectCell(1, 3, '3');
  site.stop();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await Promise.all([page.waitForEvent('load'), app.button('Reload').click()]);
  await app.expectCell(1, 3, '3');
  expect(await scriptOf(page)).toContain('.r2.js');
});

test('one reload brings a new version, and two versions are kept at most', async ({ app, page, site }) => {
  await installed(page);
  const kept = () => page.evaluate(async () => (await caches.keys()).map((name) => name.slice(7, 9)).join());
  await page.addInitScript(() => (navigator.serviceWorker.oncontrollerchange = () => (window.hasTakenOver = true)));
  for (const n of [2, 3]) {
    site.files = release(n);
    await page.reload();
    expect(await scriptOf(page)).toContain(`.r${n}.js`);
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await page.waitForFunction(() => window.hasTakenOver);
    await expect.poll(kept).toBe(`r${n - 1},r${n}`);
  }
  await expect(app.button('Reload')).toBeHidden();
});

test('the next app at the same address is left alone', async ({ app, page, site }) => {
  await installed(page);
  site.files = (path) => (path === 'sw.js' ? release(1)('missing') : `Another app's ${path}`);
  for (const path of ['login.html', 'LICENSES.txt', '']) {
    await page.goto(path);
    await expect(page.locator('body')).toHaveText(`Another app's ${path || 'index.html'}`);
  }
  const traces = async () => [...(await navigator.serviceWorker.getRegistrations()), ...(await caches.keys())].length;
  await expect.poll(() => page.evaluate(traces)).toBe(0);
  site.files = release(1);
  await page.reload();
  await app.expectCell(1, 3, '3');
  await expect.poll(() => page.evaluate(traces)).toBe(2);
});

test.describe('with no service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('code that an update has removed brings the offer to reload', async ({ app, page, site }) => {
    site.files = release(2);
    await page.goto('#/mastermind');
    await app.button('Reload').click();
    await expect(page.getByRole('heading', { name: 'Mastermind' })).toBeVisible();
  });
});
