import { A, B, expect, SOLVED, test as base } from './app.ts';
import { handOn, middleOf } from './hand.ts';
import { challenge } from './mastermind.ts';

const test = base.extend({ hand: async ({ page }, use) => use(await handOn(page)) });
test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

/** Six cages of two cells, in the top three rows. */
const CAGES = [
  [1, 1, 3],
  [1, 3, 7],
  [2, 1, 7],
  [2, 3, 3],
  [3, 1, 3],
  [3, 3, 7],
];
const KILLER = `#/sudoku?v=sudoku4/${CAGES.map(([row, column, sum]) => `cage:r${row}c${column}r${row}c${column + 1}:${sum}`).join('/')}/givens:0204-0402-0103-4321`;

const selected = (page) => page.getByRole('gridcell', { selected: true });
const expectRow = (app, digits) => expect.poll(async () => (await app.values()).slice(0, 9)).toBe(digits);
const expectSelected = (cell) => expect(cell).toHaveAttribute('aria-selected', 'true');

test('overlapping fingers act in the order that they land, whichever lifts first', async ({ app, hand }) => {
  await app.open(B);
  await hand.tap(app.cell(1, 1));
  await hand.roll(app.button('5'), app.cell(1, 4));
  await hand.tap(app.button('6'));
  await expectRow(app, '5966....4');

  const first = await hand.touch(app.cell(1, 5));
  const second = await hand.touch(app.button('7'));
  await second.slide(18);
  await second.lift();
  await first.lift();
  await expectRow(app, '59667...4');
});

test('a finger may slide within its key, and one that leaves it presses nothing', async ({ app, hand }) => {
  await app.open();
  await hand.tap(app.cell(1, 3));
  await hand.swipe(app.button('3'), 18, 0);
  await expectRow(app, '193.8....');
  await hand.swipe(app.button('2'), 0, 18);
  await expectRow(app, '192.8....');
  await hand.swipe(app.button('4'), -70, 0);
  await hand.tap(app.cell(1, 4));
  await expectRow(app, '19218....');
});

test('a finger that slips 10 px over a cell’s edge taps once, and one that goes on selects', async ({
  app,
  page,
  hand,
}) => {
  await app.open();
  const { width } = await app.cell(1, 3).boundingBox();
  await hand.swipe(app.cell(1, 3), width / 2 + 10, 0);
  await hand.tap(app.cell(1, 3));
  await expectRow(app, '192.8....');
  await hand.swipe(app.cell(1, 6), width, 0);
  await expect(selected(page)).toHaveCount(2);
  await expectRow(app, '192.8....');
});

test('a drag from a cell leaves the digit that a tap has just given it', async ({ app, page, hand }) => {
  await app.open();
  await hand.tap(page.getByRole('switch', { name: 'AutoScan' }), app.cell(1, 3));
  await hand.swipe(app.cell(1, 3), 40, 0);
  await expect(selected(page)).toHaveCount(2);
  await expectRow(app, '192.8....');
});

test('a press is not dropped for being near the last one', async ({ app, hand }) => {
  await app.open();
  const [cell, key] = [await app.cell(9, 1).boundingBox(), await app.button('1').boundingBox()];
  await hand.tap({ x: cell.x + cell.width * 2.5, y: cell.y + cell.height - 2 });
  hand.wait(110);
  await hand.tap({ x: cell.x + cell.width * 2.5, y: key.y + 2 });
  await app.expectCell(9, 3, '2');
  const below = await middleOf(app.button('6'));
  const undo = await app.button('Undo').boundingBox();
  await hand.tap({ ...below, y: undo.y - 10 }, { ...below, y: undo.y + 4 });
  await expect(app.said).toHaveText(/^Undone/);
  await app.expectCell(9, 3, '2');
});

