import { boxedVariant, makeSetup } from '@deduce/core/sudoku';
import { expect, test } from './app.ts';
import { expectAccessible } from './axe.ts';

const KILLER = '#/sudoku?v=sudoku4/cage:r1c1r1c2:3/cage:r1c3r2c3:5/cage:r3c1r4c1:6/givens:0000-0000-0000-0321';

test.use({ viewport: { width: 360, height: 640 } });

test('corner marks stand beside filled-in notes, and are saved, shared and undone', async ({ app, page }) => {
  await app.open();
  for (const name of ['Notes', 'Fill', 'Corner']) await app.button(name).click();
  await app.type(1, 3, '3', '5', 'Shift+N', '6');
  await expectAccessible(page);
  await page.reload();
  await app.expectCell(1, 3, 'blank, notes 2 3 5, corner marks 3 5');
  await app.more(/^Share/);
  await app.toggle(/^With my progress/);
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(/&corners=1335$/);
  await app.keys('Escape');
  for (let step = 0; step < 4; step++) await app.button('Undo').click();
  await expect(page.getByRole('gridcell', { name: /notes|marks/ })).toHaveCount(0);
});

test('the next game starts with Notes off', async ({ app }) => {
  await app.open();
  await app.button('Notes').click();
  await app.menu('Examples', 'Hard');
  await expect(app.button('Notes')).toHaveAttribute('aria-pressed', 'false');
});

test('in a killer, a sum hides no note, a selection has a sum, and combinations are crossed off', async ({
  app,
  page,
}) => {
  const line = page.locator('.rule-line');
  await page.goto(KILLER);
  await app.type(1, 1, 'Shift+Digit3', ...Array(3).fill('Shift+ArrowRight'));
  await app.expectCell(1, 1, 'blank, notes 3, cage of 3');
  await expect(line).toHaveText('Sum: 3 + 2 blanks');
  await app.cell(2, 3).click();
  await line.click();
  await app.button('Cross off 1 4').click();
  await expectAccessible(page);
  await page.reload();
  await app.cell(1, 3).click();
  await expect(line.locator('s')).toHaveText('14');
  await app.button('Undo').click();
  await expect(line.locator('s')).toHaveCount(0);
});

test('a selection has its sum under plain rules too, with or without a line above the keypad', async ({
  app,
  page,
}) => {
  await app.open();
  await app.type(1, 1, 'Shift+ArrowRight', 'Shift+ArrowRight');
  await expect(page.getByText('Sum: 10 + 1 blank')).toBeVisible();
  await app.button('Notes').click();
  await expect(page.getByText('Sum: 10 + 1 blank')).toBeVisible();
  await page.goto(`#/sudoku?v=sudoku16/givens:${'1G'.padEnd(256, '0').match(/.{16}/g).join('-')}`);
  await app.cell(16, 16).waitFor();
  await app.type(1, 1, 'Shift+ArrowRight');
  await expect(app.score).toHaveText('Sum: 17');
  await app.keys('Escape');
  await expect(app.score).toHaveText('254 blank, 0 invalid');
});

for (const size of [9, 16]) {
  const rules = size === 9 ? [{ type: 'cage', cells: [0, 1], sum: 10 }] : [];
  test(`every note of a ${size}x${size} keeps clear of the cell's lines and of a cage's sum`, async ({ app, page }) => {
    const setup = makeSetup({ variant: { ...boxedVariant(size), rules }, givens: new Uint8Array(size * size) });
    const all = `11${'123456789ABCDEFG'.slice(0, size)}`;
    const clipped = (cell) => {
      const box = cell.getBoundingClientRect();
      const top = Math.max(box.top + 1, document.querySelector('.label rect')?.getBoundingClientRect().bottom ?? 0);
      return [...cell.querySelectorAll('.small')]
        .map((note) => note.getBoundingClientRect())
        .filter(
          (note) =>
            note.top < top || note.bottom > box.bottom - 1 || note.left < box.left + 1 || note.right > box.right - 1,
        );
    };
    for (const corners of ['', `&corners=${all}`]) {
      await page.goto(`#/sudoku?v=${setup}&notes=${all}${corners}`);
      await expect(page.locator('.small')).toHaveCount(corners ? 2 * size : size);
      await expect(page.locator('.label')).toHaveCount(rules.length);
      expect(await app.cell(1, 1).evaluate(clipped)).toEqual([]);
    }
  });
}
