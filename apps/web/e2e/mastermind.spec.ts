import { expect, test } from './app.ts';
import { CHALLENGE, challenge, guess } from './mastermind.ts';
import { savedRows } from './storage.ts';

test('a game is won with roles, names and keys only, and is reviewed', async ({ app, page }) => {
  await page.goto(CHALLENGE);
  await expect(app.said).toContainText('4 digits, each 0 to 9, repeats allowed. You have 10 rounds.');
  await guess(app, '312');
  await expect(app.said).toContainText('3 digits, need 4. It costs no round.');
  await app.keys('9', 'Backspace', '2', 'Enter');
  await expect(app.said).toHaveText('Round 1, 3 1 2 2: 1 in place, 2 out of place.');
  await page.reload();
  await guess(app, '1225');
  await expect(app.said).toContainText('You won');
  await expect(page.getByRole('img', { name: 'The secret, 1 2 2 5' })).toBeVisible();
  await expect(app.button('Review')).toBeFocused();
  await app.keys('Enter');
  await expect(
    page.getByRole('row', { name: /^3 1 2 2 1 in place, 2 out of place 10,000 to 172 left, best 0 1 2 3 \d+% / }),
  ).toBeVisible();
  await expect(page.getByText(/^You won in 2 rounds, with \d+% skill and good luck/)).toBeVisible();
  await expect(page.getByRole('img', { name: 'Codes left: 10000, 172, 1' })).toBeVisible();
  await page.goto('#/games');
  await expect(page.getByRole('row', { name: /^Standard 1 of 1 .* 2.0/ })).toBeVisible();
});

test('a lost game reveals the secret', async ({ app, page }) => {
  await page.goto(CHALLENGE);
  await guess(app, '0000');
  await page.keyboard.type('r\n'.repeat(9));
  await expect(page.getByRole('region', { name: 'You lost' })).toContainText('The secret was 1 2 2 5');
});

test('AutoScan shows what is possible and warns without blocking, and a hint gives its reason', async ({
  app,
  page,
}) => {
  await page.goto(CHALLENGE);
  await app.toggle('AutoScan');
  await guess(app, '3122');
  await expect(page.getByText('172 codes left')).toBeVisible();
  await app.button('Hint').click();
  await expect(page.getByRole('region', { name: 'Hint' })).toContainText(/leaves at most \d+ of 172/);
  await app.keys('0', '0');
  await expect(app.said).toContainText('contradicts round 1');
  await guess(app, '46');
  await expect(app.button(/^position 1, blank, possible 1 2 3 5 7 8 9$/)).toBeVisible();
});

test('a position can be held, and the last guess reused', async ({ app, page }) => {
  await page.goto(CHALLENGE);
  await app.button('Hold').click();
  await expect(app.said).toContainText('Enter a digit first');
  for (const name of ['7', '2', 'Hold', '8', '9', 'Guess', '1', '3']) await app.button(name).click();
  await expect(app.button(/^position [123], [123]/)).toHaveText(['1', '2', '3']);
  await app.button('position 2, 2, held').click();
  await app.button('Hold').click();
  await expect(app.button('position 2, 2')).toBeVisible();
  await app.button('Reuse 7 2 8 9').click();
  await expect(app.said).toHaveText('Guess: 7 2 8 9.');
});

test('custom settings are announced, impossible ones refused, and a large game plays without help', async ({
  app,
  page,
}) => {
  await page.goto('#/mastermind');
  await app.button(/^New game/).click();
  await page.getByLabel('Digits').fill('12');
  await app.toggle('Repeats');
  await expect(page.getByRole('alert').first()).toContainText('12 digits with no repeats');
  await app.toggle('Repeats');
  await page.getByRole('spinbutton', { name: 'Rounds' }).fill('3');
  await app.button('Play').click();
  await expect(app.said).toContainText(/12 digits.*3 rounds/);
  await app.toggle('AutoScan');
  await expect(page.getByText(/AutoScan is off: .*too many/)).toBeVisible();
  await guess(app, '012345678901');
  await expect(page.getByText('Round 2 of 3')).toBeVisible();
});

