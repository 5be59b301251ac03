import { A, expect, test } from './app.ts';

test.beforeEach(({ app }) => app.open());

const selected = (page) => page.getByRole('gridcell', { selected: true });
const expectRow = async (app, digits) => expect.poll(async () => (await app.values()).slice(0, 9)).toBe(digits);

test('Undo brings back a digit that was erased, typed over or clicked away', async ({ app }) => {
  await app.cell(1, 4).click();
  await app.keys('6');
  await app.cell(1, 3).click();
  await app.keys('5');
  for (const change of [() => app.keys('Backspace'), () => app.keys('2'), () => app.cell(1, 3).click()]) {
    await change();
    await app.keys('Control+z');
    await expectRow(app, '19568....');
  }
  // A click and the digit that replaced it were one step.
  await app.keys('Control+z');
  await expectRow(app, '19.68....');
});

test('a click is taken back when Ctrl+click, Shift+arrow or a note follows', async ({ app, page }) => {
  await page.clock.setFixedTime(Date.now());
  await app.cell(1, 3).click();
  await app.cell(1, 6).click({ modifiers: ['Control'] });
  await expect(selected(page)).toHaveCount(2);
  expect(await app.values()).toBe(A);
  await app.cell(1, 6).click({ modifiers: ['Control'] });
  await expect(app.cell(1, 3)).toBeFocused();
  await app.type(1, 4, '6');
  await app.cell(1, 4).click();
  await app.keys('Shift+ArrowLeft');
  await expectRow(app, '19.68....');
  await app.cell(1, 7).click();
  await app.keys('Shift+Digit2');
  await app.expectCell(1, 7, 'blank, notes 2');
  await app.cell(1, 3).click({ clickCount: 3 });
  await app.cell(1, 6).click({ modifiers: ['Control'] });
  await expectRow(app, '19368....');
});

test('Undo brings back the digit of a click, whatever took it away', async ({ app, page }) => {
  await page.clock.setFixedTime(Date.now());
  await app.toggle('AutoScan');
  const ways = [
    () => app.keys('Shift+ArrowLeft'),
    () => app.cell(1, 3).click({ modifiers: ['Control'] }),
    () => app.keys('Shift+Digit6'),
    () => app.keys('m', 'Shift+Digit1', 'm'),
    () => app.keys('Backspace'),
    () => app.cell(1, 4).click({ button: 'right' }),
  ];
  for (const [index, takeAway] of ways.entries()) {
    await app.cell(1, 4).click();
    await takeAway();
    await expectRow(app, '19..8....');
    // The strike and the colour are steps of their own.
    if (index === 2 || index === 3) await app.keys('Control+z');
    await app.keys('Control+z');
    await expectRow(app, '19.58....');
    await app.keys('Control+z', 'Escape');
  }
});

test('a click after a pause is a step of its own', async ({ app, page }) => {
  await page.clock.setFixedTime(Date.now());
  await app.cell(1, 3).click({ clickCount: 3 });
  await page.clock.setFixedTime(Date.now() + 5000);
  await app.cell(1, 3).click();
  await expectRow(app, '194.8....');
  await app.keys('Control+z');
  await expectRow(app, '193.8....');
});

test('a bare click, as a screen reader sends, works on cells and keys straight after a real one', async ({ app }) => {
  await app.cell(1, 4).click();
  await app.button('6').dispatchEvent('click');
  await app.cell(1, 3).dispatchEvent('click');
  await app.button('3').press('Enter');
  await expectRow(app, '19368....');
});

test('a digit that a peer hides cannot be struck, and a strike is drawn', async ({ app }) => {
  await app.toggle('AutoScan');
  await app.type(1, 4, '6');
  await app.type(1, 3, 'Shift+Digit6');
  await expect(app.said).toHaveText('6 is not a candidate: a peer holds it.');
  await app.keys('Shift+Digit2');
  await app.type(1, 4, 'Backspace');
  await app.expectCell(1, 3, 'blank, candidates 3 5 6');
  await expect(app.cell(1, 3).locator('.struck')).toHaveAttribute('data-digit', '2');
  await expect(app.cell(1, 3).locator('.struck')).toBeVisible();
});

