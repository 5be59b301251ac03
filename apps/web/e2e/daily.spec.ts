import { expect, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { exportBackup, finish, fixture, importBackup, savedRows, store } from './storage.ts';

/** The dailies of 20 December 2026, as the first release dealt them. Its storage in the fixture has both won. */
const EASY = '.8.9...1...34.....1.57...422.968..7.5.8...2.6.3..271.984...57.1.....46...2...1.5.';
const SOLUTION = '482956317793412865165738942219683574578149236634527189846395721351274698927861453';
const SECRET = '7637';

const panel = (page, name) => page.getByRole('region', { name });

test.beforeEach(({ page }) => page.clock.setSystemTime('2026-12-21T12:00'));

test('a past day can be played from the calendar, makes a streak, and shares nothing of its answer', async ({
  app,
  page,
}) => {
  await page.goto('#/daily');
  await expect(page.getByRole('radio', { name: /22 December/ })).toBeDisabled();
  await page.getByRole('radio', { name: 'Sunday 20 December' }).click();
  await app.button('Play', panel(page, 'Sudoku')).click();
  await expect.poll(app.values).toBe(EASY);
  await expect(app.title).toHaveText('20 Dec, easy');
  await finish(app, SOLUTION);
  await expect(panel(page, 'You won')).toContainText(/Best\d:\d\dStreak1/);
  await expect(app.title.getByRole('img')).toHaveAccessibleName('easy won');
  await page.getByRole('link', { name: 'Calendar' }).click();
  await app.button('Share').click();
  await expect(page.getByRole('textbox')).toHaveValue(
    /^Deduce daily Sudoku, 20 Dec 2026, easy\nSolved in \d:\d\d, no hints\nhttp\S+#\/daily\?date=2026-12-20&level=easy$/,
  );
  await app.keys('Escape');
  await expect(page.getByRole('radio', { name: 'Sunday 20 December, Sudoku easy won' })).toBeChecked();
  await expectAccessible(page);
});

test('a daily that is deleted and played again counts once', async ({ app, page }) => {
  await store(page, JSON.parse(fixture('storage-format-1')));
  await page.goto('#/games');
  await app.button('Delete Standard, Found in 2 rounds').click();
  await expect(savedRows(page, 'Mastermind')).toHaveCount(2);
  await page.goto('#/daily?date=2026-12-20');
  await app.button('Open', panel(page, 'Mastermind')).click();
  await expect(page.getByText(/^Round 1 of/)).toBeVisible();
  await app.keys(...SECRET, 'Enter');
  await expect(page.getByRole('heading', { name: 'You won' })).toBeVisible();
  await page.goto('#/games');
  await expect(savedRows(page, 'Mastermind')).toHaveCount(3);
  await expect(page.getByRole('table', { name: 'Mastermind statistics' })).toContainText(/Standard1 of 10:002\.0/);
});

test('a code is shared as its feedback, and a link to a day that is not out says so', async ({ app, page }) => {
  await store(page, JSON.parse(fixture('storage-format-1')));
  await page.goto('#/daily?date=2026-12-20');
  await app.button('Share', panel(page, 'Mastermind')).click();
  await expect(page.getByRole('textbox')).toHaveValue(
    /2026, 2\/10\nFound in 2 rounds, no hints\n⚪⚪⚪⚪\n🟢🟢🟢🟢\nhttp/,
  );
  await app.keys('Escape');
  for (const [date, words] of [
    ['2026-12-22', 'not out yet'],
    ['2026-02-30', 'not a day'],
  ]) {
    await page.goto(`#/daily?date=${date}`);
    await expect(page.getByRole('alert')).toContainText(words);
    await expect(page.getByRole('radio', { name: 'Monday 21 December' })).toBeChecked();
  }
});

test('a share owns up to every help, whatever was restarted', async ({ app, page }) => {
  await page.goto('#/daily?date=2026-12-20');
  await app.button('Play', panel(page, 'Sudoku')).click();
  await expect.poll(app.values).toBe(EASY);
  await app.type(1, 1, '4', 'h');
  await expect(app.hint).toContainText('Look');
  await app.keys('Escape');
  await app.toggle('AutoScan');
  await app.toggle('AutoScan');
  await app.more(/^Where did I go wrong/);
  await app.button('Done').click();
  await page.clock.fastForward('05:00');
  await app.more(/^Restart/);
  await finish(app, SOLUTION);
  await app.button('Share').click();
  await expect(page.getByRole('textbox')).toHaveValue(
    /\nSolved in [5-9]:\d\d, 1 hint, with AutoScan and a mistake check\n/,
  );
});

test('each day shares its own streak, a lost day ends one, and the page follows the date', async ({ app, page }) => {
  const result = (day, won) => {
    const counts = { guesses: 10, elapsed: 1, hints: 0, finished: day };
    return { id: `${day}`, daily: `2026-12-${day}`, won, group: 'Standard', ...counts };
  };
  const results = { mastermind: [18, 19, 20, 21].map((day) => result(day, day < 21)) };
  await page.goto('#/games');
  await importBackup(
    page,
    JSON.stringify({ app: 'deduce', version: 3, settings: {}, games: {}, results, setAside: {} }),
  );
  await expect(app.said).toContainText('Imported');
  for (const [query, text] of [
    ['?date=2026-12-19', /no hints\n2 days in a row\nhttp/],
    ['', /\nNot found\nhttp/],
  ]) {
    await page.goto(`#/daily${query}`);
    await app.button('Share', panel(page, 'Mastermind')).click();
    await expect(page.getByRole('textbox')).toHaveValue(text);
    await app.keys('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  await expect(page.getByRole('list', { name: 'Streaks' })).toContainText('Mastermind: no streak');
  await page.clock.setSystemTime('2026-12-22T08:00');
  await expect(page.getByRole('radio', { name: 'Tuesday 22 December' })).toBeChecked();
  await expect(panel(page, 'Mastermind')).toContainText('Not played');
});

test('a daily that is deleted unfinished keeps its clock, hints and moves', async ({ app, page }) => {
  await page.goto('#/daily?date=2026-12-20');
  await app.button('Play', panel(page, 'Sudoku')).click();
  await expect.poll(app.values).toBe(EASY);
  await app.type(1, 1, '4', 'h');
  await expect(app.hint).toContainText('Look');
  await page.clock.fastForward('05:00');
  await page.goto('#/games');
  await app.button(/^Delete Easy/).click();
  await expect(savedRows(page)).toHaveCount(0);
  await page.goto('#/daily?date=2026-12-20');
  await expect(page.getByRole('radio', { name: 'Easy started', exact: true })).toBeChecked();
  await app.button('Continue').click();
  await app.expectCell(1, 1, '4');
  await app.type(1, 3, '2');
  expect((await exportBackup(app)).games.sudoku).toMatchObject([{ hints: 1, cursor: 2 }]);
  await expect(savedRows(page)).toHaveText([/ [5-9]:\d\d /]);
});

test('a player who is back on a later day is offered today’s game, once', async ({ app, page }) => {
  await page.goto('#/sudoku');
  await app.type(1, 2, '5');
  await page.goto('#/mastermind');
  await app.button('1').click();
  await page.goto('LICENSES.txt');
  await page.clock.setSystemTime('2026-12-22T08:00');
  await page.goto('#/mastermind');
  await app.button('Back to my game', panel(page, 'Today’s code')).click();
  await page.reload();
  await app.button('2').click();
  await expect(panel(page, 'Today’s code')).toBeHidden();
  await page.goto('#/sudoku');
  await app.button('Play easy').click();
  await expect(app.title).toHaveText('Daily, easy');
  await expect(panel(page, 'Today’s puzzle')).toBeHidden();
});

test('a daily code keeps its rounds and hints through a delete, and its win tells a new best and the streak', async ({
  app,
  page,
}) => {
  const earlier = {
    id: '19',
    daily: '2026-12-19',
    won: true,
    group: 'Standard',
    guesses: 6,
    elapsed: 1,
    hints: 0,
    finished: 1,
  };
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('#/games');
  await importBackup(
    page,
    JSON.stringify({
      app: 'deduce',
      version: 3,
      settings: {},
      games: {},
      results: { mastermind: [earlier] },
      setAside: {},
    }),
  );
  await expect(app.said).toContainText('Imported');
  await page.goto('#/mastermind?daily=2026-12-20');
  await expect(app.title).toHaveText('Daily, 20 Dec');
  await app.keys(...'1234', 'Enter', 'h');
  await expect(app.said).toContainText('Try');
  await page.goto('#/games');
  await app.button(/^Delete Standard/).click();
  await expect(savedRows(page, 'Mastermind')).toHaveCount(0);
  await page.goto('#/mastermind?daily=2026-12-20');
  await expect(page.getByText(/^Round 2 of/)).toBeVisible();
  await app.keys(...SECRET, 'Enter');
  await expect(panel(page, 'You won')).toContainText(/New best.*Rounds2\/10Best2Streak2.*Hints1/);
  expect(await page.locator('.card-body').evaluate((body) => body.scrollHeight - body.clientHeight)).toBe(0);
});

test('a win beside earlier ones tells a new best, and statistics chart it with the best streak', async ({
  app,
  page,
}) => {
  const result = (day) => ({
    id: `${day}`,
    daily: `2026-12-${day}`,
    won: true,
    group: 'easy',
    elapsed: day * 60_000,
    hints: 0,
    finished: day,
  });
  const results = { sudoku: [11, 12, 13, 19].map(result) };
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('#/games');
  await importBackup(
    page,
    JSON.stringify({ app: 'deduce', version: 3, settings: {}, games: {}, results, setAside: {} }),
  );
  await expect(panel(page, 'Sudoku')).toContainText('Won4Daily streak0Best streak3');
  await expect(page.getByRole('img', { name: '11:00, 12:00, 13:00, 19:00' })).toBeVisible();
  await page.getByRole('link', { name: 'Daily' }).click();
  await page.getByRole('radio', { name: 'Sunday 20 December' }).click();
  await app.button('Play', panel(page, 'Sudoku')).click();
  await expect.poll(app.values).toBe(EASY);
  await finish(app, SOLUTION);
  await expect(panel(page, 'You won')).toContainText(/New best time.*Streak2Hints0It needed/);
  expect(await page.locator('.card-body').evaluate((body) => body.scrollHeight - body.clientHeight)).toBe(0);
});