test('the daily code and a challenge link give a friend the same secret, and a damaged link says so', async ({
  app,
  page,
  friend,
}) => {
  async function secretOf(player) {
    await guess(player, '0000');
    await player.page.keyboard.type('r\n'.repeat(9));
    return player.page.getByText(/^The secret was/).textContent();
  }
  async function playDaily(player) {
    await player.button('New game').click();
    await player.button(/^Today/).click();
    await expect(player.title).toHaveText(/^Daily, \d+ \w+$/);
    await expect(player.page.getByText('Round 1 of 10')).toBeVisible();
    return secretOf(player);
  }
  await page.goto('#/mastermind');
  const secret = await playDaily(app);
  await app.button('More').click();
  const link = await page.getByRole('textbox').inputValue();
  await app.keys('Escape');
  await friend.page.goto(link);
  expect(await secretOf(friend)).toBe(secret);
  await expect(friend.title).toHaveText(/^Daily/);
  await friend.page.goto('#/games');
  await friend.button('Clear finished games').click();
  await expect(savedRows(friend.page, 'Mastermind')).toHaveCount(0);
  await friend.page.goto('#/mastermind');
  expect(await playDaily(friend)).toBe(secret);
  await app.button('Share').click();
  await expect(page.getByRole('textbox')).toHaveValue(
    /^Deduce daily Mastermind, \d+ \w+ \d{4}, [X1]\/10\n.*\n([🟢🟠⚪]{4}\n)+http\S+$/u,
  );
  await page.goto(CHALLENGE.slice(0, -1));
  await expect(page.getByRole('alert')).toContainText('damaged');
});

test('Enter submits the guess after a click on Erase, Hold or AutoScan', async ({ app, page }) => {
  await page.goto(CHALLENGE);
  const autoScan = page.getByRole('switch', { name: 'AutoScan' });
  for (const [round, tool] of [app.button('Erase'), autoScan, app.button('Hold')].entries()) {
    for (const name of '345') await app.button(name).click();
    await tool.click();
    for (const name of round === 0 ? '56' : '6') await app.button(name).click();
    await app.keys('Enter');
    await expect(app.said).toContainText(`Round ${round + 1}, 3 4 5 6`);
  }
  await app.keys('7', '7', '7');
  await app.button('Hold').click();
  await app.keys('Enter');
  await expect(app.said).toContainText('Round 4, 7 7 5 7');
  await expect(autoScan).toBeChecked();
});

test('a challenge with the same secret but other rounds is a new game', async ({ app, page }) => {
  await page.goto(CHALLENGE);
  await guess(app, '0000');
  await page.goto(challenge('1225', 3));
  await expect(page.getByText('Round 1 of 3')).toBeVisible();
  await expect(app.said).toContainText('You have 3 rounds.');
  await page.goto(CHALLENGE);
  await expect(page.getByText('Round 2 of 10')).toBeVisible();
});

test('a hint shows that it is thinking, counts once, and its probe gets no warning', async ({ app, page }) => {
  await page.goto(CHALLENGE);
  await app.toggle('AutoScan');
  for (const code of ['3122', '0456', '1273']) await guess(app, code);
  await expect(page.getByText(/^9 codes left/)).toBeVisible();
  // The first hint has to fetch its worker, which waits here.
  let resolve;
  const seen = new Promise((done) => (resolve = done));
  await page.route('**/entry*.js', (route) => seen.then(() => route.continue()));
  await app.button('Hint').click();
  await expect(app.hint.getByRole('progressbar', { name: 'Thinking' })).toBeVisible();
  resolve();
  await expect(app.said).toContainText('Try 1 0 4 2. It leaves at most 2 of 9. It will not win');
  await app.keys('Escape');
  await expect(app.hint).toBeHidden();
  await page.reload();
  await app.button('Hint').click();
  await expect(app.hint.getByRole('img', { name: '1 0 4 2' })).toBeVisible();
  await app.button('Use this guess').click();
  await expect(app.said).toHaveText('Guess: 1 0 4 2.');
  const warning = page.locator('.board-foot').getByText('cannot be the secret');
  await expect(warning).toBeHidden();
  await app.keys('Backspace', '3');
  await expect(warning).toBeVisible();
  await app.keys('Enter');
  await guess(app, '1225');
  await expect(page.getByRole('region', { name: 'You won' })).toContainText('Hints1');
});
