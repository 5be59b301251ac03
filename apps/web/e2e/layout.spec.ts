import { B, expect, HARDEST, SOLVED, test } from './app.ts';
import { boxes, cutOff, enlarge, SIZES, smallKeys } from './screens.ts';

/** The main button of a hint, and the share of its newest words that is on screen. */
async function stageOf(card) {
  const main = card.querySelector('.primary');
  const [words] = await new Promise((resolve) => {
    const observer = new IntersectionObserver((entries) => resolve(entries) ?? observer.disconnect());
    observer.observe(card.querySelector('.newest > p'));
  });
  const { x, y, width, height } = main.getBoundingClientRect();
  return {
    box: { x, y, width, height },
    name: main.textContent,
    shown: words.intersectionRatio,
    text: card.textContent,
  };
}

test.describe(() => {
  test.use({ hasTouch: true });

  test('at every size, the board and the controls hold still, and the words are on screen, all through a long hint', async ({
    app,
    page,
  }) => {
    await app.open(HARDEST);
    const screens = [];
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      screens.push({ width, height, before: await boxes(page), opener: await app.button('Hint').boundingBox() });
    }
    // The search takes seconds, so one hint serves every size.
    await app.button('Hint').tap();
    await expect(app.hint).toContainText('1 of', { timeout: 90_000 });
    for (const { width, height, before, opener } of screens) {
      const size = `${width}x${height}`;
      await page.setViewportSize({ width, height });
      expect(before.at(-1)).toBe(size);
      const main = await app.hint.locator('.primary').boundingBox();
      const [left, top] = [opener.x + opener.width / 2 - main.x, opener.y + opener.height / 2 - main.y];
      expect(left > 0 && left < main.width && top > 0 && top < main.height, size).toBe(width < 900);
      let stages = 1;
      for (; ; stages++) {
        const { box, name, shown, text } = await app.hint.evaluate(stageOf);
        expect({ boxes: await boxes(page), box, text, isShown: shown >= 0.99 }, `${size}, stage ${stages}`).toEqual({
          boxes: before,
          box: main,
          text: expect.stringContaining(`${stages} of`),
          isShown: true,
        });
        if (name === 'Apply') break;
        await page.touchscreen.tap(main.x + main.width / 2, main.y + main.height / 2);
      }
      expect(stages).toBeGreaterThan(10);
      await app.button('Back').evaluate((back, times) => Array.from({ length: times }, () => back.click()), stages - 1);
    }
  });
});

for (const [width, height] of SIZES) {
  test.describe(`at ${width}x${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true });

    test('larger text, a longer score, a warning and the win move nothing', async ({ app, page }) => {
      await app.open(B);
      const before = await boxes(page);
      for (const other of [app.button('Fill'), app.button('Taps Cycle')]) {
        await app.button('Notes').click();
        await other.waitFor();
        expect(await smallKeys(page)).toEqual([]);
      }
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

  test('counts twice on a cell, and once on Hint, which Apply replaces', async ({ app }) => {
    await app.doubleTap(app.cell(1, 3));
    await app.expectCell(1, 3, '2');
    await app.keys('3');
    await app.doubleTap(app.button('Hint'));
    await expect(app.hint).toContainText('Look');
    await expect(app.score).toHaveText('55 blank, 0 invalid');
  });

  test('on Apply does not ask for another hint', async ({ app, page }) => {
    await app.button('Hint').click();
    await app.doubleTap(app.button('Apply'));
    await app.button('Next hint').click();
    await app.button('Explain').click();
    await app.button('Apply').dblclick({ delay: 50 });
    await expect(app.score).toHaveText('54 blank, 0 invalid');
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

test('on its side, a phone shows the whole menu', async ({ app, page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await app.open();
  await app.button('Menu').click();
  await expect(app.button(/^Settings/)).toBeInViewport({ ratio: 0.9 });
});