test('a note that a peer hides is drawn while its cell is selected', async ({ app }) => {
  await app.type(1, 3, 'Shift+Digit9');
  await expect(app.said).toHaveText('Note 9 added, hidden while a peer holds it.');
  await expect(app.cell(1, 3).locator('[data-digit="9"]')).toBeVisible();
  await app.keys('ArrowRight');
  await expect(app.cell(1, 3).locator('[data-digit="9"]')).toHaveCount(0);
});

test('a keypad digit with no cell goes in the next one, and changes no mode', async ({ app }) => {
  await app.button('3').click();
  await expect(app.button('3')).toHaveAttribute('aria-pressed', 'true');
  await expect(app.said).toHaveText('3 picked. Choose a cell.');
  await app.cell(1, 3).click();
  await app.cell(1, 4).click();
  await app.button('6').click();
  await expectRow(app, '19368....');
});

test('the number pad makes notes on every system, and shortcuts work on a Russian layout', async ({ app }) => {
  const press = (init) =>
    app.cell(1, 3).evaluate((cell, all) => cell.dispatchEvent(new KeyboardEvent('keydown', all)), {
      bubbles: true,
      ...init,
    });
  await app.cell(1, 3).focus();
  await press({ key: '6', code: 'Numpad6', shiftKey: true });
  await press({ key: 'ArrowDown', code: 'Numpad2', modifierNumLock: true });
  await app.expectCell(1, 3, 'blank, notes 2 6');
  await press({ key: 'я', code: 'KeyZ', ctrlKey: true });
  await app.expectCell(1, 3, 'blank, notes 6');
  // On a German layout, Z and Y have changed places.
  await press({ key: 'y', code: 'KeyZ', ctrlKey: true });
  await app.expectCell(1, 3, 'blank, notes 2 6');
  await press({ key: 'ArrowRight', code: 'Numpad6' });
  await expect(app.cell(1, 4)).toBeFocused();
});

test('Enter and Space go to the game after a click on a button, and press one reached by keyboard', async ({
  app,
  page,
}) => {
  await app.type(1, 3, '2');
  await app.button('Undo').click();
  await app.keys('Space', 'Enter', 'Space');
  await app.expectCell(1, 3, '3');
  await app.button('Redo').click({ force: true });
  await app.keys('Shift+Tab');
  await expect(app.button('Undo')).toBeFocused();
  await app.keys('Enter');
  await app.expectCell(1, 3, 'blank');

  await page.goto('#/mastermind');
  await page.getByRole('switch', { name: 'AutoScan' }).waitFor();
  await app.keys('0', '1', '2', '3');
  await app.toggle('AutoScan');
  await app.keys('Enter');
  await expect(app.said).toContainText('Round 1, 0 1 2 3');
  await expect(page.getByRole('switch', { name: 'AutoScan' })).toBeChecked();
});

test('typing reaches the framed cell after Escape, a pause and an applied hint', async ({ app, page }) => {
  await app.type(1, 3, 'h');
  await page.getByRole('region', { name: 'Hint' }).waitFor();
  await app.keys('Escape', '2');
  await app.expectCell(1, 3, '2');
  await app.keys('Escape', '3');
  await app.expectCell(1, 3, '3');
  await app.keys('p');
  await expect(page.getByRole('grid')).toBeHidden();
  await app.keys('p');
  await expect(app.cell(1, 3)).toBeFocused();
  await app.keys('Backspace', 'h');
  await expect(app.said).toHaveText(/^Look/);
  await app.keys('h');
  await app.button('Apply').click();
  await expect(app.cell(1, 3)).toBeFocused();
});

test('the candidates after a click or a key are asked for while the cell is pressed', async ({ app, page }) => {
  await app.open();
  await app.toggle('AutoScan');
  await app.expectCell(1, 6, 'blank, candidates 5 6 7');
  // The worker answers once more, and then never.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (...message) {
      if (!message[0].path?.[0]?.startsWith('scan')) return post.apply(this, message);
      if (window.hasAnswered) return;
      this.addEventListener('message', ({ data }) => (window.hasAnswered ||= data.id === message[0].id));
      post.apply(this, message);
    };
  });
  await app.cell(1, 4).hover();
  await page.mouse.down();
  await page.waitForFunction(() => window.hasAnswered);
  await app.expectCell(1, 6, 'blank, candidates 5 6 7');
  await page.mouse.up();
  await app.expectCell(1, 4, '5');
  await app.expectCell(1, 6, 'blank, candidates 6 7');
  await page.keyboard.press('6');
  await app.expectCell(1, 6, 'blank, candidates 5 7');
});
