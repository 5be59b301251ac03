import { lesson } from '@deduce/coach';
import { Random } from '@deduce/core';
import { makeLink } from '@deduce/formats';
import { expect, HARDEST, test } from './app.ts';
import { slow } from './slow.ts';

test.beforeEach(({ app }) => app.open());

test('a hint gives where and what, then why with the move, which can be undone', async ({ app, page }) => {
  await app.keys('h');
  await expect(app.said).toHaveText('Look at region 1. The technique: Hidden single.');
  await expect(page.locator('.sketch > *')).toHaveCount(0);
  await app.button('Explain').click();
  await expect(app.said).toHaveText(/The 4s in r3c5, r6c3 and r9c2 block .* Place 4 in r2c1\.$/);
  await expect(page.locator('.sketch .block')).toHaveCount(3);
  await expect(page.locator('.in-house')).toHaveCount(9);
  await expect(page.locator('.gutter')).toHaveText(['123456789', '123456789']);
  await app.keys('Shift+H');
  await expect(app.said).toHaveText(/^Look /);
  await app.keys('h', 'h');
  await expect(app.score).toHaveText('55 blank, 0 invalid');
  await expect(page.locator('.gutter')).toHaveCount(0);
  await app.button('Undo').click();
  await expect(app.score).toHaveText('56 blank, 0 invalid');
});

test('a single takes two taps, and its reason stays until a tap on the board, which writes nothing', async ({
  app,
}) => {
  for (const name of ['Hint', 'Apply', 'Next hint', 'Apply']) await app.button(name).click();
  await expect(app.score).toHaveText('54 blank, 0 invalid');
  await expect(app.hint).toContainText(/Region 5 needs a 4\..*Place 4 in r5c6/);
  await app.cell(1, 3).click();
  await expect(app.hint).toBeHidden();
  await app.expectCell(1, 3, 'blank');
});

test('on a board with no notes, a removal writes those that it needs, as one step', async ({ app, page }) => {
  const { position, step } = lesson('pointing', new Random('notes'));
  await page.goto(makeLink(position));
  const noted = page.getByRole('gridcell', { name: /notes/ });
  for (const name of ['Hint', 'Apply']) await app.button(name).click();
  await page.reload();
  await expect(noted).toHaveCount(step.cells.length + step.remove.length);
  await expect(noted.locator(`[data-digit="${step.remove[0].digit}"]`)).toHaveCount(step.cells.length);
  await app.button('Undo').click();
  await expect(noted).toHaveCount(0);
});

test('the first stage of a hint lights the cells that it names, and no house', async ({ app, page }) => {
  await page.goto(makeLink(lesson('w-wing', new Random('lit')).position));
  await expect(app.score).toBeVisible();
  await app.keys('h');
  await expect(app.said).toHaveText(/^Look at r\dc\d and r\dc\d\. The technique: W-Wing/);
  const named = [...(await app.said.textContent()).matchAll(/r(\d)c(\d)/g)];
  for (const [, row, column] of named) await expect(app.cell(row, column)).toHaveClass(/in-pattern/);
  await expect(page.locator('.in-pattern, .in-house')).toHaveCount(2);
});

test('hints alone solve an expert puzzle with AutoScan off, and the win says what it needed', async ({ app, page }) => {
  await app.open('86592.1..472831956139..62...143.27...28..9341397148625951.8.46.786.1.5..243695817');
  while ((await app.score.textContent()) !== '0 blank, 0 invalid') {
    await app.keys('h');
    await app.button(/^(Skip to the move|Explain)$/).dispatchEvent('click');
    await app.button('Apply').dispatchEvent('click');
  }
  await expect(page.getByRole('region', { name: 'You won' })).toContainText(
    /Expert, rated 4.2Time\d:\d\dBest.*Hints\d+.*XY-Wing/,
  );
});

test('a chain is walked link by link, with its start, its truths and its notation', async ({ app, page }) => {
  await page.goto('#/learn?t=xy-chain');
  const drawn = (what) => page.locator(`.example .sketch ${what}`);
  await expect(page.locator('.line.newest')).toContainText('Suppose');
  await expect(drawn('.start')).toHaveCount(1);
  await app.button('Next').click();
  for (const truth of ['true', 'false']) {
    for (const age of ['newest', 'earlier']) await expect(drawn(`.token.${truth}.${age}`)).toHaveCount(1);
  }
  await expect(drawn('.link.weak.newest')).toHaveCount(1);

  const name = page.locator('.newest .cell-name').first();
  await name.hover();
  const [, row, column] = /r(\d)c(\d)/.exec(await name.textContent());
  const [light, cell] = [await drawn('.pointed').boundingBox(), await app.cell(row, column).boundingBox()];
  expect(Math.hypot(light.x + light.width / 2 - cell.x - cell.width / 2, light.y - cell.y)).toBeLessThan(
    cell.width / 4,
  );

  await app.button('Back').click();
  await expect(drawn('.earlier')).toHaveCount(0);
  await app.button('Skip to the move').click();
  await expect(drawn('.removed')).not.toHaveCount(0);
  await expect(page.getByRole('textbox')).toHaveCount(0);
  await app.button('Eureka notation').click();
  await expect(page.getByRole('textbox', { name: 'Eureka notation' })).toHaveValue(/\(\d=\d\)r\dc\d/);
  await page.goto('#/learn?t=als-xz');
  await expect(drawn('.set').first()).toBeVisible();
});

