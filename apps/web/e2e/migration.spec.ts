import { expect, test } from './app.ts';
import { fixture, importBackup, store, storedKeys } from './storage.ts';

const OLD = JSON.parse(fixture('storage-format-1'));
const oldKeys = async (page) => (await storedKeys(page)).filter((key) => key.startsWith('deduce:'));

async function expectOldGame(app) {
  await app.expectCell(1, 3, '3');
  await app.expectCell(1, 4, 'blank, candidates 5 6, notes 5');
  await app.expectCell(1, 6, 'blank, candidates 6 7');
}

test('storage of format 1 opens, even when it is full, and is cleared once it is safe', async ({ app, page }) => {
  await store(page, OLD);
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem('ballast', (localStorage.ballast ?? '') + 'x'.repeat(size));
      } catch {}
    }
  });
  await page.goto('');
  await expectOldGame(app);
  await expect.poll(() => oldKeys(page)).toEqual([]);
  await page.reload();
  await expectOldGame(app);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.goto('#/sudoku/edit');
  await app.expectCell(1, 2, '3, given');
});

test('a move that is made during the migration stands', async ({ app, page, context }) => {
  const holder = await context.newPage();
  await store(holder, OLD);
  await holder.evaluate(() => {
    indexedDB.open('deduce', 1).onupgradeneeded = ({ target }) => {
      const records = target.result.createObjectStore('records');
      const hold = () => window.isReleased || (records.count().onsuccess = hold);
      hold();
    };
  });
  await page.addInitScript(() => {
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (...args) => (window.isWaiting = open(...args));
  });
  await page.goto('');
  await page.waitForFunction(() => 'isWaiting' in window);
  await app.type(9, 1, '3');
  await holder.evaluate(() => (window.isReleased = true));
  await expect.poll(() => oldKeys(page)).toEqual([]);
  await page.reload();
  await app.expectCell(9, 1, '3');
});

for (const [format, firstPosition] of [
  [1, 'position 1, 3, held'],
  [2, 'position 1, 3'],
]) {
  test(`a backup of format ${format} can be played on`, async ({ app, page }) => {
    await page.goto('#/games');
    const text = fixture(`backup-format-${format}`);
    const original = JSON.parse(text);
    await importBackup(page, text);
    await expect(app.said).toContainText(`Imported ${Object.values(original.games).flat().length} new games`);
    await page
      .getByRole('link', { name: /^Diabolical.* 5\d blank/ })
      .last()
      .click();
    await expectOldGame(app);
    await app.more(/^Go back to 55 blank/);
    await expect(app.score).toHaveText('55 blank, 0 invalid');
    await page.goto('#/games');
    await page.getByRole('link', { name: /^Standard.* Round 2/ }).click();
    await expect(app.button(firstPosition)).toBeVisible();
    await expect(app.said).toHaveText('Back at your game, after 1 round.');
  });
}
