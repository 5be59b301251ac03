import AxeBuilder from '@axe-core/playwright';
import { A, B, expect, SOLVED, test } from './app.ts';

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

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds nothing on any page, ${colorScheme}`, async ({ app, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    const expectClean = async (ready) => {
      await ready.first().waitFor();
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    };
    const dialog = page.getByRole('dialog');
    await app.open();
    await app.toggle('AutoScan');
    await app.type(1, 3, '1', 'h');
    await expectClean(page.getByRole('region', { name: 'A mistake' }));
    for (const open of [
      () => app.menu(),
      () => app.button('More').click(),
      () => app.more(/^Share/),
      () => app.keys('?'),
    ]) {
      await open();
      await expectClean(dialog);
      await app.keys('Escape');
    }
    await app.menu();
    await page.getByRole('textbox').fill(`${A}\n${B.slice(1)}`);
    await app.button('Open the text').click();
    await expectClean(app.button(/^Puzzle 1/));
    await app.keys('Escape');
    for (const [path, text] of [
      ['sudoku/edit', 'Several solutions'],
      ['learn?t=aic', 'In this example'],
      ['games', 'Backup'],
      ['bench', 'Benchmark'],
      ['nowhere', 'No such page'],
    ]) {
      await page.goto(`#/${path}`);
      await expectClean(page.getByRole('heading', { name: text }));
    }
    await page.goto('#/mastermind');
    for (const name of ['AutoScan', 'Coloured pegs']) await app.toggle(name);
    await app.keys(...'0000', 'Enter', ...'0000');
    await expectClean(page.getByText(/codes left/));
    for (let round = 0; round < 9; round++) await app.keys(...'0000', 'Enter');
    await expectClean(page.getByRole('table'));
    await app.button(/^New game/).click();
    await expectClean(dialog);
    await app.toggle('Break my code');
    await app.button(/^Classic/).click();
    await expectClean(page.getByText(/codes left/));
  });

  test(`text has a contrast of 4.5 to 1 on every cell colour, ${colorScheme}`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.open();
    const luminance = async (name) => {
      const hex = await page.evaluate((each) => getComputedStyle(document.body).getPropertyValue(`--${each}`), name);
      const channels = (hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex)
        .match(/\w\w/g)
        .map((pair) => Number.parseInt(pair, 16) / 255);
      return channels.reduce(
        (sum, value, index) =>
          sum + [0.2126, 0.7152, 0.0722][index] * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4),
        0.05,
      );
    };
    for (const ink of ['candidate', 'accent']) {
      for (const paper of ['surface', 'near', 'same', 'house', 'pattern', 'red', 'orange', 'green', 'teal', 'purple']) {
        const pair = [await luminance(ink), await luminance(paper)];
        expect(Math.max(...pair) / Math.min(...pair), `${ink} on ${paper}`).toBeGreaterThanOrEqual(4.5);
      }
    }
  });
}

for (const [width, height] of [
  [375, 667],
  [667, 375],
  [1280, 720],
]) {
  test.describe(`at ${width}x${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true });

    test('both games fit without scrolling, and are played by touch', async ({ app, page }) => {
      const expectFit = async () => {
        expect(
          await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
        ).toEqual([width, height]);
        const key = await app.button('5').boundingBox();
        expect(Math.min(key.width, key.height)).toBeGreaterThanOrEqual(44);
      };
      await app.open();
      await app.menu('Examples', 'Diabolical');
      await expectFit();
      await app.open(B);
      await app.cell(1, 1).tap();
      await app.expectCell(1, 1, '1');
      await app.button('5').tap();
      await app.expectCell(1, 1, '5');
      await page.getByRole('link', { name: 'Mastermind' }).tap();
      for (const name of [...'0123', 'Guess']) await app.button(name).tap();
      await expect(app.said).toContainText('Round 1, 0 1 2 3');
      await expectFit();
    });
  });
}
