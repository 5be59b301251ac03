import { writeFileSync } from 'node:fs';
import { A, expect, SOLVED, test } from './app.ts';
import { exportBackup, finish, fixture, importBackup, NEARLY, refuseWrites, savedRows } from './storage.ts';

const statistics = (page) => page.getByRole('table', { name: 'Sudoku statistics' });
const NO_STATISTICS = 'Statistics start with your first finished game.';

/** A game as a careful player leaves it: notes in every blank, slips undone, a bookmark and then each digit. */
function playedGame(number) {
  const relabel = (text) => text.replace(/\d/g, (digit) => ((Number(digit) + number) % 9) + 1);
  const [setup, solution] = [relabel(A), [...relabel(SOLVED)].map(Number)];
  const blanks = [...setup].flatMap((value, cell) => (value === '.' ? cell : []));
  const none = solution.map(() => 0);
  const moves = [
    ...blanks.flatMap((cell) =>
      [solution[cell], (solution[cell] % 9) + 1].map((digit) => ({ type: 'note', cells: [cell], digit })),
    ),
    ...blanks.slice(0, 10).map((cell) => ({ type: 'enter', cells: [cell], digit: (solution[cell] % 9) + 1 })),
    ...blanks.map((cell) => ({ type: 'enter', cells: [cell], digit: solution[cell] })),
  ];
  const snapshot = { grid: [...setup].map((value) => Number(value) || 0), struck: none, notes: none, colours: none };
  const extra = { level: 'hard', bookmarks: [{ name: 'Start', snapshot }] };
  const course = { cursor: moves.length, isOver: true, elapsed: 600_000 + number, hints: 1, updated: 1e12 + number };
  return { id: `game${number}`, source: 'deal', setup, moves, extra, ...course };
}

function backupOf(games) {
  const results = games.map(({ id, elapsed, hints, updated }) => ({
    id,
    won: true,
    group: 'hard',
    elapsed,
    hints,
    finished: updated,
  }));
  return JSON.stringify({
    app: 'deduce',
    version: 2,
    settings: {},
    games: { sudoku: games },
    results: { sudoku: results },
    setAside: {},
  });
}

test('5,000 finished games are held with their undo history, and neither start-up nor the list reads them all', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    window.read = 0;
    const { get: result } = Object.getOwnPropertyDescriptor(IDBRequest.prototype, 'result');
    Object.defineProperty(IDBRequest.prototype, 'result', {
      get() {
        window.read += [result.call(this)].flat().filter((text) => `${text}`.includes('"moves"')).length;
        return result.call(this);
      },
    });
  });
  await page.goto('#/games');
  const file = test.info().outputPath('many.json');
  writeFileSync(file, backupOf(Array.from({ length: 5000 }, (_, number) => playedGame(number))));
  await page.getByLabel('Import a backup').setInputFiles(file);
  await app.said.getByText('Imported 5,000 new games').waitFor();
  await page.reload();
  await expect(statistics(page)).toContainText('Hard500010:00');
  await expect(savedRows(page).first()).toContainText('Won');
  await expect.poll(() => page.evaluate(() => window.read)).toBe(5);
  await savedRows(page).first().getByRole('link').click();
  await expect(app.score).toContainText('0 blank');
  await page.reload();
  await expect(app.score).toContainText('0 blank');
  await app.keys('Control+z');
  await expect(app.score).toContainText('1 blank');
  expect(await page.evaluate(() => window.read)).toBeLessThan(3);
});

