import { gridOf } from '@deduce/core/sudoku';
import { count as countSolutions } from '@deduce/engine/sudoku';
import { A, appOf, B, expect, SOLVED, test } from './app.ts';

const grid = (start) => start.padEnd(81, '.');
const expectDraft = (app, start) => expect.poll(app.values).toBe(grid(start));

async function edit(app) {
  await app.page.goto('#/sudoku/edit');
  await expect(app.cell(1, 1)).toBeFocused();
}

test('typing moves on as in a text, by keys and by keypad', async ({ app, page }) => {
  await edit(app);
  await page.keyboard.type('530070000');
  await expect(app.cell(2, 1)).toBeFocused();
  await page.keyboard.type('6. 14');
  await app.keys('Backspace', '8', 'Control+z');
  for (const key of ['9', 'Leave blank', '2']) await app.button(key).click();
  await expectDraft(app, '53..7....6..19.2');
});

test('a paste is a whole puzzle in any format, or a part from the cursor on', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const copy = (text) => page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await edit(app);
  await copy('530070000\n');
  await app.keys('Control+v', '6');
  await expectDraft(app, '53..7....6');
  await copy(`puzzle,level\n${B},hard`);
  await app.button('Paste').click();
  await expectDraft(app, B);
  await copy(`${A}1`);
  await app.keys('Control+v');
  await expect(page.getByRole('alert')).toContainText(/not pasted: .*82 cells/);
  await app.keys('Control+z');
  await expectDraft(app, '53..7....6');
});

test('the draft keeps its undo history, and two tabs build on each other', async ({ app, page, context }) => {
  const other = appOf(await context.newPage());
  await edit(app);
  await edit(other);
  await app.keys('1', '2');
  await expectDraft(other, '12');
  await other.type(1, 3, '3');
  await expectDraft(app, '123');
  await page.reload();
  await app.button('Undo').click();
  await app.button('Undo').click();
  await expectDraft(app, '1');
});

test('a draft of save format 1 opens, and a backup carries it', async ({ app, page, friend }) => {
  await page.addInitScript((puzzle) => localStorage.setItem('deduce:draft', JSON.stringify({ version: 1, puzzle })), A);
  await edit(app);
  await expectDraft(app, A);
  await app.keys('2');
  await page.goto('#/games');
  const [download] = await Promise.all([page.waitForEvent('download'), app.button(/^Export/).click()]);
  await friend.page.goto('#/games');
  await friend.page.getByLabel(/^Import/).setInputFiles(await download.path());
  await expect(friend.page.getByText(/^Imported/).first()).toBeVisible();
  await edit(friend);
  await expectDraft(friend, `2${A.slice(1)}`);
  await friend.keys('Control+z');
  await expectDraft(friend, A);
});

test('the editor gives its verdict as you type, and its puzzle can be played', async ({ app, page }) => {
  const verdict = (name) => page.getByRole('region', { name });
  await app.open();
  await edit(app);
  await app.button('Rules').click();
  await app.button(/^From game/).click();
  await expect(verdict('One solution')).toContainText('Every clue is needed');
  await expect(page.getByText(/^25 clues · \w+, rated \d\.\d/)).toBeVisible();
  await app.type(1, 3, '1');
  await expect(verdict('Givens clash')).toContainText('r1c1, r1c3');
  await app.keys('ArrowLeft', '2');
  await expect(verdict('No solution')).toBeVisible();
  await app.keys('Backspace', 'Home', 'Delete');
  await expect(verdict(/^[\d,]+ solutions|^Over/)).toContainText('missing, or wrong');
  await app.keys('1', '9', '3');
  await expect(verdict('One solution')).toContainText(/could go: .*r1c3/);
  await app.button('Play it').click();
  await expect(app.score).toHaveText('55 blank, 0 invalid');
  await app.expectCell(1, 3, '3, given');
});

test('an opened puzzle names the clues that may be wrong, and the editor mends it', async ({ app, page }) => {
  await app.open('13..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79');
  const card = page.getByRole('region', { name: 'No solution' });
  for (const name of ['r1c1', 'r2c4', 'r3c8', 'r5c9', 'r9c8']) await expect(card).toContainText(name);
  await expect(app.cell(1, 1)).toHaveCSS('box-shadow', /^rgb\(255, 157, 157\)/);
  await page.getByRole('link', { name: 'Edit it' }).click();
  await app.button('Show').click();
  await app.button('Change r1c1 to 5').click();
  await expect(app.title).toHaveText('One solution');
  await app.expectCell(1, 1, '5, given');
});

test('several solutions are counted, with their digits and a clue that leaves one', async ({ app, page }) => {
  await app.open(SOLVED.replace(/[12]/g, '.'));
  await page.getByRole('link', { name: 'Edit it' }).click();
  await expect(app.title).toHaveText(/^\d+ solutions$/);
  const count = Number.parseInt(await app.title.textContent());
  expect(count).toBe(countSolutions(gridOf(SOLVED.replace(/[12]/g, '.')), 100));
  await app.button('Show').click();
  await app.expectCell(1, 1, 'blank, candidates 1 2');
  await app.button('Add 2 in r1c1').click();
  await expect(app.title).toHaveText('One solution');
});

test('where no one clue leaves one solution, several are offered as one step', async ({ app, page }) => {
  const draft = '53..7....6..195............8...6...34..8.3..17...2...6.6....28....419..5....8..79';
  await app.open(draft);
  await page.getByRole('link', { name: 'Edit it' }).click();
  await expect(page.getByRole('region', { name: '64 solutions' })).toContainText(/Add \d clues to leave one/);
  await app.button('Show').click();
  await app.button(/^Add \d clues/).click();
  await expect(app.title).toHaveText('One solution');
  await app.button('Undo').click();
  await expectDraft(app, draft);
});
