import { expect, test } from './app.ts';
import { handOn, middleOf } from './hand.ts';
import { cutOff, smallKeys } from './screens.ts';
import { slow } from './slow.ts';

const findings = (page) => page.locator('.findings');

async function edit(app, size) {
  await app.page.goto('#/sudoku/edit');
  await app.button('Rules').click();
  await app.page.getByRole('combobox').selectOption(`${size}×${size}`);
  await expect(app.page.locator('[role=gridcell]')).toHaveCount(size * size);
}

/** Takes a tool from the open Rules sheet. */
async function pick(app, shelf, tool) {
  const sheet = app.page.getByRole('dialog');
  await sheet.getByRole('radio', { name: shelf }).check();
  await app.button(tool, sheet).last().click();
  await expect(app.page.getByRole('group', { name: tool })).toBeVisible();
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
  await pick(app, 'Cells', 'Cage');
  await drag(app, [1, 1], [1, 2]);
  await app.keys('9');
  await expect(findings(page)).toContainText('The cage of 9 (r1c1 r1c2) has an impossible sum');
  await expect(app.cell(1, 1)).toHaveAccessibleName(/, cage$/);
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
    for (const button of await page.locator('.game button:visible').all())
      await expect(button).toBeInViewport({ ratio: 1 });
    await app.button('Givens').click();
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
  await app.toggle('Falling diagonal');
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

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test('a puzzle with three kinds of mark is set by touch, and won from its link', async ({ app, page }) => {
    const hand = await handOn(page);
    // Each tap comes too late to be the second of a double tap.
    const later = () => hand.wait(60_000);
    const tap = (...places) => later() && hand.tap(...places);
    const take = async (shelf, tool) => {
      await app.button('Rules').tap();
      await pick(app, shelf, tool);
    };
    await edit(app, 4);
    await pick(app, 'Lines', 'Thermometer');
    const { width } = await app.cell(1, 1).boundingBox();
    later();
    const finger = await hand.touch(app.cell(3, 1));
    await finger.slide(0, -width);
    // It clips the corner of r2c2 on its way to r1c2.
    await finger.slide(0.6 * width, -0.4 * width);
    await finger.slide(0.4 * width, -0.6 * width);
    await finger.lift();
    await take('Outside', 'Sandwich');
    await tap(app.button('left of row 3'), app.button('5'));
    await take('Edges', 'Black dot');
    const tapRightOf = async (row, column) => {
      const { x, y } = await middleOf(app.cell(row, column));
      await tap({ x: x + 0.3 * width, y });
    };
    await tapRightOf(3, 2);
    await expect(findings(page)).toContainText('together: the row sandwich of 5, the black dot between r3c2 and r3c3.');
    await expect(app.cell(3, 2)).toHaveClass(/in-pattern/);
    await tap(app.button('Delete'));
    await tapRightOf(4, 3);
    await expect(findings(page)).toContainText(/Logic places/);
    await expect(app.cell(3, 2)).toHaveAccessibleName(/candidates [23 ]+,/);
    expect([...(await cutOff(page)), ...(await smallKeys(page))]).toEqual([]);
    await app.button('Show').tap();
    await app.button(/^Add/).first().tap();
    await expect(app.title).toHaveText('One solution');
    await expect(page.getByRole('gridcell', { name: /candidates \d \d/ })).toHaveCount(0);
    const names = await page.getByRole('gridcell').evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

    await tap(app.button('Givens'));
    await tap(app.button('Share'));
    await page.getByLabel('Title').fill('First light');
    const linkOf = (site) => page.getByRole('textbox', { name: `${site} link` });
    await expect(linkOf('SudokuPad')).toHaveValue(/^https:\/\/sudokupad/);
    await expect(linkOf('f-puzzles')).toHaveValue(/f-puzzles.com/);
    await expect(linkOf('Deduce')).toHaveValue(/light.thermometer:r3c1r2c1r1c2.sandwich:r3c0:5.black-dot:r4c3r4c4:2/);
    await page.goto(await linkOf('Deduce').inputValue());
    await expect(app.title).toHaveText('First light');
    for (const [, row, column, digit] of names.flatMap((name) => [
      ...name.matchAll(/(\d), column (\d).*candidates (\d)/g),
    ]))
      await app.type(row, column, digit);
    await expect(page.getByRole('heading', { name: 'You won' })).toBeVisible();
  });
});

test('an opened link is edited by keys, and a missing region is named', async ({ app, page }) => {
  await page.goto('#/sudoku?v=sudoku4/title:Mine/regions:1122-1122-0000-0000/odd:r1c1/givens:0234-3412-2143-4321');
  await app.more(/^Edit/);
  await expect(findings(page)).toContainText('2 of the 4 regions are missing. As it stands: one solution.');
  await app.keys('t');
  await pick(app, 'Outside', 'Skyscraper');
  await app.keys('ArrowRight', 'ArrowRight', '2', 'm', 'm', 'm');
  await app.type(1, 1, 'Delete');
  await page.reload();
  await app.button('Share').click();
  await expect(page.getByRole('textbox', { name: 'Deduce link' })).toHaveValue(
    /Mine.regions:[\d-]+.skyscraper:r0c2:2.givens/,
  );
});

test('a draft is shared from a tool, and an Undo that takes back its words says so', async ({ app, page }) => {
  await edit(app, 4);
  await pick(app, 'Lines', 'Thermometer');
  await drag(app, [1, 1], [1, 2], [1, 3], [1, 4]);
  await expect(findings(page)).toContainText('Logic places');
  await expect(app.title).toHaveText('12 solutions');
  await expect(page.locator('.in-pattern')).toHaveCount(0);
  await app.button('Share').click();
  await page.getByLabel('Author').fill('Me');
  await app.keys('Escape');
  await app.button('Undo').click();
  await expect(page.locator('.toast')).toContainText('took back the author');
  await app.button('Keep').click();
  await page.reload();
  await expect(app.said).toHaveText('12 solutions.');
  await app.button('Share').click();
  await expect(page.getByLabel('Author')).toHaveValue('Me');
});