test('choosing a started puzzle or example again goes back to it, however old, and untouched ones are not kept', async ({
  app,
  page,
}) => {
  await app.open();
  await app.type(1, 3, '3');
  await app.menu('Examples', 'Hard');
  await app.type(1, 1, '1');
  const hard = await app.values();
  await app.menu('Examples', 'Medium');
  await app.menu('Examples', 'Hard');
  await expect.poll(app.values).toBe(hard);
  await app.open(NEARLY);
  await page.goto('#/games');
  await expect(savedRows(page)).toHaveText([/^Hard Example/, /From a link 55 blank/]);
  // A digit is typed as soon as the board shows, before the database has answered.
  await page.evaluate((link) => {
    new MutationObserver((_, observer) => {
      const cell = document.querySelector('[aria-label^="row 1, column 4, blank"]');
      if (cell === null) return;
      observer.disconnect();
      cell.click();
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
    location.hash = link;
  }, `#/sudoku?p=${A}`);
  await app.expectCell(1, 3, '3');
  await app.expectCell(1, 4, '1');
  await page.goto('#/games');
  await expect(savedRows(page)).toHaveCount(2);
  await app.button(/^Delete.* 54 blank/).click();
  await expect(savedRows(page)).toHaveText([/^Hard Example/]);
  await app.button('Undo').click();
  await page.goto('#/sudoku');
  await app.expectCell(1, 3, '3');
});

test('a solved board and one that came with progress leave the statistics alone, and a reset can be undone', async ({
  app,
  page,
}) => {
  await page.goto(`#/sudoku?p=${A}&placed=${SOLVED}`);
  await expect(app.score).toContainText('0 blank');
  await app.keys('Control+z', 'Control+y');
  await app.open(SOLVED);
  await page.goto('#/games');
  await expect(page.getByText(NO_STATISTICS)).toHaveCount(2);

  await app.open(NEARLY);
  await finish(app);
  await page.goto('#/games');
  await expect(statistics(page)).toContainText('1––');
  await app.button('Reset statistics').click();
  await expect(page.getByText(NO_STATISTICS)).toHaveCount(2);
  await app.button('Undo').click();
  await expect(statistics(page)).toContainText(/(Easy|Unrated)1/);
});

test.describe(() => {
  test.use({ hasTouch: true });
  test('a double tap on Delete deletes one game, which Undo brings back, and finished games are cleared together', async ({
    app,
    page,
  }) => {
    await page.goto('#/games');
    await importBackup(page, backupOf([0, 1, 2].map(playedGame)));
    await expect(app.said).toContainText('Imported');
    // The rows and the statistics move the page as they come, and a touch does not scroll to its button.
    await expect(app.button(/^Delete/)).toHaveCount(3);
    await expect(statistics(page)).toContainText('Hard3');
    await page.getByRole('heading', { name: 'Your games' }).scrollIntoViewIfNeeded();
    await expect(app.button(/^Delete/).first()).toBeInViewport();
    await app.doubleTap(app.button(/^Delete/).first());
    await expect(savedRows(page)).toHaveCount(2);
    await app.button('Undo').click();
    await expect(savedRows(page)).toHaveCount(3);
    await app.button('Clear finished games').click();
    await expect(savedRows(page)).toHaveCount(0);
    await page.reload();
    await expect(statistics(page)).toContainText('Hard3');
    await expect(savedRows(page)).toHaveCount(0);
  });
});

test('Your games follows other tabs', async ({ app, context }) => {
  const list = await context.newPage();
  await list.goto('#/games');
  await app.open(NEARLY);
  await app.type(1, 1, 'Shift+Digit1');
  await expect(savedRows(list)).toHaveText([/1 blank/]);
  await finish(app);
  await expect(savedRows(list)).toHaveText([/Won/]);
  await expect(statistics(list)).toBeVisible();
});

test('importing a backup again after playing on adds nothing and keeps the settings; a game that went two ways is kept twice', async ({
  app,
  page,
}) => {
  const text = fixture('backup-format-1');
  await page.goto('#/games');
  await importBackup(page, text);
  await page.getByRole('link', { name: /^Diabolical 54 blank/ }).click();
  await app.toggle('AutoScan');
  await app.keys('Control+z');
  await app.type(9, 1, '3');
  const before = await exportBackup(app);
  await importBackup(page, text);
  await expect(app.said).toContainText('Imported 0 new games');
  expect(await exportBackup(app)).toEqual(before);
  expect(before.settings.autoScan).toBe(false);

  const game = before.games.sudoku.find(({ setup }) => setup === A);
  const goneOn = (moves, updated) => backupOf([{ ...game, moves, cursor: moves.length, updated }]);
  await importBackup(page, goneOn([...game.moves, { type: 'enter', cells: [6], digit: 4 }], 1));
  await expect(app.said).toContainText('Imported 0 new games. Brought 1 game up to date.');
  await importBackup(page, goneOn([{ type: 'enter', cells: [2], digit: 5 }], 2));
  await expect(app.said).toContainText('Imported 1 new game.');
  await page.goto('#/sudoku');
  await app.expectCell(1, 7, '4');
});

test('a damaged backup, or one with no room, changes nothing and says so beside the button', async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('#/games');
  const backup = page.getByRole('region', { name: 'Backup' });
  await importBackup(page, backupOf([0, 1, 2, 3].map(playedGame)));
  await expect(statistics(page)).toBeVisible();
  await expect(backup.getByText('Imported 4 new games')).toBeInViewport();
  await importBackup(page, fixture('backup-format-1').replace('"cursor"', '"x"'));
  await expect(backup.getByRole('alert')).toContainText('damaged (at games.sudoku.0.cursor)');
  await expect(backup).not.toContainText('Imported');
  await page.evaluate(refuseWrites);
  await importBackup(page, fixture('backup-format-1'));
  await expect(backup.getByRole('alert')).toContainText('storage is full');
  await expect(backup.getByRole('alert')).toBeInViewport();
  const { games, settings } = await exportBackup(app);
  expect([games.sudoku.length, settings]).toEqual([4, {}]);
});

test('a backup that is given to Open a file is imported', async ({ app, page }) => {
  await page.goto('');
  await app.menu('Open…');
  const buffer = Buffer.from(`\ufeff${JSON.stringify(JSON.parse(fixture('backup-format-1')), null, 2)}`);
  await page.getByLabel('Open a file').setInputFiles({ name: 'b.json', mimeType: 'application/json', buffer });
  await expect(page.getByRole('region', { name: 'Backup' }).getByText(/^Imported \d new games/)).toBeInViewport();
  await expect(savedRows(page)).toHaveCount(4);
  expect((await exportBackup(app)).collections).toEqual([]);
});
