import { test as base, expect } from '@playwright/test';
import { handOn, middleOf } from './hand.ts';

/** Puzzles 0 and 1 of the seed "tests". In A, r1c3 is blank with the candidates 2, 3, 5 and 6, and 3 is right. */
export const A = '19..8.......3..8...7..42.........6.46..2......5476............2....713.8.4...8.97';
export const SOLVED = '193687425462395871578142936237819654619254783854763219781936542925471368346528197';
export const B = '.96.....47314....9...6..1...7..3.2.......45..41.....7......6...2..19....9...5..8.';
/** Arto Inkala's puzzle of 2012. Its first hint is a long forcing chain, with chains inside it. */
export const HARDEST = '8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..';

/** What a player can do with a page, by roles and names. */
export function appOf(page) {
  const button = (name, within = page) => within.getByRole('button', { name, exact: typeof name === 'string' });
  const app = {
    page,
    button,
    cell: (row, column) => page.getByRole('gridcell', { name: `row ${row}, column ${column},` }),
    toggle: (name) => page.getByRole('switch', { name }).click(),
    said: page.getByRole('status'),
    title: page.locator('.standing > b'),
    hint: page.getByRole('region', { name: 'Hint' }),
    score: page.locator('.score'),
    async open(puzzle = A) {
      await page.goto(`#/sudoku?p=${puzzle}`);
      await expect.poll(app.values).toBe(puzzle);
    },
    /** The board as 81 characters. */
    async values() {
      // A locator would load Playwright's script into the page a second time, in nearly every test.
      const names = await page.evaluate(() =>
        [...document.querySelectorAll('[role="gridcell"]')]
          .filter((cell) => cell.checkVisibility({ visibilityProperty: true }))
          .map((cell) => cell.ariaLabel),
      );
      return names.map((name) => /column \d, (\d)/.exec(name)?.[1] ?? '.').join('');
    },
    expectCell: (row, column, text) =>
      expect(app.cell(row, column)).toHaveAccessibleName(`row ${row}, column ${column}, ${text}`),
    async keys(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    /** Selects a cell without cycling it, and types. */
    async type(row, column, ...keys) {
      await app.cell(row, column).focus();
      await app.keys(...keys);
    },
    async more(name) {
      await button('More').click();
      await button(name).click();
    },
    /** Flips a switch, or picks a choice, in Settings. */
    async set(name) {
      await button('Menu').click();
      await button(/^Settings/).click();
      await page.getByRole('switch', { name }).or(page.getByRole('radio', { name })).click();
      await app.keys('Escape');
    },
    /** Opens New game, and goes on to deal a level from 'New game', 'Daily puzzle' or 'Examples', or to 'Open…'. */
    async menu(way, level) {
      const sheet = page.getByRole('dialog');
      await button('New game').click();
      if (way === 'Open…' || way === 'Examples') await button(way).click();
      if (level === undefined) return;
      if (way !== 'Examples') await sheet.getByRole('radio', { name: level }).check();
      await button({ 'New game': 'Play', 'Daily puzzle': /^Today/ }[way] ?? new RegExp(`^${level}`), sheet).click();
      await expect(sheet).toBeHidden();
    },
    /** Taps twice on one spot, `apart` milliseconds apart by the events' own clock. */
    async doubleTap(locator, apart = 150) {
      const hand = await handOn(page);
      const spot = await middleOf(locator);
      await hand.tap(spot);
      // The second tap must meet whatever the first brought up.
      await page.waitForTimeout(400);
      hand.wait(apart);
      await hand.tap(spot);
    },
  };
  return app;
}

/** Every test also fails on an uncaught error, a breach of the content security policy, or a request to another origin. */
export const test = base.extend({
  app: async ({ page, context, baseURL }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    context.on('request', (request) => request.url().startsWith(baseURL) || faults.push(request.url()));
    await use(appOf(page));
    expect(faults).toEqual([]);
  },
  /** Someone else, with a browser of their own. */
  friend: async ({ browser, baseURL }, use) => {
    const page = await browser.newPage({ baseURL });
    await use(appOf(page));
    await page.close();
  },
});

export { expect };
