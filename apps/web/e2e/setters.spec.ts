import { readFileSync } from 'node:fs';
import { expect, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { exportBackup, importBackup } from './storage.ts';

const SOLUTION = '1234341221434321';

/** The top row is lit, and a cage runs from it into the fog. `buried` are marks in the two bottom rows. */
const fogged = (buried, rows) =>
  `sudoku4/title:Mist/prose:Usual%20rules/unread:circles/drawings:${buried.drawing}/fog:lit.r1c1r1c2r1c3r1c4/solution:${SOLUTION}/${buried.rules}/cage:r1c1r1c2:3/cage:r1c4r2c4:6/givens:0000-0000-${rows}`;
const FOGGED = fogged({ drawing: 'circle_a0.5x3.5_w0.8_h0.8_f88ccff', rules: 'cage:r2c1r2c2:7' }, '0100-0021');
const TWIN = fogged({ drawing: 'text_a2.5x2.5_h0.5_tQ', rules: 'thermometer:r3c2r3c1/even:r4c1' }, '2003-0300');

async function open(app, setup, page = 'sudoku') {
  await app.page.goto(`#/${page}?v=${setup}`);
  await expect(app.page.locator('.field [data-ink="fog"]').first()).toBeVisible();
}

async function downloaded(app, name) {
  const [download] = await Promise.all([app.page.waitForEvent('download'), app.button(name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

/** All that a player is shown and told while using every aid. */
async function tour(app, setup) {
  const { page } = app;
  const shown = [];
  const note = async (part = page.locator('.field')) => shown.push(await part.innerHTML(), await part.ariaSnapshot());
  await open(app, setup);
  await app.toggle('AutoScan');
  await expect(app.cell(4, 4)).toHaveAccessibleName(/candidates 1 2 3 4, in fog$/);
  await note();
  await app.toggle('AutoScan');
  await app.more(/^Fill/);
  await app.type(2, 1, 'Shift+ArrowRight', 'Shift+ArrowDown', 'u');
  await expect(app.said).toContainText('in fog');
  await note();
  await note(page.locator('.rule-line'));
  await app.keys('h');
  await expect(app.hint).toContainText('The technique');
  await note(app.hint);
  await app.keys('Escape');
  await app.more(/^Share/);
  shown.push(await page.getByRole('dialog').getByRole('textbox').last().inputValue());
  shown.push(await downloaded(app, 'SVG picture'));
  await page.goto('#/analyse');
  await expect(page.locator('.standing')).toContainText(/of \d+$/);
  await note();
  return [...shown, new URL(page.url()).hash];
}

test('two puzzles that differ only under the fog look and sound alike, whatever the aid', async ({ app, friend }) => {
  expect(await tour(app, FOGGED)).toEqual(await tour(friend, TWIN));
});

test('fog lifts and comes back, and the game survives a reload, a link and a backup', async ({ app, page, friend }) => {
  await open(app, FOGGED);
  await app.cell(1, 1).click();
  await page.locator('.rule-line').click();
  await app.button('Cross off 1 2').click();
  await app.type(1, 1, '2');
  await app.expectCell(2, 1, 'blank, in fog');
  await app.keys('1');
  await expect(app.said).toContainText('The fog lifts from 2 cells.');
  await expect(app.button('Cross off 1 2')).toHaveAttribute('aria-pressed', 'true');
  await app.type(3, 1, '2');
  await expect(app.said).toContainText('2 in row 3, column 1.');
  const expectLit = async (each) => {
    await each.expectCell(3, 2, '1, given');
    await each.expectCell(4, 1, 'blank, blue circle');
    await each.expectCell(4, 4, 'blank, in fog');
  };
  await expectLit(app);
  await expectAccessible(page);
  await app.button('Undo').click();
  await app.expectCell(3, 2, 'blank, in fog');
  await app.button('Redo').click();
  await page.reload();
  await expectLit(app);

  await app.more(/^Share/);
  await app.toggle('With my progress');
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error('refused'))));
  await app.button('Copy the link').click();
  await expect(page.getByRole('alert')).toContainText('refused');
  await friend.page.goto(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await expectLit(friend);

  const backup = JSON.stringify(await exportBackup(app));
  await friend.type(4, 4, '3');
  await friend.page.goto('#/games');
  await importBackup(friend.page, backup);
  await expect(friend.said).toContainText('Imported 1 new game');
  await friend.page.getByRole('link', { name: /^Mist.* 13 blank/ }).click();
  await expectLit(friend);
});

test('the news of fog greets a new game, and not one that is under way', async ({ app, page }) => {
  const news = page.getByRole('region', { name: 'Fog of war' });
  await open(app, FOGGED);
  await app.button('Play', news).click();
  await app.type(1, 1, '1');
  // The card's code is fetched once the verdict is in.
  await Promise.all([page.waitForResponse(/FaultCard/), page.reload()]);
  await app.more(/^Help/);
  await expect(news).toHaveCount(0);
});

test('only the stated solution wins a puzzle whose rule is the setter’s own', async ({ app, page }) => {
  await page.goto(
    `#/sudoku?v=sudoku4/prose:Thermometers%20fall/solution:${SOLUTION}/thermometer:r1c4r1c3/thermometer:r2c2r2c1/thermometer:r4c1r4c2/givens:1234-3412-0103-0301`,
  );
  await expect(page.getByRole('region', { name: 'The setter has more rules' })).toContainText('judges the win');
  await expect(app.score).toHaveText('4 blank, 0 invalid');
  const fill = async (digits) => {
    for (const [at, digit] of [...digits].entries()) await app.type(3 + (at >> 1), 1 + 2 * (at % 2), digit);
  };
  await fill('4224');
  await expect(page.locator('.rule-line')).toContainText('not the setter’s solution');
  await fill('2442');
  await expect(page.getByRole('heading', { name: 'You won' })).toBeVisible();
});

test('a wide screen has the setter’s words beside the board, in Analyse too', async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  for (const where of ['sudoku', 'analyse']) {
    await open(app, FOGGED, where);
    await expect(page.locator('.setters')).toContainText('Mist Usual rules');
    const [words, board] = await Promise.all(['.setters', '.board'].map((each) => page.locator(each).boundingBox()));
    expect(words.x).toBeGreaterThanOrEqual(0);
    expect(words.x + words.width).toBeLessThan(board.x);
  }
});

test('in the dark, a black dot has a dim rim and a white one is solid, and no dot is on a note', async ({
  app,
  page,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('#/sudoku?v=sudoku4/white-dot:r1c1r2c1:2/black-dot:r2c2r2c3:2/givens:0000-0000-0000-0000');
  const dots = page.locator('.on-top .area');
  await expect(dots.first()).toHaveCSS('fill', 'rgb(255, 255, 255)');
  await expect(dots.last()).toHaveCSS('fill', 'rgb(0, 0, 0)');
  await expect(page.locator('.on-top .stroke').last()).toHaveCSS('stroke', 'rgb(122, 131, 148)');
  await app.type(2, 1, 'Shift+Digit1');
  const [dot, note] = await Promise.all(
    [dots.first(), app.cell(2, 1).locator('.small')].map((each) => each.boundingBox()),
  );
  expect(note.y).toBeGreaterThanOrEqual(dot.y + dot.height - 1);
});
