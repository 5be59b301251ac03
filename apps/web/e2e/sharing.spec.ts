import { readFileSync } from 'node:fs';
import { readPuzzles } from '@deduce/formats';
import { A, B, expect, test } from './app.ts';

test.beforeEach(({ app }) => app.open());

function hand(page, type, text) {
  return page.evaluate(
    ([kind, content]) => {
      const data = new DataTransfer();
      if (kind === 'drop') data.items.add(new File([content], '<b>many</b>.txt'));
      else data.setData('text/plain', content);
      dispatchEvent(
        kind === 'drop'
          ? new DragEvent(kind, { dataTransfer: data })
          : new ClipboardEvent(kind, { clipboardData: data }),
      );
    },
    [type, text],
  );
}

test('a pasted puzzle opens, and the game in progress is kept', async ({ app, page }) => {
  await app.type(1, 3, '3');
  await hand(page, 'paste', B);
  await expect.poll(app.values).toBe(B);
  await page.getByRole('link', { name: 'Your games' }).click();
  await page.getByRole('link', { name: /55 blank/ }).click();
  await app.expectCell(1, 3, '3');
});

test('a Sudoku Maker link opens, and is shared as a SudokuPad link with its solution', async ({ app, page }) => {
  const cages = [{ cells: [0, 1], value: 3 }];
  const cells = Array.from('0034341221434321', (digit) => (digit === '0' ? {} : { value: +digit, given: true }));
  const constraints = [{ type: 0 }, { type: 1, regions: Array.from('0011001122332233', Number) }, { type: 301, cages }];
  const file = { formatVersion: '1.5.0', puzzle: { name: 'Tiny', size: 4, cells, constraints } };
  await hand(page, 'paste', JSON.stringify(file));
  await expect(page.getByText('Tiny').first()).toBeVisible();
  await app.more(/^Share/);
  await page.getByRole('combobox', { name: 'Format' }).selectOption('sudokupad');
  const shared = async () => readPuzzles(await page.getByRole('textbox', { name: 'Text' }).inputValue()).value[0];
  await expect.poll(async () => (await shared()).solution?.join('')).toBe('1234341221434321');
  expect((await shared()).position.variant.rules).toEqual([{ type: 'cage', cells: [0, 1], sum: 3 }]);
});

test('a dropped file of 50,000 puzzles is a collection that draws one page, with its text as text', async ({
  app,
  page,
}) => {
  await hand(page, 'drop', `${A.slice(1)}\n${`${A}\n`.repeat(49_998)}${B}`);
  const main = page.getByRole('main');
  await expect(main.getByRole('heading', { name: '<b>many</b>.txt' })).toBeVisible();
  await expect(main).toContainText('50,000 puzzles, of which 1 could not be read');
  await expect(main).toContainText('Line 1 is malformed: 80 cells');
  expect(await main.getByRole('button').count()).toBeLessThan(30);
  await page.getByRole('spinbutton').fill('9999');
  await app.keys('Enter');
  await app.button(/^Puzzle 50000/).click();
  await expect.poll(app.values).toBe(B);
});

test('a link carries the puzzle with or without progress, and the text can be downloaded', async ({
  app,
  page,
  friend,
}) => {
  await app.type(1, 3, '3');
  await app.type(1, 4, 'Shift+Digit5', 'Shift+Digit6');
  await app.more(/^Share/);
  const follow = async () => friend.page.goto(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await follow();
  await expect.poll(friend.values).toBe(A);
  const [download] = await Promise.all([page.waitForEvent('download'), app.button('Download').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(`${A}\n`);
  await app.toggle('With my progress');
  await follow();
  await friend.expectCell(1, 3, '3');
  await friend.expectCell(1, 4, 'blank, notes 5 6');
  await expect(page.getByText('This format leaves out your notes. The link keeps them.')).toBeVisible();
});

test('a bad link says what is wrong, and clashing givens are named at once', async ({ app, page }) => {
  await page.goto(`#/sudoku?p=${A.slice(2)}`);
  await expect(page.getByRole('alert')).toContainText('79 cells, need 81');
  expect(await app.values()).toBe(A);
  await app.open(`5.5${'.'.repeat(78)}`);
  await expect(page.getByRole('region', { name: 'Givens clash' })).toContainText('r1c1, r1c3');
});

for (const [progress, printed] of [
  [false, A],
  [true, A.replace('.', '3')],
]) {
  test(`on paper there is only the board, ${progress ? 'with' : 'without'} progress`, async ({ app, page }) => {
    await page.evaluate(() => (window.print = () => (window.isPrinting = true)));
    await app.type(1, 3, '3');
    await app.more(/^Share/);
    if (progress) await app.toggle('With my progress');
    await app.button('Print').click();
    await page.waitForFunction(() => window.isPrinting);
    await app.expectCell(1, 3, '3');
    await page.emulateMedia({ media: 'print' });
    expect(await app.values()).toBe(printed);
    await expect(page.getByRole('button')).toHaveCount(0);
    await expect(app.cell(1, 1)).toHaveCSS('color', 'rgb(0, 0, 0)');
  });
}

test('one puzzle that cannot be read is refused with its cause alone', async ({ page }) => {
  const grid = Array.from({ length: 4 }, () => [{}, {}, {}, {}]);
  await hand(page, 'drop', JSON.stringify({ size: 4, grid, fog: true }));
  await expect(page.getByRole('alert')).toContainText(
    'not opened: the puzzle has fog rules, which Deduce cannot read.',
  );
});