test('a pinch on the board zooms and writes nothing, and the keys then let the page move', async ({
  app,
  page,
  hand,
}) => {
  await app.open();
  const fingers = [await hand.touch(app.cell(4, 4)), await hand.touch(app.cell(6, 6))];
  await fingers[0].slide(-60, -60);
  await fingers[1].slide(60, 60);
  for (const finger of fingers) await finger.lift();
  await expect(app.button('5')).not.toHaveCSS('touch-action', 'none');
  expect(await page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1);
  expect(await app.values()).toBe(A);
  await (await page.context().newCDPSession(page)).send('Emulation.setPageScaleFactor', { pageScaleFactor: 1 });
});

test('a swipe on a lesson’s board scrolls the page', async ({ app, page, hand }) => {
  await page.goto('#/learn?t=x-wing');
  await expect(page.getByRole('heading', { name: 'X-Wing' }).first()).toBeVisible();
  await page.setViewportSize({ width: 360, height: 420 });
  await app.cell(3, 5).scrollIntoViewIfNeeded();
  const top = async () => (await app.cell(3, 5).boundingBox()).y;
  const before = await top();
  await hand.swipe(app.cell(3, 5), 0, -100);
  await expect.poll(top).toBeLessThan(before - 40);
});

test('taps on a killer read its cages, until a mode is chosen, which then holds everywhere', async ({
  app,
  page,
  hand,
}) => {
  await page.goto(KILLER);
  for (const [row, column, sum] of CAGES) {
    await hand.tap(app.cell(row, column));
    await expect(page.locator('.rule-line')).toHaveText(`Cage of ${sum}: ${sum === 3 ? 12 : 34}`);
  }
  await expect(app.score).toHaveText('6 blank, 0 invalid');
  await hand.tap(app.button('Taps Select'), app.button('Taps Digit first'), app.button('Taps Cycle'));
  await expect(app.button('Taps Select')).toBeVisible();
  await app.open();
  await hand.tap(app.cell(1, 3));
  await app.expectCell(1, 3, 'blank');

  await app.set('Cycle');
  await page.goto(KILLER);
  await page.reload();
  await hand.tap(app.cell(1, 1));
  await expect(app.score).toHaveText('5 blank, 0 invalid');
  await app.set(/^Auto$/);
  await expect(app.button('Taps Select')).toBeVisible();
});

test('a tap only selects while a hint is open, and on a won board', async ({ app, page, hand }) => {
  await app.open(`..${SOLVED.slice(2)}`);
  await hand.tap(app.button('Hint'));
  await expect(app.hint).toContainText('Look');
  await hand.tap(app.cell(1, 2));
  await expectSelected(app.cell(1, 2));
  await app.expectCell(1, 2, 'blank');
  await expect(app.hint).toBeVisible();

  await app.keys('9');
  await hand.tap(app.cell(1, 1));
  await expect(page.getByRole('heading', { name: 'You won' })).toBeVisible();
  await hand.tap(app.cell(1, 2));
  await expectSelected(app.cell(1, 2));
  expect(await app.values()).toBe(SOLVED);
});

test('a tap on a clue in the editor selects it', async ({ app, page, hand }) => {
  await page.goto('#/sudoku/edit');
  await hand.roll(app.button('5'), app.button('3'), app.cell(1, 1));
  await expectSelected(app.cell(1, 1));
  await expectRow(app, '53.......');
});

test('a tap on a 9 and then Erase leave the notes beneath it', async ({ app, hand }) => {
  await app.open();
  await app.type(1, 3, 'Shift+Digit2', 'Shift+Digit3', '9');
  await hand.tap(app.cell(1, 3), app.button('Erase'));
  await expect(app.said).not.toContainText('Marks cleared');
  await app.expectCell(1, 3, 'blank, notes 2 3');
  await hand.tap(app.button('Undo'));
  await app.expectCell(1, 3, '9');
});

test('Mastermind is won with overlapping fingers', async ({ app, page, hand }) => {
  await page.goto(challenge('1225', 10));
  await hand.roll(...['3', '1', '2', '9', 'Erase', '2', 'Guess'].map((name) => app.button(name)));
  await expect(app.said).toContainText('Round 1, 3 1 2 2');
  await hand.roll(...['1', '2', '2', '5', 'Guess'].map((name) => app.button(name)));
  await expect(page.getByRole('heading', { name: 'You won' })).toBeVisible();
});
