import { readFileSync } from 'node:fs';
import { A, B, expect, test } from './app.ts';

/** Presses a button, and gives the name and the bytes of the file that it downloads. */
async function downloaded(app, name) {
  const [file] = await Promise.all([app.page.waitForEvent('download'), app.button(name).click()]);
  return [file.suggestedFilename(), readFileSync(await file.path(), 'latin1')];
}

const pagesOf = (pdf) => pdf.match(/\/Type \/Page\n/g).length;

test('a teacher chooses a kind, levels and a count, sees a page, and downloads the PDF', async ({ app, page }) => {
  await page.goto('#/print');
  await page.getByRole('radio', { name: '6', exact: true }).first().check();
  await page.getByRole('checkbox', { name: 'Medium' }).check();
  await page.getByLabel('Puzzles at each level').fill('5');
  await page.getByLabel('Title').fill('Класс 4/B 数');
  const booklet = page.getByRole('region', { name: 'Booklet' });
  await expect(booklet).toContainText(/10 puzzles on 5 pages.*The font lacks 数/);
  await app.button('Next page').click();
  await expect(booklet.getByRole('img', { name: /^Page 2/ }).locator('path')).not.toHaveCount(0);
  const [name, pdf] = await downloaded(app, 'Download the PDF');
  expect([name, pagesOf(pdf), pdf.match(/FontFile2/g).length]).toEqual(['Класс 4 B 数.pdf', 5, 2]);
  await page.reload();
  await expect(booklet).toContainText('10 puzzles on 5 pages');
});

test('one booklet has several parts, and says when a page must hold fewer', async ({ app, page }) => {
  await page.goto('#/print');
  const size = (name) => page.getByRole('radio', { name, exact: true });
  await size('4').first().check();
  await page.getByLabel('Puzzles', { exact: true }).fill('12');
  await app.button('Add another part').click();
  await size('6').first().check();
  await page.reload();
  await expect(page.getByRole('list', { name: 'Parts' })).toContainText(/12 puzzles: 4×4, easy.*12 puzzles: 6×6, easy/);
  const booklet = page.getByRole('region', { name: 'Booklet' });
  await expect(booklet).toContainText('24 puzzles on 8 pages');
  expect(pagesOf((await downloaded(app, 'Download the PDF'))[1])).toBe(8);
  await app.button('Remove part 2').click();
  await expect(size('4').first()).toBeChecked();
  await size('A5').check();
  await size('6').last().check();
  await app.toggle('Large print');
  await expect(booklet).toContainText(/12 puzzles on.*6 puzzles on a page would be too small for large print/);
});

test('a collection is printed, less what could not be read, and each puzzle keeps its number', async ({
  app,
  page,
}) => {
  await page.goto('#/collections');
  const buffer = Buffer.from([A, A.slice(1), `..${A.slice(2)}`, B, A].join('\n'));
  await page.getByLabel('Open a file').setInputFiles({ name: 'week.txt', mimeType: 'text/plain', buffer });
  await page.getByRole('main').getByRole('link', { name: 'Print' }).click();
  await page.getByLabel('To number').fill('3');
  await expect(page.getByRole('region', { name: 'Booklet' })).toContainText(
    /2 puzzles on 2 pages.*No single solution was found for 1 puzzle/,
  );
  expect(pagesOf((await downloaded(app, 'Download the PDF'))[1])).toBe(2);
  await page.getByLabel('To number').fill('5');
  await expect(page.getByText('Puzzles 1 and 5 have the same solution.')).toBeVisible();
});

test('Share gives the puzzle as two kinds of picture, with the progress if it is asked for', async ({ app }) => {
  await app.open();
  await app.type(1, 3, '3');
  await app.more(/^Share/);
  expect(await downloaded(app, 'PNG picture')).toEqual(['sudoku.png', expect.stringMatching(/^.PNG/)]);
  const [, givens] = await downloaded(app, 'SVG picture');
  await app.toggle('With my progress');
  const [, progress] = await downloaded(app, 'SVG picture');
  expect(progress.split('<path').length - givens.split('<path').length).toBe(1);
});
