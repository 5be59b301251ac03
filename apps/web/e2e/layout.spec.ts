import { B, expect, HARDEST, SOLVED, test } from './app.ts';
import { boxes, cutOff, enlarge, SIZES } from './screens.ts';

for (const [width, height] of SIZES) {
  test.describe(`at ${width}x${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true });

    test('the board and the controls hold still, and the words are on screen, all through a long hint', async ({
      app,
      page,
    }) => {
      await app.open(HARDEST);
      const before = await boxes(page);
      expect(before.at(-1)).toBe(`${width}x${height}`);
      const opener = await app.button('Hint').boundingBox();
      await app.button('Hint').tap();
      await expect(app.hint).toContainText('1 of', { timeout: 40_000 });
      const main = app.hint.locator('.primary');
      const { x, y, ...size } = await main.boundingBox();
      const [tapX, tapY] = [opener.x + opener.width / 2, opener.y + opener.height / 2];
      expect(tapX > x && tapX < x + size.width && tapY > y && tapY < y + size.height).toBe(width < 900);
      let stages = 1;
      for (; ; stages++) {
        expect(await boxes(page)).toEqual(before);
        expect(await main.boundingBox()).toEqual({ x, y, ...size });
        await expect(app.hint.locator('.newest > p')).toBeInViewport({ ratio: 0.99 });
        if ((await main.textContent()) === 'Apply') break;
        await page.touchscreen.tap(x + size.width / 2, y + size.height / 2);
        await expect(app.hint).toContainText(`${stages + 1} of`);
      }
      expect(stages).toBeGreaterThan(10);
    });

    test('larger text, a longer score, a warning and the win move nothing', async ({ app, page }) => {
      await app.open(B);
      const before = await boxes(page);
      const key = await app.button('5').boundingBox();
      expect(Math.min(key.width, key.height)).toBeGreaterThanOrEqual(44);
      for (const column of [1, 4, 5, 6, 7, 8]) await app.type(1, column, '9');
      await app.type(2, 5, '3');
      await expect(app.score).toHaveText(/\d\d invalid/);
      for (const size of ['150%', '200%']) {
        await enlarge(page, size);
        expect(await boxes(page)).toEqual(before);
        expect(await cutOff(page)).toEqual([]);
      }
      await app.keys('h');
      await expect(app.hint).toContainText('1 of');
      await app.keys('h');
      await expect(app.hint.locator('.newest .cell-name').first()).toBeInViewport({ ratio: 0.5 });
      await app.keys('Escape');
      await page.goto('#/sudoku?p=1');
      await expect(page.getByRole('alert')).toHaveCSS('font-size', /^3\d/);
      expect(await boxes(page)).toEqual(before);
      await app.button('Dismiss').click();
      await app.open(`.${SOLVED.slice(1)}`);
      await app.cell(1, 1).tap();
      await expect(app.button('Play another')).toBeInViewport({ ratio: 1 });
      expect(await boxes(page)).toEqual(before);
      expect(await cutOff(page)).toEqual([]);
    });
  });
}

test.describe('a double tap', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });
  test.beforeEach(({ app }) => app.open());

  test('counts twice on a cell, and on Hint shows more of the hint', async ({ app }) => {
    await app.doubleTap(app.cell(1, 3));
    await app.expectCell(1, 3, '2');
    await app.keys('3');
    await app.doubleTap(app.button('Hint'));
    await expect(app.hint).toContainText('The technique');
    await expect(app.score).toHaveText('55 blank, 0 invalid');
  });

  test('on the last Next does not apply the hint, and on Apply does not ask for another', async ({ app, page }) => {
    await app.button('Hint').click();
    for (const name of ['Skip to the move', 'Back']) await app.button(name).click();
    await app.doubleTap(app.button('Next'));
    await expect(app.button('Apply')).toBeVisible();
    await app.button('Apply').dblclick({ delay: 50 });
    await expect(app.score).toHaveText('55 blank, 0 invalid');
    await expect(page.locator('.card')).toHaveCount(0);
  });

  test('does not reach through a closing sheet, or undo a pause', async ({ app }) => {
    await app.button('More').click();
    await app.doubleTap(app.button(/^Restart/));
    await expect(app.said).toContainText('Restarted');
    await app.doubleTap(app.button('Pause'));
    await expect(app.said).toHaveText('Paused.');
  });
});