test('an inner chain opens on request, and leads back to its statement', async ({ app, page }) => {
  await app.open(HARDEST);
  const newest = page.locator('.line.newest > p');
  await app.keys('h');
  await expect(app.hint).toContainText('1 of', { timeout: 60_000 });
  while (!(await app.button('Show why').isVisible())) await app.button('Next').click();
  const statement = await newest.textContent();
  await app.button('Show why').click();
  await expect(app.hint).toContainText(/Why: 1 of \d+/);
  await expect(newest).not.toHaveText(statement);
  await app.button('Back to the statement').click();
  await expect(newest).toHaveText(statement);
});

test('a hint goes on from a note that was rubbed out by hand', async ({ app, page }) => {
  await page.goto(makeLink(lesson('pointing', new Random('notes')).position));
  await app.toggle('AutoScan');
  const move = async () => {
    await app.keys('h');
    await app.button(/^(Skip to the move|Explain)$/).click();
    return page.locator('.move').textContent();
  };
  await expect(app.score).toBeVisible();
  const first = await move();
  const [digit] = /\d/.exec(first);
  await app.keys('Escape');
  const cells = [];
  for (const [, row, column] of first.matchAll(/r(\d)c(\d)/g)) {
    const [, open] = /candidates (.*)/.exec(await app.cell(row, column).getAttribute('aria-label'));
    cells.push([row, column, ...open.split(' ').flatMap((each) => (each === digit ? [] : `Shift+Digit${each}`))]);
  }
  await app.toggle('AutoScan');
  for (const typing of cells) await app.type(...typing);
  await app.keys('h');
  await expect(app.hint).toContainText('This goes on from your notes.');
  await app.keys('Escape');
  expect(await move()).not.toBe(first);
});

test('a slow hint shows that it is thinking, holds up nothing else, and can be cancelled', async ({ app, page }) => {
  const answer = await slow(page, 'advise');
  await app.button('Hint').click();
  await expect(app.hint.getByRole('progressbar', { name: 'Thinking' })).toBeVisible();
  await app.toggle('AutoScan');
  await app.expectCell(1, 3, 'blank, candidates 2 3 5 6');
  await expect(app.hint.getByRole('timer')).toHaveText(/^\d+ s$/);
  await app.button('Cancel').click();
  await expect(app.hint).toBeHidden();
  await app.button('Hint').click();
  await app.menu('New game', 'Medium');
  await expect(app.hint).toBeHidden();
  await app.keys('h', 'h', 'h', 'h');
  await answer();
  await expect(app.said).toHaveText(/ Place \d in r\dc\d\.$/);
});

test('on a phone, a long move does not cover its reason', async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 700 });
  const givens = Array(9).fill('000000000').join('-');
  await page.goto(`#/sudoku?v=sudoku9/little-killer:r0c9:down-left:12/givens:${givens}`);
  await expect(app.score).toHaveText('81 blank, 0 invalid');
  await app.keys('h');
  await app.button('Skip to the move').click();
  const [reason, move] = await Promise.all([0, 1].map((at) => page.locator('.line.newest > p').nth(at).boundingBox()));
  expect(move.y).toBeGreaterThanOrEqual(reason.y + reason.height);
});

test('a reopened hint counts once, and there is none during a pause', async ({ app, page }) => {
  await app.open('.93687425462395871578142936237819654619254783854763219781936542925471368346528197');
  for (const closer of ['Escape', 'p']) {
    await app.keys('h');
    await expect(app.hint).toContainText('Look');
    await app.keys(closer);
    await expect(app.hint).toBeHidden();
  }
  await app.keys('h');
  await page.reload();
  await expect(app.button('Resume')).toBeVisible();
  await app.keys('h', 'p');
  await app.type(1, 1, '1');
  await expect(page.getByRole('region', { name: 'You won' })).toContainText('Hints1');
});

test('a hint names a mistake first, and the first mistake can be rewound to', async ({ app, page }) => {
  await app.type(1, 4, '6');
  await app.type(1, 3, '2');
  await app.type(1, 6, '7', 'h');
  await expect(app.said).toHaveText('A digit that you placed is wrong.');
  await app.more(/^Where did I go wrong/);
  await expect(page.getByRole('region', { name: 'Where did I go wrong?' })).toContainText(
    'move 2 of 3, when you put 2 in r1c3',
  );
  await app.button(/^Rewind/).click();
  expect((await app.values()).slice(0, 9)).toBe('19.68....');
});

test('the selected cell has the focus again after Escape, Apply and a pause', async ({ app }) => {
  const ways = [
    () => app.button('Apply').press('Escape'),
    async () => {
      await app.button('Explain').click();
      await app.button('Apply').click();
    },
    async () => {
      await app.keys('p');
      await app.button('Paused').click();
    },
  ];
  await app.cell(1, 3).focus();
  for (const leave of ways) {
    await app.button('Hint').click();
    await expect(app.hint).toContainText('Look');
    await leave();
    await expect(app.cell(1, 3)).toBeFocused();
    await app.keys('3');
    await app.expectCell(1, 3, '3');
    await app.keys('Backspace');
  }
});
