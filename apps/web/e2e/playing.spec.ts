import { expect, SOLVED, test } from './app.ts';

test.beforeEach(({ app }) => app.open());

const selected = (page) => page.getByRole('gridcell', { selected: true });

test('dragging, Ctrl+click, Shift+arrows and the Select mode select without changing anything', async ({
  app,
  page,
}) => {
  await app.cell(1, 6).hover();
  await page.mouse.down();
  for (const column of [7, 8]) await app.cell(1, column).hover();
  await page.mouse.up();
  await app.cell(2, 1).click({ modifiers: ['Control'] });
  await app.keys('Shift+ArrowDown');
  await expect(selected(page)).toHaveCount(5);
  await app.keys('n', '5');
  await expect(page.getByRole('gridcell', { name: /notes 5$/ })).toHaveCount(5);
  await app.keys('n');
  await app.set('Select');
  await page.reload();
  await app.cell(1, 3).click();
  await expect(selected(page)).toHaveCount(1);
  await expect(app.score).toHaveText('56 blank, 0 invalid');
});

test('the keypad works cell first and digit first, and counts what is left', async ({ app }) => {
  await app.button('3').click();
  await app.cell(1, 3).click();
  await app.cell(5, 1).click();
  await app.expectCell(5, 1, '6, given');
  await app.expectCell(1, 3, '3');
  await expect(app.button('3')).toHaveAccessibleDescription('6 left');
  await app.cell(1, 4).click();
  await app.button('6').click();
  await app.expectCell(1, 4, '6');
});

test('candidates are the legal values minus strikes, whatever is placed or erased', async ({ app }) => {
  await app.toggle('AutoScan');
  await app.cell(1, 3).click();
  await app.keys('Shift+Digit6');
  await app.expectCell(1, 3, 'blank, candidates 2 3 5');
  await app.type(1, 4, '5');
  await app.expectCell(1, 3, 'blank, candidates 2 3');
  await app.keys('Backspace');
  await app.expectCell(1, 3, 'blank, candidates 2 3 5');
  await app.cell(1, 3).click({ clickCount: 3 });
  await app.expectCell(1, 3, '5');
});

test('US, AZERTY and number-pad keys all enter digits and notes', async ({ app }) => {
  const press = (key, code, shiftKey = false) => app.cell(1, 3).dispatchEvent('keydown', { key, code, shiftKey });
  await app.cell(1, 3).focus();
  for (const [key, code, shift, expected] of [
    ['2', 'Digit2', true, '2'],
    ['"', 'Digit3', false, '3'],
    ['4', 'Numpad4', false, '4'],
    ['0', 'Numpad0', false, 'blank'],
    ['%', 'Digit5', true, 'blank, notes 5'],
  ]) {
    await press(key, code, shift);
    await app.expectCell(1, 3, expected);
  }
});

test('a bookmark survives use and reload, and a restart can be undone', async ({ app, page }) => {
  await app.type(1, 3, '3');
  await app.more('Bookmark this position');
  await page.reload();
  for (const digit of ['5', '6']) {
    await app.type(1, 4, digit);
    await app.more(/^Go back to 55 blank/);
    await app.expectCell(1, 4, 'blank');
  }
  await app.more(/^Restart/);
  await app.expectCell(1, 3, 'blank');
  await app.button('Undo').click();
  await app.expectCell(1, 3, '3');
});

test('the timer starts at the first move, stops on a pause, a dialog, a hidden tab and a win, and can be hidden', async ({
  app,
  page,
}) => {
  await page.clock.install();
  await app.open(`.${SOLVED.slice(1)}`);
  await page.reload();
  const minutes = async (expected) => {
    await page.clock.runFor('01:00');
    await expect(page.getByRole('timer')).toHaveText(new RegExp(`^${expected}:`));
  };
  const show = (state) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'visibilityState', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, state);
  await minutes(0);
  await app.type(1, 1, '2', '0');
  await minutes(1);
  await app.button('More').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await minutes(1);
  await app.keys('Escape');
  await app.button('Pause').click();
  await expect(page.getByRole('grid')).toBeHidden();
  await minutes(1);
  await app.button('Resume').click();
  await show('hidden');
  await minutes(1);
  await show('visible');
  await minutes(2);
  await app.cell(1, 1).click();
  await minutes(2);
  await app.set('Show the timer');
  await expect(page.getByRole('timer')).toHaveCount(0);
});

test('the daily puzzle is the same for everyone, and is stored once started', async ({ app, friend }) => {
  await friend.open();
  for (const player of [app, friend]) await player.menu('Daily puzzle', 'Medium');
  await expect(app.title).toHaveText(/^Daily, \w+$/);
  const daily = await app.values();
  expect(await friend.values()).toBe(daily);
  await app.page.getByRole('gridcell', { name: /blank/ }).first().click();
  await app.menu('Examples', 'Easy');
  await app.menu('Daily puzzle', 'Medium');
  expect(await app.values()).toBe(daily.replace('.', '1'));
});
