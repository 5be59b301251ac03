import { A, B, expect, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { finish, NEARLY } from './storage.ts';

const BOOK = `name,puzzle\nWarm-up,${NEARLY}\nTorn,${A.slice(1)}\n<i>Sunday</i>,${A}\nMonday,${B}\n`;

const open = (page) =>
  page.getByLabel('Open a file').setInputFiles({ name: 'book.csv', mimeType: 'text/csv', buffer: Buffer.from(BOOK) });

test('an opened file is kept once, with its labels, levels and marks, and Next puzzle goes on', async ({
  app,
  page,
}) => {
  await page.goto('#/collections');
  await open(page);
  await app.button(/^Warm-up/).click();
  await finish(app);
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
