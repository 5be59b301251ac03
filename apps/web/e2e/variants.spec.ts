import { boxedVariant, makeSetup } from '@deduce/core/sudoku';
import { A, expect, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { cutOff, SIZES, smallKeys } from './screens.ts';
import { savedRows } from './storage.ts';

/** Its solution is 1234, 3412, 2143, 4321. */
const KILLER = 'sudoku4/cage:r1c1r1c2:3/givens:0000-0012-0143-0321';

/** A 16x16 of shifted rows, with every third cell blank. */
const LARGE = makeSetup({
  variant: boxedVariant(16),
  givens: Uint8Array.from({ length: 256 }, (_, cell) =>
    cell % 3 === 0 ? 0 : (((cell >> 4) * 4 + (cell >> 6) + cell) % 16) + 1,
  ),
});

const ruleLine = (page) => page.locator('.rule-line');

async function paste(app, text) {
  await app.open();
  await app.menu('Open…');
  await app.page.getByLabel('Puzzle text').fill(text);
  await app.button('Open the text').click();
}

test('a small killer is won by names and keys, and is saved and counted as its kind', async ({ app, page }) => {
  await page.goto(`#/sudoku?v=${KILLER}`);
  await expect(ruleLine(page)).toContainText('No digit repeats in a cage');
  await app.type(1, 1, '4');
  await expect(app.said).toHaveText('4 in row 1, column 1, breaks the cage of 3. 7 blank, 1 invalid.');
  await expect(app.cell(1, 1)).toHaveAttribute('aria-invalid', 'true');
  await app.keys('Space', '5');
  await expect(app.said).toHaveText('The digits go up to 4.');
  await app.keys('u');
  await expect(app.said).toHaveText('Cage of 3: r1c1 blank, r1c2 blank. Combinations: 1 2.');
  await expect(ruleLine(page)).toHaveText('Cage of 3: 12');
  await app.toggle('AutoScan');
  await app.type(1, 2, '2');
  await page.reload();
  await app.expectCell(1, 1, 'blank, candidates 1, cage of 3');
  await app.type(1, 1, ...'1dd3d4s', 'Home', ...'3d4as2s4');
  await expect(page.getByRole('heading', { name: 'You won' })).toBeVisible();
  await page.goto('#/games');
  await expect(savedRows(page)).toHaveText([/^4×4 killer.* Won/]);
  await expect(page.getByRole('table', { name: 'Sudoku statistics' })).toContainText(/4×4 killer, \w+1/);
});

test('a 9x9 keeps its rule in a hint, the search for a mistake, a link and a printout', async ({ app, page }) => {
  // In A, r1c3 is 3 and r1c4 is 6. Under classic rules this is the same puzzle, with a solution.
  const setup = `sudoku9/cage:r1c3r1c4:10/givens:${A.replaceAll('.', '0').match(/.{9}/g).join('-')}`;
  await page.goto(`#/sudoku?v=${setup}`);
  await app.button('Play it anyway').click();
  await app.keys('h');
  await expect(app.hint).toContainText('These givens have no solution.');
  await app.keys('Escape');
  await app.more(/^Where did I go wrong/);
  await expect(page.getByRole('region', { name: /^Where/ })).toContainText('It is not your doing');
  await app.keys('Escape');
  await app.more(/^Share/);
  expect(await page.getByRole('textbox', { name: 'Link' }).inputValue()).toContain(`#/sudoku?v=${setup}`);
  await page.evaluate(() => void (window.print = () => {}));
  await app.button('Print').click();
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.paper .label')).toBeVisible();
  const rule = page.getByRole('listitem').filter({ hasText: 'in a cage' });
  await expect(rule).toBeVisible();
  const [words, board] = await Promise.all([rule, page.locator('.paper')].map((each) => each.boundingBox()));
  expect(words.y).toBeGreaterThan(board.y + board.height);
});

test('New game deals combined kinds, greys what it cannot deal, and hints go on there', async ({ app, page }) => {
  await app.open();
  await app.menu();
  await page.getByRole('radio', { name: '16' }).check();
  await page.getByRole('radio', { name: 'Killer' }).check();
  await expect(page.getByRole('radio', { name: '16' })).toBeDisabled();
  await app.button('Combine several').click();
  await page.getByRole('checkbox', { name: 'Jigsaw' }).check();
  await page.getByRole('radio', { name: '6', exact: true }).check();
  await expect(page.getByRole('radio', { name: 'Diabolical' })).toBeDisabled();
  await page.getByRole('radio', { name: 'Easy' }).check();
  await app.button('Play').click();
  await expect(app.title).toHaveText('6×6 jigsaw killer, easy');
  await expect(app.cell(6, 6)).toHaveAccessibleName(/, region \d, cage of \d+$/);
  await app.cell(3, 3).focus();
  await expectAccessible(page);
  await app.button('Hint').click();
  await app.button('Apply').click();
  await expect(app.said).toContainText(/^Hint applied\. \d in row .* 0 invalid/);
});

test('New game keeps lines and dots behind More, deals a pair of them, and offers it again', async ({ app, page }) => {
  const box = (name) => page.getByRole('checkbox', { name });
  await app.open();
  await app.menu();
  await expect(page.getByRole('radio', { name: 'Thermo' })).toBeHidden();
  await page.getByRole('radio', { name: 'More' }).check();
  await app.button('Combine several').click();
  await box('Thermo').click();
  await expect(box('Thermo')).toBeChecked();
  await box('Kropki').check();
  await expect(box('Arrow')).toBeDisabled();
  await expect(page.getByRole('radio', { name: '16' })).toBeDisabled();
  await page.getByRole('radio', { name: '6', exact: true }).check();
  await page.getByRole('radio', { name: 'Medium' }).check();
  await app.button('Play').click();
  await expect(app.title).toHaveText('6×6 thermometer kropki, medium');
  await app.menu();
  await expect(box('Kropki')).toBeChecked();
});

test('a setter’s words stay text, outside clues lie outside, and unread rules are not a fault', async ({
  app,
  page,
}) => {
  const grid = Array.from({ length: 6 }, () => Array.from({ length: 6 }, () => ({})));
  const words = { title: '<b>Toast</b>', author: 'A & B', ruleset: 'Circles are <i>odd</i>.' };
  const marks = { sandwichsum: [{ cell: 'R0C2', value: '9' }], circle: [{ cells: ['R1C1'] }] };
  await paste(app, JSON.stringify({ size: 6, grid, ...words, ...marks }));
  await expect(app.title).toHaveText(words.title);
  await expect(page.getByRole('region', { name: 'The setter has more rules' })).toBeVisible();
  await app.button('Play').click();
  const [clue, first, field] = await Promise.all(
    [page.locator('.label'), app.cell(1, 2), page.locator('.field')].map((each) => each.boundingBox()),
  );
  expect(clue.y + clue.height).toBeLessThan(first.y);
  expect(clue.y).toBeGreaterThan(field.y);
  await expect(ruleLine(page)).toHaveText('AutoScan follows only the usual rules, plus sandwich.');
  await ruleLine(page).click();
  await expect(page.getByRole('dialog')).toContainText(`${words.title} by ${words.author}${words.ruleset}`);
});

test('notes and AutoScan’s digits keep clear of a cell’s given candidates', async ({ app, page }) => {
  await page.goto('#/sudoku?v=sudoku4/candidates:r1c1:14/givens:0230-3012-0143-0321');
  await expect(app.title).toContainText('4×4 sukaku');
  await app.type(1, 1, 'Shift+Digit4');
  const [note, given] = await Promise.all(
    ['.small.notes', '.label rect'].map((each) => page.locator(each).boundingBox()),
  );
  expect(note.y + note.height).toBeLessThanOrEqual(given.y);
});

test('a cage on a 16x16 has dashes as strong as a 9x9’s', async ({ page }) => {
  await page.goto(`#/sudoku?v=${LARGE.replace('/givens', '/cage:r1c1r1c2/givens')}`);
  expect(Number(await page.locator('.dashed').getAttribute('stroke-width'))).toBeCloseTo((0.02 * 16) / 9, 2);
});

test('a numbered dot keeps its colour in the dark', async ({ page }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(
    '#/sudoku?v=sudoku4/white-dot:r1c1r2c1:2/black-dot:r1c1r1c2:3/xv:r3c1r3c2:V/givens:0000-0000-0000-0000',
  );
  const label = (text) => page.locator('.label', { hasText: text });
  await expect(label('2')).toHaveCSS('fill', 'rgb(16, 19, 26)');
  await expect(label('3')).toHaveCSS('fill', 'rgb(255, 255, 255)');
  await expect(label('2').locator('rect')).toHaveCSS('fill', 'rgba(0, 0, 0, 0)');
  await expect(label('V').locator('rect')).not.toHaveCSS('fill', 'rgba(0, 0, 0, 0)');
});

test.describe(() => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test('a smaller game can be played after a tap on a cell that it lacks', async ({ app, page }) => {
    await app.open();
    for (const each of [app.cell(9, 1), app.button('New game'), page.getByRole('radio', { name: '4' })])
      await each.tap();
    await app.button('Play').tap();
    await expect(page.getByRole('gridcell')).toHaveCount(16);
    await app.cell(1, 1).tap();
    await expect(app.cell(1, 1)).toHaveAttribute('aria-selected', 'true');
  });

  test('a 16x16 has keys of a finger’s size, for digits and for colours, either way up', async ({ app, page }) => {
    await page.goto(`#/sudoku?v=${LARGE}`);
    for (const key of ['G', 'Highlight G']) {
      await app.button(key).waitFor();
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        expect([...(await smallKeys(page)), ...(await cutOff(page))], `${width}x${height}`).toEqual([]);
      }
      await app.keys('m');
    }
  });

  test('a 16x16 fits a phone, takes letters, and zooms to cells of a finger’s size', async ({ app, page }) => {
    await page.goto(`#/sudoku?v=${LARGE}`);
    await app.cell(1, 10).tap();
    await app.button('A').tap();
    await app.expectCell(1, 10, 'A');
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
    await app.button('Zoom').tap();
    expect((await app.cell(1, 10).boundingBox()).width).toBeGreaterThan(36);
    await expect(app.cell(16, 16)).not.toBeInViewport();
    await app.type(1, 13, 'Shift+D', 'v');
    await app.expectCell(1, 13, 'blank, notes D');
    await expect(app.button('D')).toHaveAttribute('data-noted');
    await expect(app.said).toContainText('column 13: blank, 1, 5, blank, E');
    await app.keys('End', ...'k'.repeat(15), 'c');
    await app.expectCell(16, 16, 'C');
    await expect(app.cell(16, 16)).toBeInViewport({ ratio: 0.9 });
    await page.evaluate((link) => (location.hash = link), `#/sudoku?v=${KILLER}`);
    await app.cell(1, 1).tap();
    await app.button('1').tap();
    await app.expectCell(1, 1, '1, cage of 3');
  });
});
