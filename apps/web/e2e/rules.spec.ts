import { A, B, expect, SOLVED, test } from './app.ts';

const colour = (locator, property) =>
  locator.evaluate((element, name) => getComputedStyle(element)[name].match(/\d+/g).map(Number), property);

test('the app opens on a playable grid whose givens are dark grey and never change', async ({ app, page }) => {
  await page.goto('');
  await expect(page.getByRole('grid', { name: 'Sudoku' }).getByRole('row')).toHaveCount(9);
  await expect(page.getByRole('gridcell')).toHaveCount(81);
  await expect(page.getByRole('switch', { name: 'AutoScan' })).not.toBeChecked();
  await app.open();
  expect(Math.max(...(await colour(app.cell(1, 1), 'backgroundColor')))).toBeLessThan(128);
  await app.cell(1, 1).click();
  await app.cell(1, 1).click({ button: 'right' });
  await app.keys('5', 'Backspace', 'Space');
  await app.button('7').click();
  await app.expectCell(1, 1, '1, given');
  await expect(app.cell(1, 1)).toHaveAttribute('aria-readonly', 'true');
});

test('invalid cells, given or not, are yellow and marked by a shape, and the score is red', async ({ app, page }) => {
  await app.open();
  await expect(app.score).toHaveText('56 blank, 0 invalid');
  await app.cell(1, 3).click();
  await expect(app.score).toHaveText('55 blank, 2 invalid');
  await expect(app.said).toContainText('1 in row 1, column 3, clashes with row 1, column 1');
  for (const cell of [app.cell(1, 1), app.cell(1, 3)]) {
    await expect(cell).toHaveAttribute('aria-invalid', 'true');
    await expect(cell).toHaveCSS('background-color', 'rgb(255, 225, 77)');
    expect(await cell.evaluate((element) => getComputedStyle(element, '::before').clipPath)).toContain('polygon');
  }
  const [red, green] = await colour(app.score, 'color');
  expect(red).toBeGreaterThan(3 * green);
  await app.keys('3');
  await expect(page.locator('[aria-invalid]')).toHaveCount(0);
  const calm = await colour(app.score, 'color');
  expect(calm[0]).toBeLessThanOrEqual(calm[1]);
});

test('a click goes through every value, a right click backwards, and a run of clicks is one undo step', async ({
  app,
  page,
}) => {
  await page.clock.setFixedTime(Date.now());
  await app.open();
  await expect(app.cell(1, 3)).toHaveText('');
  for (const value of '123456789') {
    await app.cell(1, 3).click();
    await app.expectCell(1, 3, value);
  }
  await app.keys('Control+z');
  expect(await app.values()).toBe(A);
  await app.keys('Control+Shift+z');
  for (const value of ['blank', '1']) {
    await app.cell(1, 3).click();
    await app.expectCell(1, 3, value);
  }
  await app.cell(1, 3).click({ button: 'right', clickCount: 2 });
  await app.expectCell(1, 3, '9');
});

test('AutoScan shows the valid values from a worker, and clicks go through only those', async ({ app, page }) => {
  await app.open();
  await app.toggle('AutoScan');
  await app.expectCell(1, 3, 'blank, candidates 2 3 5 6');
  await expect(app.cell(1, 3)).toHaveText(' 23 56');
  expect(page.workers().length).toBeGreaterThan(0);
  for (const value of [...'2356', 'blank, candidates 2 3 5 6']) {
    await app.cell(1, 3).click();
    await app.expectCell(1, 3, value);
  }
});

test('20 fast clicks in AutoScan mode never race the worker', async ({ app }) => {
  await app.open();
  await app.toggle('AutoScan');
  await app.cell(1, 4).evaluate((cell) => {
    for (let click = 0; click < 20; click++) cell.click();
  });
  // The cycle is 5, 6, blank.
  await app.expectCell(1, 4, '6');
  await app.expectCell(1, 6, 'blank, candidates 5 7');
});

test('a blank cell with no valid value stays blank and is a dead end', async ({ app }) => {
  await app.open(`.12345678${'9'.padEnd(72, '.')}`);
  await app.toggle('AutoScan');
  await app.cell(1, 1).click();
  await app.expectCell(1, 1, 'blank, dead end');
});

test('any full grid with no clash wins, and a win leaves the board in view and can be undone', async ({
  app,
  page,
}) => {
  const rows = SOLVED.match(/.{9}/g);
  const swapped = [rows[1], rows[0], ...rows.slice(2)].join('');
  await app.open(SOLVED.slice(18).padStart(81, '.'));
  await expect(page.getByRole('region', { name: 'Several solutions' })).toContainText('differ at');
  for (let cell = 0; cell < 18; cell++) await app.type(cell < 9 ? 1 : 2, (cell % 9) + 1, swapped[cell]);
  await expect(page.getByRole('heading', { name: 'You won' })).toBeVisible();
  await expect(app.score).toHaveText('0 blank, 0 invalid');
  await expect(page.getByRole('grid')).toBeInViewport({ ratio: 1 });
  await app.button('Undo').click();
  await expect(page.getByRole('heading', { name: 'You won' })).toBeHidden();
});

test('the menu opens examples, pasted text and files, and deals by level', async ({ app, page }) => {
  await app.open();
  await app.menu('Examples', 'Hard');
  await expect(app.title).toHaveText('Hard');
  await app.menu('New game', 'Expert');
  await expect(app.title).toHaveText('Expert');
  await app.menu('Open…');
  await page.getByRole('textbox').fill(B.slice(1));
  await app.button('Open the text').click();
  await expect(page.getByRole('alert')).toContainText('80 cells, need 81');
  await page.getByRole('textbox').fill(B.replace(/.{9}/g, '$&\n'));
  await app.button('Open the text').click();
  await expect.poll(app.values).toBe(B);
  await app.menu('Open…');
  await page
    .getByLabel('Open a file')
    .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from(`puzzle,solution\n${A},${SOLVED}`) });
  await expect.poll(app.values).toBe(A);
});
