import { A, B, expect, test } from './app.ts';
import { exportBackup, fixture, importBackup, refuseWrites, savedRows, store, storedKeys } from './storage.ts';

const OLD = JSON.parse(fixture('storage-format-1'));
const OLD_KEY = `deduce:game:sudoku:${OLD['deduce:current:sudoku']}`;
const oldKeys = async (page) => (await storedKeys(page)).filter((key) => /^deduce:(game|result|aside)/.test(key));

/** Checks that a backup has every game and result of format 1's storage, field for field, and no others. */
function expectWhole(backup) {
  for (const part of ['game', 'result']) {
    for (const kind of ['sudoku', 'mastermind']) {
      const records = Object.entries(OLD).filter(([key]) => key.startsWith(`deduce:${part}:${kind}:`));
      expect(backup[`${part}s`][kind]).toHaveLength(records.length);
      for (const [, text] of records) {
        const { elapsed, ...record } = JSON.parse(text);
        const kept = backup[`${part}s`][kind].find(({ id }) => id === record.id);
        expect({ ...kept, version: 1, updated: record.updated }).toMatchObject(record);
        expect(kept.elapsed).toBeGreaterThanOrEqual(elapsed);
      }
    }
  }
  expect(backup.settings.autoScan).toBe(true);
  expect(backup.games.draft[0].moves).toEqual([{ type: 'puzzle', setup: '53'.padEnd(81, '.') }]);
  expect(backup.setAside).toEqual({});
}

async function expectOldGame(app) {
  await app.expectCell(1, 3, '3');
  await app.expectCell(1, 4, 'blank, candidates 5 6, notes 5');
  await app.expectCell(1, 6, 'blank, candidates 6 7');
}

test('storage of format 1 opens whole, even when it is full, and is cleared once it is safe', async ({ app, page }) => {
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
  expectWhole(await exportBackup(app));
  await page.goto('#/sudoku/edit');
  await app.expectCell(1, 2, '3, given');
});

test('a migration that stops before or after its copy is made loses and doubles nothing', async ({
  app,
  page,
  context,
}) => {
  await store(page, OLD);
  const before = await oldKeys(page);
  for (const interrupt of [refuseWrites, () => (Storage.prototype.removeItem = () => {})]) {
    const stopped = await context.newPage();
    await stopped.addInitScript(interrupt);
    await stopped.goto('#/games');
    await expect(savedRows(stopped)).toHaveCount(3);
    await stopped.close();
    expect(await oldKeys(page)).toHaveLength(before.length);
  }
  expectWhole(await exportBackup(app));
  expect(await oldKeys(page)).toEqual([]);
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

test('what a tab of format 1 goes on to play, or has set aside, comes in', async ({ app, page, context }) => {
  await store(page, OLD);
  await page.goto('#/games');
  await expect.poll(() => oldKeys(page)).toEqual([]);
  const game = JSON.parse(OLD[OLD_KEY]);
  const moves = [...game.moves, { type: 'enter', cells: [72], digit: 3 }];
  await store(await context.newPage(), {
    [OLD_KEY]: JSON.stringify({ ...game, moves, cursor: moves.length, updated: game.updated + 1 }),
    'deduce:aside:game:sudoku:b:1': JSON.stringify({ ...game, version: 2, id: 'b', setup: B }),
    'deduce:aside:settings:1': '{"version":2,"autoScan":false,"theme":"dark"}',
    'deduce:aside:game:sudoku:c:1': '{"version":1,',
  });
  await page.goto('');
  await app.expectCell(9, 1, '3');
  const { games, settings, setAside } = await exportBackup(app);
  expect(games.sudoku.map(({ setup }) => setup).filter((setup) => [A, B].includes(setup))).toEqual([A, B]);
  expect(settings).toMatchObject({ autoScan: true, theme: 'dark' });
  expect(setAside).toEqual({ 'aside:game:sudoku:c:1': '{"version":1,' });
});

for (const [format, firstPosition] of [
  [1, 'position 1, 3, held'],
  [2, 'position 1, 3'],
]) {
  test(`a backup of format ${format} opens whole, beside what is there`, async ({ app, page }) => {
    await app.open(B);
    await app.type(1, 1, '2');
    await page.goto('#/games');
    const text = fixture(`backup-format-${format}`);
    const original = JSON.parse(text);
    await importBackup(page, text);
    await expect(app.said).toContainText(`Imported ${Object.values(original.games).flat().length} new games`);
    const again = await exportBackup(app);
    for (const part of ['games', 'results']) {
      for (const [kind, records] of Object.entries(original[part]))
        expect(again[part][kind]).toEqual(expect.arrayContaining(records));
    }
    expect(again).toMatchObject({ settings: original.settings, collections: original.collections ?? [] });
    expect(again.games.sudoku.map(({ setup }) => setup)).toContain(B);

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

test('storage of format 2 opens whole', async ({ app, page }) => {
  const { local, indexed } = JSON.parse(fixture('storage-format-2'));
  await store(page, local);
  await page.evaluate(async (texts) => {
    const opening = indexedDB.open('deduce', 1);
    opening.onupgradeneeded = () => {
      const records = opening.result.createObjectStore('records');
      for (const [key, text] of Object.entries(texts)) records.put(text, key);
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
  }, indexed);
  expect(await exportBackup(app)).toMatchObject({
    ...JSON.parse(fixture('backup-format-2')),
    version: expect.any(Number),
  });
});
