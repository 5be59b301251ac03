import { A, expect, test } from './app.ts';

test.beforeEach(async ({ app }) => {
  await app.open();
  await app.toggle('AutoScan');
  await app.expectCell(1, 3, 'blank, candidates 2 3 5 6');
});

/** The cells that are lit are exactly those whose names match. Gives their number. */
async function expectLit(page, name) {
  const cells = page.getByRole('gridcell', { name });
  const count = await cells.count();
  expect(count).toBeGreaterThan(0);
  await expect(cells.and(page.locator('.lit'))).toHaveCount(count);
  await expect(page.locator('.lit')).toHaveCount(count);
  return count;
}

test('keys highlight a digit or the cells with two candidates, and colour what is highlighted', async ({
  app,
  page,
}) => {
  await app.type(1, 3, 'm', '0');
  await expect(app.said).toHaveText(`Two candidates in ${await expectLit(page, /candidates \d \d$/)} cells.`);
  await app.keys('6');
  await expect(app.said).toHaveText(`Candidate 6 in ${await expectLit(page, /candidates.*6/)} cells.`);
  await app.keys('Shift+ArrowRight', 'Shift+ArrowRight', 'Shift+Digit3');
  await expect(app.said).toContainText('Candidate 6 in 2 cells: green.');
  await app.keys('6', 'Shift+Digit1', 'Escape');
  await expect(page.locator('.lit')).toHaveCount(0);
  await page.reload();
  await expect(app.cell(1, 3)).toHaveAccessibleDescription('red, 6 green');
  await expect(app.cell(1, 3).locator('[data-digit="6"][data-colour="green"]')).toBeVisible();
  await app.keys('Control+z');
  await expect(app.cell(1, 3)).toHaveAccessibleDescription('6 green');
  await app.keys('Control+z');
  await expect(app.cell(1, 3)).toHaveAccessibleDescription('');
  expect(await app.values()).toBe(A);
});

test.describe('by touch', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('the tray takes the keypad’s place, and a tap before a colour was only a selection', async ({ app, page }) => {
    const keypad = await page.getByRole('group', { name: 'Keypad' }).boundingBox();
    await app.cell(1, 3).tap();
    await app.button('Colour').tap();
    expect(await page.getByRole('group', { name: 'Highlight' }).boundingBox()).toEqual(keypad);
    await app.button('Red').tap();
    await expect(app.cell(1, 3)).toHaveAccessibleDescription('red');
    await app.button('Highlight 5').tap();
    await app.cell(1, 4).tap();
    await app.button('Teal').tap();
    await expect(app.cell(1, 4)).toHaveAccessibleDescription('5 teal');
    await app.button('Teal').click();
    await expect(app.cell(1, 4)).toHaveAccessibleDescription('');
    await app.button('Done').tap();
    await expectLit(page, /candidates.*5/);
    expect(await app.values()).toBe(A);
  });
});
