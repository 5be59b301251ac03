import { A, appOf, B, expect, test } from './app.ts';
import { exportBackup, refuseWrites, store } from './storage.ts';

test('every kind of move survives a reload, with the undo history', async ({ app, page }) => {
  await app.open();
  await app.type(1, 3, '3');
  await app.type(1, 4, 'Shift+Digit5');
  await app.keys('m', 'Shift+Digit3', 'm');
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

for (const [what, from, to, message, isLeft] of [
  ['damaged save is set aside', '"cursor":1', '"cursor":"x"', 'damaged', false],
  ['newer save is left where it is', '"version":3', '"version":99', 'newer version', true],
]) {
  test(`a ${what}, with a message, and the app starts`, async ({ app, page }) => {
    await app.open();
    await app.type(1, 3, '3');
    await store(page, {});
    const [key, text] = (await page.evaluate(() => Object.entries(localStorage))).find(([, each]) => each.includes(A));
    await store(page, { [key]: text.replace(from, to) });
    await page.goto('');
    await expect(page.getByRole('alert').first()).toContainText(message);
    await expect(page.getByRole('gridcell')).toHaveCount(81);
    expect(Object.values((await exportBackup(app)).setAside)).toEqual([text.replace(from, to)]);
    expect((await page.evaluate((name) => localStorage.getItem(name), key)) === text.replace(from, to)).toBe(isLeft);
  });
}

test('settings from a newer version are not written over', async ({ app, page }) => {
  await store(page, { 'deduce/settings': '{"version":99,"autoScan":"always"}' });
  await app.open();
  await app.button('Dismiss').click();
  await app.toggle('AutoScan');
  await app.expectCell(1, 4, 'blank, candidates 5 6');
  expect(await page.evaluate(() => localStorage['deduce/settings'])).toContain('always');
});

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
    await page.addInitScript(refuseWrites);
    await app.open();
    await app.type(1, 3, '3');
    await app.expectCell(1, 3, '3');
    await expect(page.getByRole('alert')).toContainText('not being saved');
    expect((await exportBackup(app)).games.sudoku).toMatchObject([{ setup: A, cursor: 1 }]);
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

test('the browser is asked once to keep our storage, when there is something to lose', async ({ app, page }) => {
  let asked = 0;
  await page.exposeFunction('ask', () => ++asked > 0);
  await page.addInitScript(() => (navigator.storage.persist = window.ask));
  await app.open();
  await app.type(1, 3, '3');
  await exportBackup(app);
  expect(asked).toBe(0);
  await app.open(B);
  await app.type(1, 1, '2');
  await exportBackup(app);
  await page.reload();
  await app.open();
  await app.expectCell(1, 3, '3');
  await exportBackup(app);
  expect(asked).toBe(1);
});

test('a reload does not end a pause, and the clock stands through it', async ({ app, page }) => {
  await page.clock.install();
  await app.open();
  await app.type(1, 3, '3');
  await page.clock.fastForward('01:00');
  await app.button('Pause').click();
  await page.clock.fastForward('10:00');
  await page.reload();
  await expect(page.getByRole('gridcell')).toHaveCount(0);
  await page.clock.fastForward('10:00');
  await app.button('Resume').first().click();
  await expect(page.getByRole('timer')).toHaveText(/^1:[0-2]\d$/);
});

test('Restart gives a fresh clock and hint count, Undo or a bookmark brings them back, and a hint counts once', async ({
  app,
  page,
}) => {
  const counts = async () => {
    const { elapsed, hints } = (await exportBackup(app)).games.sudoku[0];
    await page.goto('#/sudoku');
    return [Math.floor(elapsed / 60_000), hints];
  };
  await page.clock.install();
  await app.open();
  await app.type(1, 3, '3');
  for (const _ of ['first', 'again']) {
    await app.keys('h');
    await expect(app.hint).toContainText('Look');
    await app.keys('Escape');
  }
  await page.clock.fastForward('05:00');
  await app.more(/^Restart/);
  await expect(page.getByRole('timer')).toHaveText(/^0:0\d$/);
  expect(await counts()).toEqual([0, 0]);
  await page.reload();
  await app.button('Undo').first().click();
  await app.expectCell(1, 3, '3');
  expect(await counts()).toEqual([5, 1]);

  await app.more(/^Bookmark this/);
  await app.button(/^Restart/).click();
  await app.more(/^Go back to/);
  expect(await counts()).toEqual([5, 1]);
});
