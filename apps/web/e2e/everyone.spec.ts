import { expect, SOLVED, test } from './app.ts';
import { expectAccessible } from './axe.ts';
import { asked, CHALLENGE, chooseBreaking } from './mastermind.ts';

test('a Sudoku is won with roles, names and keys only', async ({ app, page }) => {
  await app.open();
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? '');
  while (!(await focused()).startsWith('row ')) await app.keys('Tab');
  await app.keys('ArrowLeft', 'ArrowUp', 'r');
  await expect(app.said).toHaveText('row 1: 1, 9, blank, blank, 8, blank, blank, blank, blank.');
  for (let visit = 1; visit <= 81; visit++) {
    const [, row, column, value] = /row (\d), column (\d), (\w+)/.exec(await focused());
    if (value === 'blank') await app.keys(SOLVED[(row - 1) * 9 + (column - 1)]);
    await app.keys(...(visit % 9 === 0 ? ['s', 'Home'] : ['ArrowRight']));
  }
  await expect(app.said).toContainText('You won');
  await app.keys('Tab');
  expect(await focused()).not.toMatch(/^row /);
});

/** Waits for something to be drawn, and then expects axe to find nothing. */
async function expectClean(ready) {
  await ready.first().waitFor();
  await expectAccessible(ready.page());
}

test('axe finds nothing in Sudoku or on the other pages', async ({ app, page }) => {
  const dialog = page.getByRole('dialog');
  await app.open();
  await app.toggle('AutoScan');
  await app.type(1, 3, '1', 'h');
  await expectClean(page.getByText('A digit that you placed is wrong').first());
  for (const open of [
    () => app.menu(),
    () => app.menu('Open…'),
    () => app.button('More').click(),
    () => app.more(/^Share/),
    () => app.more(/^Settings/),
  ]) {
    await open();
    await expectClean(dialog);
    await app.keys('Escape');
  }
  await app.open(`.${SOLVED.slice(1)}`);
  await app.type(1, 1, '1');
  await expectClean(page.getByText('It needed'));
  for (const [path, text] of [
    ['sudoku/edit', 'Create a puzzle'],
    ['learn?t=aic', 'Example: '],
    ['learn', 'Fish'],
    ['drill?t=x-wing', 'What to look for'],
    [`analyse?p=.${SOLVED.slice(1)}`, 'Solution path'],
    ['games', 'Backup'],
    ['print', 'Print puzzles'],
    ['bench', 'Benchmark'],
    ['nowhere', 'No such page'],
  ]) {
    await page.goto(`#/${path}`);
    await expectClean(page.getByRole('heading', { name: text }));
  }
});

test('axe finds nothing in Mastermind', async ({ app, page }) => {
  const dialog = page.getByRole('dialog');
  await page.goto(CHALLENGE);
  await app.toggle('AutoScan');
  await app.keys(...'0000', 'Enter', ...'x0x', ...'0005');
  await app.keys('Space', 'h');
  await expectClean(app.hint.getByText('leaves at most'));
  await page.keyboard.type('r\n'.repeat(9));
  await expectClean(app.button('Play again'));
  await app.button('Review').click();
  await expectClean(page.getByRole('table'));
  await app.keys('Escape');
  await chooseBreaking(app, 4, 6);
  await expectClean(dialog);
  await app.button('Play').click();
  await asked(app, 1);
  await app.keys('1', '1', 'Enter');
  await expectClean(page.getByText(/codes left/));
});

for (const colorScheme of ['light', 'dark']) {
  test(`text has a contrast of 4.5 to 1 on every cell colour, ${colorScheme}`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.open();
    const luminance = async (name) => {
      const colour = await page.evaluate((each) => {
        document.body.style.color = `var(--${each})`;
        return getComputedStyle(document.body).color;
      }, name);
      return colour
        .match(/\d+/g)
        .map((channel) => channel / 255)
        .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4))
        .reduce((sum, value, index) => sum + [0.2126, 0.7152, 0.0722][index] * value, 0.05);
    };
    const expectContrast = async (inks, papers) => {
      const of = {};
      for (const name of [...inks, ...papers]) of[name] = await luminance(name);
      for (const [ink, paper] of inks.flatMap((one) => papers.map((other) => [one, other]))) {
        const pair = [of[ink], of[paper]];
        expect(Math.max(...pair) / Math.min(...pair), `${ink} on ${paper}`).toBeGreaterThanOrEqual(4.5);
      }
    };
    const papers = ['surface', 'near', 'same', 'house', 'pattern', 'red', 'orange', 'green', 'teal', 'purple'];
    const givens = ['given', 'given-near', 'given-same', 'given-house'];
    await expectContrast(['candidate', 'accent', 'bad'], papers);
    await expectContrast(['good', 'false'], ['surface']);
    await expectContrast(['on-given'], givens);
    await app.set('Light givens');
    await expectContrast(['on-given'], givens);
  });
}
