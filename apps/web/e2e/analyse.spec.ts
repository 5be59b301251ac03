import { explain, rate } from '@deduce/coach';
import { gridOf } from '@deduce/core/sudoku';
import { A, B, expect, HARDEST, SOLVED, test } from './app.ts';
import { slow } from './slow.ts';

const PATH = explain(gridOf(B)).map(({ step }) => step);
const standing = (page) => page.locator('.standing > span');
const stride = (page) => page.locator('.stride > p');

async function analyse(page, query) {
  await page.goto(`#/analyse?p=${query}`);
  await expect(standing(page)).toHaveText(/\d$/);
}

test('the path has the board and the proof of each step, by list, chart and keys, and after a reload', async ({
  app,
  page,
}) => {
  await analyse(page, B);
  await expect(app.title).toContainText(rate(gridOf(B)).rating.toFixed(1));
  const rows = page.getByRole('region', { name: 'Solution path' }).getByRole('button');
  await expect(rows).toHaveCount(PATH.length);
  await rows.nth(1).click();
  const [{ cell, digit }] = PATH[0].place;
  await expect.poll(app.values).toBe(B.slice(0, cell) + digit + B.slice(cell + 1));
  await app.keys('ArrowRight');
  await expect(page).toHaveURL(/&step=3$/);
  await page.reload();
  await expect(standing(page)).toHaveText(`Step 3 of ${PATH.length}`);
  await app.keys('h');
  await expect(page.getByRole('region', { name: 'Proof' })).toContainText(/1 of \d/);
  await app.button('Skip to the move').click();
  await app.button('Go on').click();
  await expect(standing(page)).toContainText('Step 4');

  const chart = page.getByRole('slider');
  await chart.click({ position: { x: (await chart.boundingBox()).width - 1, y: 30 } });
  await expect(stride(page)).toContainText('Solved');
  expect(await app.values()).not.toContain('.');
  await app.button('Summary').click();
  const count = PATH.filter(({ technique }) => technique === 'hidden-single').length;
  const used = page.getByRole('list', { name: 'Techniques used' }).locator('.muted');
  await expect(used.first()).toHaveText(Math.max(...PATH.map(({ rating }) => rating)).toFixed(1));
  await app.button(new RegExp(`^${count}× Hidden single`)).click();
  await expect(stride(page)).toContainText('Hidden single');
});

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

  test('another step can be taken, survives a reload, is undone by Back, and can be played from', async ({
    app,
    page,
  }) => {
    await analyse(page, B);
    const coachs = await stride(page).textContent();
    await app.button('Options').tap();
    await page.getByText(/^Pointing/).click();
    await page.locator('details[open] button').last().click();
    await expect(stride(page)).toContainText('Pointing');
    const taken = await stride(page).textContent();
    await page.reload();
    await expect(stride(page)).toHaveText(taken);
    await page.goBack();
    await expect(stride(page)).toHaveText(coachs);
    await page.goForward();
    await expect(standing(page)).toHaveText(/\d$/);
    for (const button of await page.locator('.game button').all()) await expect(button).toBeInViewport({ ratio: 1 });

    await app.button('Next step').click();
    const [, digit, row, column] = /Remove (\d) from r(\d)c(\d)/.exec(taken);
    const [, left] = /candidates (.*)/.exec(await app.cell(row, column).getAttribute('aria-label'));
    expect(left).not.toContain(digit);
    await app.button('Play').click();
    await app.expectCell(row, column, `blank, notes ${left}`);
  });
});

test('the game comes from More, with its mistake named, and Back returns to it unchanged', async ({ app, page }) => {
  await app.open();
  await app.type(1, 3, '2');
  await app.more(/^Analyse/);
  await expect(page.getByRole('region', { name: /mistake/ })).toContainText('Wrongly placed: 2 in r1c3.');
  await app.button('Analyse without it').click();
  await expect(standing(page)).toHaveText(/^Step 1 of \d/);
  await app.type(1, 3, '6', 'Space', 'Backspace', '6');
  await expect(app.said).toHaveText(/^Candidate 6 in \d+ cells\.$/);
  expect(await app.values()).toBe(A);
  // On a busy machine this event comes late, and the app must not wait for it.
  await page.evaluate(() => addEventListener('hashchange', (event) => event.stopImmediatePropagation(), true));
  await page.goBack();
  await page.goBack();
  await expect(app.score).toBeVisible();
  await app.expectCell(1, 3, '2');
});

test('a faulty puzzle or link is explained, and text opens another', async ({ app, page }) => {
  for (const [puzzle, fault] of [
    [`11${A.slice(2)}`, 'Givens clash'],
    [`192${A.slice(3)}`, 'No solution'],
    [SOLVED.replace(/[12]/g, '.'), 'Several solutions'],
  ]) {
    await page.goto(`#/analyse?p=${puzzle}`);
    await expect(page.getByRole('region', { name: fault })).toBeVisible();
  }
  await app.button('Analyse it anyway').click();
  await expect(stride(page)).toContainText('No technique');
  await app.button('Next step').click();
  await app.button('Reveal a digit').click();
  await expect(page).toHaveURL(/&via=1.reveal.1$/);
  await expect(stride(page)).toContainText('Revealed digit');
  await expect(standing(page)).toHaveText(/^Step 1 of \d\d?$/);
  await page.goto('#/analyse?p=123');
  await expect(page.getByRole('alert')).toContainText("the link's puzzle is damaged");
  await page.getByRole('textbox').fill(`https://example.org/#/analyse?p=${B}&step=4`);
  await app.button('Open the text').click();
  await expect.poll(app.values).toBe(B);
});

test('the hardest puzzle shows at once, fills in, stops, and holds up no hint', async ({ app, page }) => {
  await app.open();
  const answer = await slow(page, 'nextStage');
  await page.goto(`#/analyse?p=${HARDEST}`);
  await expect(app.title).toContainText('Diabolical');
  expect(await app.values()).toBe(HARDEST);
  await answer();
  await expect(standing(page)).toHaveText('Step 1 of 1 so far', { timeout: 40_000 });
  await app.button(/^Stop/).click();
  await app.keys('End');
  await expect(stride(page)).toContainText('Stopped');
  await app.button(/^Go on/).click();
  await expect(stride(page)).toContainText('Thinking');
  await page.getByRole('link', { name: 'Sudoku' }).click();
  await app.button('Hint').click();
  await expect(app.hint).toContainText('Look ');
});

test('a killer keeps its cages from its lesson, through a game and a detour, to the solution', async ({
  app,
  page,
}) => {
  await page.goto('#/learn');
  await page.getByRole('searchbox').fill('killer');
  await page.getByRole('link', { name: 'Rule of 45' }).click();
  await expect(page.getByRole('region', { name: 'In this example' })).toContainText('45');
  await page.getByRole('link', { name: 'Play it' }).click();
  await app.more(/^Analyse/);
  await expect(standing(page)).toHaveText(/^Step 1 of \d+$/);
  await expect(app.title).toHaveText(/killer, \w+$/i);
  await expect(page.getByRole('region', { name: 'Solution path' })).toContainText('Rule of 45');
  await app.button('Options').click();
  await page.locator('summary').last().click();
  await page.locator('details[open] button').last().click();
  await expect(page).toHaveURL(/#\/analyse\?v=.*cage:.*&via=1\./);
  await expect(standing(page)).toHaveText(/^Step 1 of \d+$/);
  await app.keys('End');
  await expect(stride(page)).toContainText('Solved');
});
