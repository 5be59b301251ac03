import { expect, test } from './app.ts';
import { slow } from './slow.ts';

const findings = (page) => page.locator('.findings');

async function edit(app, size) {
  await app.page.goto('#/sudoku/edit');
  await app.button('Rules').click();
  await app.page.getByRole('combobox').selectOption(`${size}×${size}`);
  await expect(app.page.locator('[role=gridcell]')).toHaveCount(size * size);
}

async function drag(app, ...places) {
  for (const [index, [row, column]] of places.entries()) {
    await app.cell(row, column).hover();
    if (index === 0) await app.page.mouse.down();
  }
  await app.page.mouse.up();
}

test('cages are drawn by mouse and by keys, name their faults, and are saved with their undo steps', async ({
  app,
  page,
}) => {
  await edit(app, 4);
  await app.button(/^Draw cages/).click();
  await drag(app, [1, 1], [1, 2]);
  await app.keys('9');
  await expect(findings(page)).toContainText('The cage of 9 (r1c1 r1c2) has an impossible sum');
  await expect(app.button('Play it')).toBeDisabled();
  await app.keys('3');
  await app.type(3, 1, 'Shift+ArrowRight', 'Shift+ArrowDown', 'Shift+ArrowLeft', '1');
  await expect(findings(page)).toContainText('another figure');
  await app.keys('0');
  await expect(app.cell(4, 1)).toHaveAccessibleName(/cage of 10/);
  await expect(app.title).toHaveText('48 solutions');
  await page.reload();
  await app.button('Undo').click();
  await expect(app.cell(4, 1)).not.toHaveAccessibleName(/cage/);
  await expect(app.cell(1, 2)).toHaveAccessibleName(/cage of 3/);
  for (let step = 0; step < 3; step++) await app.keys('Control+z');
  await expect(page.getByRole('gridcell')).toHaveCount(81);
});

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

  test('regions are drawn by taps, and the jigsaw is played by its rules', async ({ app, page }) => {
    await edit(app, 4);
    await app.button(/^Draw regions/).click();
    await app.cell(1, 3).tap();
    await app.button('Region 1').click();
    await expect(findings(page)).toContainText('Region 1 has 5 cells, and needs 4: r1c1, r1c2, r1c3, r2c1, r2c2.');
    await app.button('Region 2').click();
    await app.cell(2, 2).tap();
    await expect(app.title).toHaveText(/solutions|Create/);
    for (const button of await page.locator('.game button').all()) await expect(button).toBeInViewport({ ratio: 1 });
    await app.button('Done').click();
    await app.type(1, 3, '1');
    await app.type(2, 1, '1');
    await expect(app.title).toHaveText('Givens clash');
    await app.keys('Control+z');
    await app.button('Play it').click();
    await expect(app.score).toHaveText('15 blank, 0 invalid');
    await app.type(2, 1, '1');
    await expect(app.score).toHaveText('14 blank, 2 invalid');
  });
});

test('a switched rule counts, and a slow search can be stopped and taken up again', async ({ app, page }) => {
  await edit(app, 9);
  await app.toggle('Diagonals');
  await app.keys('Escape');
  await app.type(1, 1, '1');
  await expect(app.title).toHaveText('Over 1,000 solutions');
  const answer = await slow(page, 'judge');
  await app.type(9, 9, '1');
  await app.button('Stop').click();
  await expect(app.title).toHaveText('Not checked');
  await app.button('Go on').click();
  await app.button('Stop').waitFor();
  await answer();
  await expect(findings(page)).toContainText('r1c1, r9c9');
});

test('a wrong sum is found, and mended', async ({ app, page }) => {
  await page.goto('#/sudoku?v=sudoku4/cage:r1c1r1c2:4/cage:r1c3r1c4:7/givens:0000-3412-2143-4321');
  await expect(page.getByRole('region', { name: 'No solution' })).toContainText('may be the sum at r1c1');
  await page.getByRole('link', { name: 'Edit it' }).click();
  await app.button('Show').click();
  await app.button('Change the sum at r1c1 to 3').click();
  await expect(app.title).toHaveText('One solution');
});
