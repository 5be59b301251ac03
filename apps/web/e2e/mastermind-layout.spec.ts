import { expect, test } from './app.ts';
import { challenge, guess } from './mastermind.ts';
import { boxes, cutOff, enlarge, SIZES } from './screens.ts';

const WHOLE = { ratio: 0.98 };

for (const [width, height] of SIZES) {
  test.describe(`at ${width}x${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true });

    test('the round in play stays in view and nothing moves, up to a win in round 15 of 20', async ({ app, page }) => {
      await page.goto(challenge('1225', 20));
      const slots = page.getByRole('group', { name: 'Your guess' });
      await app.toggle('AutoScan');
      const before = await boxes(page);
      expect(before.at(-1)).toBe(`${width}x${height}`);
      for (const name of ['Hold', 'Cross out', 'Erase', 'Guess', '5', 'position 1']) {
        const box = await app.button(new RegExp(`^${name}`)).boundingBox();
        expect(Math.round(Math.min(box.width, box.height)), name).toBeGreaterThanOrEqual(44);
      }
      const [keypad, submit] = [await page.locator('.keypad').boundingBox(), await app.button('Guess').boundingBox()];
      expect(submit.x + submit.width).toBeCloseTo(keypad.x + keypad.width, 0);
      await page.keyboard.type(`0000\n${'r\n'.repeat(13)}`);
      await expect(page.getByRole('listitem').nth(13)).toBeInViewport(WHOLE);
      const place = await slots.boundingBox();
      for (const [key, words] of [
        ['0', 'cannot be the secret'],
        ['Enter', 'It costs no round'],
      ]) {
        await app.keys(key);
        await expect(page.locator('.board-foot').getByText(words)).toBeInViewport(WHOLE);
        expect(await slots.boundingBox()).toEqual(place);
      }
      await page.getByRole('list', { name: 'Rounds' }).evaluate((list) => list.scrollTo(0, 0));
      await expect(slots).toBeInViewport(WHOLE);
      await app.button('Hint').tap();
      await expect(app.hint.getByText('leaves at most')).toBeInViewport(WHOLE);
      expect(await boxes(page)).toEqual(before);
      await app.keys('Escape');
      await enlarge(page, '200%');
      expect(await boxes(page)).toEqual(before);
      expect(await cutOff(page)).toEqual([]);
      await app.keys('Backspace', ...'1225\n');
      await expect(page.getByRole('listitem').nth(14)).toBeInViewport(WHOLE);
      await expect(page.getByRole('heading', { name: 'You won' })).toBeInViewport(WHOLE);
      expect(await cutOff(page)).toEqual([]);
    });
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

  test('a slow double tap on the last Guess leaves the secret on show', async ({ app, page }) => {
    await page.goto(challenge('1225', 1));
    for (const name of '0000') await app.button(name).click();
    // The wait of Play again stands still, so that a busy machine changes nothing.
    const browser = await page.context().newCDPSession(page);
    await browser.send('Animation.setPlaybackRate', { playbackRate: 0 });
    await app.doubleTap(app.button('Guess'), 900);
    await expect(page.getByText(/^The secret was 1 2 2 5/)).toBeInViewport(WHOLE);
    await expect(page.getByRole('img', { name: 'The secret, 1 2 2 5' })).toBeInViewport(WHOLE);
    await browser.send('Animation.setPlaybackRate', { playbackRate: 1 });
    await app.button('Play again').tap();
    await expect(app.button('Guess')).toBeVisible();
  });

  test('with eight digits, a contradiction and the review can be read whole', async ({ app, page }) => {
    await page.goto(challenge('12345678', 10));
    await app.toggle('AutoScan');
    await guess(app, '00001111');
    await app.keys('0', '0');
    await expect(page.locator('.board-foot').getByText('contradicts round 1')).toBeInViewport(WHOLE);
    await app.keys('Home', ...'12345678\n');
    await app.button('Review').tap();
    const row = page.getByRole('row', { name: /^0 0 0 0 1 1 1 1 .* 100,000,000 to/ });
    for (const size of ['100%', '200%']) {
      await enlarge(page, size);
      await row.scrollIntoViewIfNeeded();
      for (const column of [0, 1]) await expect(row.getByRole('cell').nth(column)).toBeInViewport(WHOLE);
      expect(await page.getByRole('dialog').evaluate((sheet) => sheet.scrollWidth - sheet.clientWidth)).toBe(0);
    }
  });
});
