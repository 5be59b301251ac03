import { A, B, expect, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { finish, NEARLY, savedRows } from './storage.ts';

const BOOK = `name,puzzle\nWarm-up,${NEARLY}\nTorn,${A.slice(1)}\n<i>Sunday</i>,${A}\nMonday,${B}\n`;

const open = (page, text = BOOK) =>
  page.getByLabel('Open a file').setInputFiles({ name: 'book.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

test('an opened file is kept once, with its labels, levels and marks, and Next puzzle goes on', async ({
  app,
  page,
}) => {
  await page.goto('#/collections');
  await open(page);
  await app.button(/^Warm-up/).click();
  await finish(app);
  await app.button('Close').click();
  await app.button('Next puzzle').click();
  await expect.poll(app.values).toBe(A);
  await expect(page.getByRole('main')).toContainText('<i>Sunday</i>');
  await app.type(1, 3, '3');

  await page.goto('#/games');
  await app.button('Clear finished games').click();
  await page.goto('#/collections');
  await page.reload();
  await open(page);
  await expect(page.getByRole('list', { name: 'Puzzles' }).getByRole('listitem')).toHaveText([
    /^Warm-up .*80 clues · Easy Solved$/,
    /Line 3 is malformed/,
    /^<i>Sunday<\/i> .* Diabolical Started$/,
    /^Monday No. 4 · \d+ clues · \w+ $/,
  ]);
  await expectAccessible(page);
  await app.button('Next puzzle').click();
  await app.expectCell(1, 3, '3');

  await page.goto('#/collections');
  await app.button('Delete book.csv').click();
  await expect(page.getByRole('listitem')).toHaveCount(0);
  await app.button('Undo').click();
  await expect(page.getByRole('listitem')).toHaveText([/^book.csv 4 puzzles.* 1 solved/]);
});

test('puzzles with one label get names that differ, and their collection can be renamed', async ({ app, page }) => {
  await page.goto('#/collections');
  await open(page, `name,puzzle\nPuzzle,${A}\nPuzzle,${B}\n`);
  await app.button(/^2\. Puzzle/).click();
  await expect(app.title).toHaveText('2. Puzzle');
  await app.type(1, 1, '5');
  await page.goBack();
  await app.button('Rename').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Holiday');
  await app.keys('Enter');
  await expect(page.getByRole('heading', { name: 'Holiday' })).toBeVisible();
  await page.goto('#/games');
  await page.reload();
  await expect(savedRows(page)).toHaveText([/^[\d]*2\. Puzzle \w+, Holiday/]);
});

test('a warning goes when its puzzle does', async ({ app, page }) => {
  await page.goto('#/sudoku?p=123');
  await expect(page.getByRole('alert')).toContainText('not opened');
  await app.open(B);
  await expect(page.getByRole('alert')).toHaveCount(0);
});
