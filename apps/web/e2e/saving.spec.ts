import { readFileSync } from 'node:fs';
import { A, appOf, B, expect, test } from './app.ts';

/** A backup that the first release exported. It must never be changed: every later version has to open it. */
const FORMAT_1 = new URL('fixtures/backup-format-1.json', import.meta.url);

const importBackup = (page, buffer) =>
  page.getByLabel('Import a backup').setInputFiles({ name: 'b.json', mimeType: 'application/json', buffer });

async function exportBackup({ page, button }) {
  const [download] = await Promise.all([page.waitForEvent('download'), button('Export a backup').click()]);
  return JSON.parse(readFileSync(await download.path(), 'utf8'));
}

test('every kind of move survives a reload, with the undo history', async ({ app, page }) => {
  await app.open();
  await app.type(1, 3, '3');
  await app.type(1, 4, 'Shift+Digit5');
  await app.more('green');
  await app.toggle('AutoScan');
  await app.type(1, 6, 'Shift+Digit5');
  await app.type(1, 7, '4', 'Control+z');
  await page.reload();
  await app.expectCell(1, 3, '3');
  await app.expectCell(1, 4, 'blank, candidates 5 6, notes 5');
  await app.expectCell(1, 6, 'blank, candidates 6 7');
  await expect(app.cell(1, 4)).toHaveAccessibleDescription('green');
  await app.keys('Control+y');
  await app.expectCell(1, 7, '4');
  await app.keys(...Array(5).fill('Control+z'));
  expect(await app.values()).toBe(A);
});

test("two tabs do not overwrite each other's games, or each other's moves in one game", async ({ app, context }) => {
  const other = appOf(await context.newPage());
  for (const tab of [app, other]) await tab.open();
  await app.type(1, 3, '3');
  await other.expectCell(1, 3, '3');
  await other.type(1, 4, '6');
  await other.menu('Examples', 'Hard');
  await app.expectCell(1, 4, '6');
  await app.type(1, 6, '7');
  const hard = await other.values();
  for (const tab of [app, other]) await tab.page.goto('');
  await expect.poll(app.values).toMatch(/^193687/);
  await expect.poll(other.values).toBe(hard);
});

for (const [what, from, to, message] of [
  ['damaged', '"cursor":1', '"cursor":"x"', 'damaged'],
  ['newer', '"version":1', '"version":99', 'newer version'],
]) {
  test(`a ${what} save is set aside with a message, and the app starts`, async ({ app, page }) => {
    await app.open();
    await app.type(1, 3, '3');
    await page.goto('#/games');
    await page.evaluate(
      (edit) => Object.entries(localStorage).forEach(([key, text]) => localStorage.setItem(key, text.replace(...edit))),
      [from, to],
    );
    await page.goto('');
    await expect(page.getByRole('alert').first()).toContainText(message);
    await expect(page.getByRole('gridcell')).toHaveCount(81);
    await page.goto('#/games');
    expect(Object.values((await exportBackup(app)).setAside).join()).toContain(A);
  });
}

for (const [what, script] of [
  [
    'full',
    () =>
      (Storage.prototype.setItem = () => {
        throw new DOMException('full', 'QuotaExceededError');
      }),
  ],
  [
    'blocked',
    () =>
      Object.defineProperty(window, 'localStorage', {
        get: () => {
          throw new DOMException('blocked', 'SecurityError');
        },
      }),
  ],
]) {
  test(`when storage is ${what}, play goes on and the player is told`, async ({ app, page }) => {
    await page.addInitScript(script);
    await app.open();
    await app.type(1, 3, '3');
    await app.expectCell(1, 3, '3');
    await expect(page.getByRole('alert')).toContainText('not being saved');
  });
}

test('a dead worker is restarted and the game goes on', async ({ app, page }) => {
  await app.open();
  await app.toggle('AutoScan');
  await app.expectCell(1, 4, 'blank, candidates 5 6');
  await expect(app.title).toHaveText(/Easy|Medium|Hard|Expert|Diabolical/);
  for (const worker of page.workers()) await worker.evaluate(() => setTimeout(close)).catch(() => {});
  await app.type(1, 3, '5');
  await app.expectCell(1, 4, 'blank, candidates 6');
  await app.keys('h');
  await expect(app.said).toContainText('wrong');
});

test('a backup of save format 1 opens whole, beside what is there, and a bad one changes nothing', async ({
  app,
  page,
}) => {
  await app.open(B);
  await page.goto('#/games');
  await importBackup(page, Buffer.from(readFileSync(FORMAT_1, 'utf8').replace('"cursor"', '"x"')));
  await expect(page.getByRole('alert')).toContainText('damaged (at games.sudoku.0.cursor)');
  const original = JSON.parse(readFileSync(FORMAT_1, 'utf8'));
  for (const count of [Object.values(original.games).flat().length, 0]) {
    await importBackup(page, readFileSync(FORMAT_1));
    await expect(app.said).toContainText(`Imported ${count} new games`);
  }
  const again = await exportBackup(app);
  for (const part of ['games', 'results']) {
    for (const kind of ['sudoku', 'mastermind'])
      expect(again[part][kind]).toEqual(expect.arrayContaining(original[part][kind]));
  }
  expect(again.settings).toMatchObject(original.settings);
  expect(again.games.sudoku.map(({ setup }) => setup)).toContain(B);

  await page.getByRole('link', { name: /^Diabolical 54 blank/ }).click();
  await app.expectCell(1, 3, '3');
  await app.expectCell(1, 4, 'blank, candidates 5 6, notes 5');
  await app.expectCell(1, 6, 'blank, candidates 6 7');
  await app.more(/^Go back to 55 blank/);
  await expect(app.score).toHaveText('55 blank, 0 invalid');
  await page.goto('#/games');
  await page.getByRole('link', { name: /^Standard Round 2/ }).click();
  await expect(page.getByRole('listitem')).toContainText('1 in place, 2 out of place');
  await expect(app.button('position 1, 3')).toBeVisible();
});
