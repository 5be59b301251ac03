import { expect, SOLVED, test } from './app.ts';

test.beforeEach(({ app }) => app.open());

test('a chosen theme is in force before the app’s script has come', async ({ app, page }) => {
  const paper = page.locator('body');
  await expect(paper).toHaveCSS('background-color', 'rgb(247, 246, 242)');
  await app.set('Dark');
  await expect(paper).toHaveCSS('background-color', 'rgb(18, 21, 27)');
  await page.route('**/assets/*.js', (route) => route.abort());
  await page.reload();
  await expect(page.getByRole('grid')).toHaveCount(0);
  await expect(paper).toHaveCSS('background-color', 'rgb(18, 21, 27)');
});

test('settings make givens light, and show a wrong digit at once', async ({ app }) => {
  await app.type(1, 3, '2');
  await app.expectCell(1, 3, '2');
  await app.set('Show a wrong digit at once');
  await app.expectCell(1, 3, '2, wrong');
  await expect(app.cell(1, 3)).toHaveCSS('text-decoration-style', 'wavy');
  await app.set('Light givens');
  await expect(app.cell(5, 1)).toHaveCSS('background-color', 'rgb(237, 238, 242)');
});

test('Back closes a dialog and stays on the page; after Close, it leaves the page at once', async ({ app, page }) => {
  const dialog = page.getByRole('dialog');
  await page.getByRole('link', { name: 'Mastermind' }).click();
  await page.getByRole('link', { name: 'Sudoku' }).click();
  await app.more(/^Share/);
  await expect(dialog).toHaveAccessibleName('Share or print');
  await page.goBack();
  await expect(dialog).toBeHidden();
  await expect(app.button('More')).toBeFocused();
  await expect(page).toHaveURL(/#\/sudoku$/);
  await app.button('New game').click();
  await app.button('Close').click();
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL(/#\/mastermind$/);
});

test('a deleted bookmark can be brought back', async ({ app, page }) => {
  await app.more('Bookmark this position');
  await app.button(/^Delete the bookmark/).click();
  await expect(app.button(/^Go back to/)).toBeHidden();
  await app.button('Undo', page.getByRole('dialog')).click();
  await expect(app.button(/^Go back to 56 blank/)).toBeVisible();
});

test('the keypad ticks a digit only when its nine places do not clash', async ({ app }) => {
  await app.open(`..${SOLVED.slice(2)}`);
  await app.type(1, 2, '1');
  await expect(app.button('1')).toHaveAccessibleDescription('0 left');
  await expect(app.button('1').locator('.icon-tick')).toHaveCount(0);
  await expect(app.button('2').locator('.icon-tick')).toHaveCount(1);
});

test('a colour on a given, and a note that a peer hides, are drawn', async ({ app }) => {
  await app.type(1, 1, 'm', 'Shift+Digit1', 'm');
  await expect(app.cell(1, 1)).toHaveCSS('box-shadow', /^rgb\(252, 212, 212\).*inset/);
  await app.type(1, 3, 'Shift+Digit9');
  await expect(app.cell(1, 3).locator('[data-digit="9"]')).toHaveCSS('text-decoration-line', 'line-through');
});

for (const [reducedMotion, moving] of [
  ['no-preference', 81],
  ['reduce', 0],
]) {
  test(`a win moves ${moving} cells when motion is set to ${reducedMotion}`, async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion });
    await app.open(`.${SOLVED.slice(1)}`);
    const moved = await app.cell(1, 1).evaluate(async (cell) => {
      cell.click();
      await new Promise((resolve) => setTimeout(resolve));
      return new Set(
        document
          .querySelector('[role="grid"]')
          .getAnimations({ subtree: true })
          .map(({ effect }) => effect.target.closest('[role="gridcell"]')),
      ).size;
    });
    expect(moved).toBe(moving);
    await app.button('Close').click();
    await expect(app.title).toHaveText('You won');
  });
}
