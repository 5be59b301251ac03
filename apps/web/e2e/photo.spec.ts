import { drawPage, photograph } from '@deduce/photo/testing';
import { A, expect, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { cutOff, SIZES } from './screens.ts';

const fileOf = (canvas) => ({ name: 'paper.jpg', mimeType: 'image/jpeg', buffer: canvas.toBuffer('image/jpeg') });

test.describe('with no network', () => {
  test.use({ serviceWorkers: 'allow', viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a photo is read and checked, and its puzzle gives a hint', async ({ app, page, context }) => {
    await page.goto('');
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    await context.setOffline(true);
    await page.reload();
    await app.menu();
    await page.getByRole('link', { name: 'From a photo' }).tap();
    const entries = { digits: '..3'.padEnd(81, '.'), font: 'gochi-hand', ink: '#24a', size: 40, isUnsteady: true };
    await page.getByLabel('Take a photo').setInputFiles(fileOf(photograph(drawPage(A, { entries }), { turn: 94 })));
    await expect(app.title).toHaveText('1 cell to check');
    await app.expectCell(1, 3, 'blank, unsure');
    await expect(page.getByRole('img', { name: 'The straightened picture' })).toBeVisible();
    await app.button('9').tap();
    await expect(app.title).toHaveText('Givens clash');
    await app.button('Undo').tap();
    await app.button('It’s right').tap();
    await expect(app.title).toHaveText('One solution');
    await app.button('Play').tap();
    await app.button('Hint').tap();
    await expect(app.hint).toContainText('Look');
    expect(await app.values()).toBe(A);
  });
});

test('a pasted screenshot is read, fits every screen, and can be analysed', async ({ app, page }) => {
  await app.open();
  const screenshot = await page.screenshot();
  await page.evaluate((base64) => {
    const clipboardData = new DataTransfer();
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    clipboardData.items.add(new File([bytes], 'image.png', { type: 'image/png' }));
    dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  }, screenshot.toString('base64'));
  await expect(app.title).toHaveText('One solution');
  expect(await app.values()).toBe(A);
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    expect(await cutOff(page)).toEqual([]);
  }
  await app.type(1, 3, '3');
  await expectAccessible(page);
  await app.button('Analyse').click();
  await expect(page).toHaveURL(new RegExp(`#/analyse\\?p=193${A.slice(3)}`));
});

test('a file that is no picture is refused, and a grid that was missed is shown by its corners', async ({
  app,
  page,
}) => {
  await page.goto('#/sudoku/photo');
  const picker = page.getByLabel('Choose a picture');
  await picker.setInputFiles({ name: 'notes.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('Sunday') });
  await expect(page.getByText('notes.jpg was not opened: it is not a JPEG or PNG picture.').first()).toBeVisible();
  await picker.setInputFiles(fileOf(drawPage(A, { lines: 'transparent' })));
  await expect(app.title).toHaveText('No grid found');
  const { x, y, width } = await page.getByRole('img', { name: 'The picture' }).boundingBox();
  for (const [corner, [across, down]] of [
    [0.11, 0.11],
    [0.89, 0.11],
    [0.89, 0.89],
    [0.11, 0.89],
  ].entries()) {
    await app.button(`Corner ${corner + 1}`).hover();
    await page.mouse.down();
    await page.mouse.move(x + across * width, y + down * width);
    await page.mouse.up();
  }
  await app.button('Read').click();
  await expect.poll(app.values).toBe(A);
});
