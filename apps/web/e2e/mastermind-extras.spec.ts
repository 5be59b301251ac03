import { expect, test } from './app.ts';
import { handOn } from './hand.ts';
import { CHALLENGE, guess } from './mastermind.ts';

test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

test('digits are crossed out for all positions or one, and stay so', async ({ app, page }) => {
  await page.goto(CHALLENGE);
  const hand = await handOn(page);
  await hand.roll(
    ...['Cross out', '7', '8', /^position 2/, '8', '3', 'Cross out', '7'].map((name) => app.button(name)),
  );
  await expect(app.button('3')).toHaveAccessibleDescription('crossed out');
  await page.reload();
  await expect(app.button('position 1, 7, crossed out 7 8')).toBeVisible();
  await expect(app.button('position 2, blank, crossed out 3 7')).toBeVisible();
});

test('hard mode refuses a guess that does not fit, a hint keeps a held digit, and one may give up', async ({
  app,
  page,
}) => {
  await page.goto(CHALLENGE);
  await app.button('More').click();
  await app.toggle('Hard mode');
  await app.button('Close').click();
  for (const code of ['3122', '0000']) await guess(app, code);
  await expect(app.said).toContainText('contradicts round 1, and costs no round');
  await app.keys('Backspace', '9', 'Space', 'h');
  await expect(app.said).toContainText(/Try \d \d \d 9\..*may be the secret/);
  await app.keys('h', 'Enter');
  await expect(app.said).toContainText(/^Round 2, \d \d \d 9/);
  await app.more(/^Give up/);
  await expect(page.getByRole('region', { name: 'You gave up' })).toContainText('The secret was 1 2 2 5');
});

test('a friend plays a chosen secret in colours, and sends back a score to beat', async ({ app, page }) => {
  const secret = ['blue', 'red', 'red', 'pink'];
  await page.goto('#/mastermind');
  await app.button('New game').click();
  for (const name of ['For a friend', 'Classic']) await page.getByRole('radio', { name }).check();
  for (const name of ['Choose the secret', ...secret]) await app.button(name).click();
  await page.goto(await page.getByRole('textbox').inputValue());
  await expect(app.said).toContainText('4 pegs of 6 colours');
  await guess(app, '0000');
  for (const name of [...secret, 'Guess']) await app.button(name).click();
  await expect(page.getByRole('img', { name: 'The secret, blue red red pink' })).toBeVisible();
  await app.button('Share').click();
  await expect(page.getByRole('textbox')).toHaveValue(/Classic, .* 2\/10\n.*\n🟢🟢⚪⚪\n🟢🟢🟢🟢\nhttp\S+&beat=2$/u);
  await page.goto(`${CHALLENGE}&beat=2`);
  await expect(page.getByText('Round 1 of 10, 2 to beat')).toBeVisible();
  await guess(app, '1225');
  await expect(page.getByText('You beat your friend by 1 round.')).toBeVisible();
});

test('a default game fits without scrolling, whatever AutoScan lists', async ({ app, page }) => {
  await page.goto(CHALLENGE);
  const rounds = page.getByRole('list', { name: 'Rounds' });
  const before = await rounds.boundingBox();
  await app.toggle('AutoScan');
  await page.keyboard.type(`3122\n0456\n1273\n${'r\n'.repeat(6)}`);
  await expect(page.getByText(/^9 codes left/)).toBeVisible();
  expect(await rounds.boundingBox()).toEqual(before);
  expect(await rounds.evaluate((list) => list.scrollHeight - list.clientHeight)).toBe(0);
});
