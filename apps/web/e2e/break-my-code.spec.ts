import { score } from '@deduce/core/mastermind';
import { expect, test } from './app.ts';
import { asked, chooseBreaking } from './mastermind.ts';

const SECRET = [5, 5, 0, 3];

const answer = (app, { inPlace, outOfPlace }) => app.keys(String(inPlace), String(outOfPlace), 'Enter');
const corrections = (app) => app.button(/^Correct round/);

test('the computer breaks a code, and a mistyped score is named and corrected', async ({ app, page }) => {
  await chooseBreaking(app, 4, 6);
  await app.button('Play').click();
  const first = await asked(app, 1);
  await expect(app.said).toContainText('4 pegs of 6 colours, repeats allowed. The computer has 10 rounds.');
  await answer(app, { inPlace: 3, outOfPlace: 1 });
  await expect(app.said).toContainText('That cannot be right');
  await answer(app, { inPlace: 0, outOfPlace: 0 });
  const second = await asked(app, 2);
  await answer(app, { inPlace: 0, outOfPlace: 0 });
  await expect(app.said).toContainText('Rounds 1 and 2 contradict each other');
  for (const [index, code] of [first, second].entries()) {
    await corrections(app).nth(index).press('Enter');
    await expect(app.button('Save')).toBeVisible();
    await answer(app, score(SECRET, code));
  }
  for (let round = 3, code; (code = await asked(app, round)); round++) await answer(app, score(SECRET, code));
  await expect(page.getByRole('img', { name: 'The secret, pink pink red blue' })).toBeVisible();
});

test('the secret shows which score was wrong, and a score typed again keeps no part of the old one', async ({
  app,
  page,
}) => {
  await chooseBreaking(app, 4);
  await app.button('Play').click();
  await asked(app, 1);
  await app.keys('1', '2', '0');
  await expect(app.button('Out of place, blank')).toBeVisible();
  await app.keys('0', 'Enter');
  for (let round = 2, code; (code = await asked(app, round)); round++) await answer(app, score(SECRET, code));
  await app.button('Enter my secret').click();
  await app.keys(...SECRET.map(String));
  await expect(page.getByRole('alert')).toContainText('Round 1, 0 1 2 3, has 1 in place, 1 out of place.');
  await app.button('Correct round 1').click();
  await expect(app.said).toContainText('is it');
});

test('a round corrected to all in place, and back, keeps the later rounds', async ({ app, page }) => {
  await chooseBreaking(app, 4);
  await app.button('Play').click();
  for (const round of [1, 2, 3]) await answer(app, score(SECRET, await asked(app, round)));
  await asked(app, 4);
  const rounds = page.getByRole('list', { name: 'Rounds' });
  const before = await rounds.ariaSnapshot();
  for (const name of [/^Correct round 1/, '4', 'Save']) await app.button(name).click();
  await expect(page.getByRole('region', { name: 'Code broken' })).toContainText('in 1 round');
  await page.reload();
  for (const name of [/^Correct round 1/, '1', '1', 'Save']) await app.button(name).click();
  await asked(app, 4);
  expect(await rounds.ariaSnapshot()).toBe(before);
});

test('nine digits are refused in the dialog, and the help is this mode’s own', async ({ app, page }) => {
  const dialog = page.getByRole('dialog');
  await chooseBreaking(app, 9);
  await expect(dialog.getByRole('alert')).toContainText('The computer cannot play: 9 digits');
  await expect(app.button('Play')).toBeDisabled();
  await app.keys('Enter');
  await page.getByLabel('Digits').fill('3');
  await app.button('Play').click();
  await expect(app.said).toContainText('Think of a secret of 3 digits');
  await app.more(/^Help/);
  await expect(dialog).toContainText('The computer guesses');
  await expect(dialog).not.toContainText(/Hold|Hint/);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

  test('a double tap on Score it gives one score, and no score is given unasked', async ({ app, page }) => {
    await chooseBreaking(app, 4);
    await app.button('Play').click();
    await asked(app, 1);
    await expect(page.getByText('How many are in place?')).toBeInViewport({ ratio: 0.98 });
    await app.keys('1', '1');
    await app.doubleTap(app.button('Score it'));
    await asked(app, 2);
    await app.button('Score it').click();
    await expect(app.said).toHaveText('First say how many are in place.');
    await expect(corrections(app)).toHaveCount(1);
  });

  test('a contradiction among eight digits is in view, and leads to its correction', async ({ app, page }) => {
    await chooseBreaking(app, 8);
    await app.button('Play').click();
    for (let round = 1; await asked(app, round); round++) await answer(app, { inPlace: 0, outOfPlace: 0 });
    const news = page.getByRole('region', { name: 'A score is wrong' });
    await expect(news.getByText('contradict each other')).toBeInViewport({ ratio: 1 });
    await corrections(app).last().tap();
    for (const button of [app.button('8'), app.button('Save'), page.getByRole('button', { expanded: true })]) {
      await expect(button).toBeInViewport({ ratio: 0.98 });
      const { width, height } = await button.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    }
  });
});
