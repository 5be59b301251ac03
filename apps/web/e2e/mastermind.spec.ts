import { score } from '@deduce/core/mastermind';
import { appOf, expect, test } from './app.ts';

/** A challenge whose secret is 1 2 2 5. Links like it are out in the world, so it must keep working. */
const CHALLENGE = '#/mastermind?c=4-10-10-r-tests-cwpol';

async function guess({ page, keys }, code) {
  await page.getByRole('group', { name: 'Your guess' }).waitFor();
  await keys(...code, 'Enter');
}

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
  await expect(page.getByRole('row', { name: /^3122 10,000 → 172 0123 \d+% / })).toBeVisible();
  await expect(page.getByRole('img', { name: 'Codes left: 10000, 172, 1' })).toBeVisible();
  await page.goto('#/games');
  await expect(page.getByRole('row', { name: /^Standard 1 of 1 .* 2.0/ })).toBeVisible();
});

test('a lost game reveals the secret', async ({ app, page }) => {
  await page.goto(CHALLENGE);
  for (let round = 0; round < 10; round++) await guess(app, '0000');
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
  await app.button('Hold position 2').click();
  for (const name of [...'7289', 'Guess', '1', '3']) await app.button(name).click();
  await expect(app.button(/^position [123], [123]$/)).toHaveText(['1', '2', '3']);
  await app.button('Reuse last').click();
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
  await page.getByLabel('Rounds', { exact: true }).and(page.getByRole('spinbutton')).fill('3');
  await app.button('Start a custom game').click();
  await expect(app.said).toContainText(/12 digits.*3 rounds/);
  await app.toggle('AutoScan');
  await expect(page.getByText(/AutoScan is off: .*too many/)).toBeVisible();
  await guess(app, '012345678901');
  await expect(page.getByText('Round 2 of 3')).toBeVisible();
});

test('the daily code and a challenge link give a friend the same secret, and a damaged link says so', async ({
  app,
  page,
  browser,
  baseURL,
}) => {
  const [friend, challenged] = [appOf(await browser.newPage({ baseURL })), appOf(await browser.newPage({ baseURL }))];
  for (const player of [app, friend]) {
    await player.page.goto('#/mastermind');
    await player.button(/^New game/).click();
    await player.button(/^Daily code/).click();
  }
  await app.button(/^New game/).click();
  const link = await page.getByRole('textbox').inputValue();
  await app.keys('Escape');
  await challenged.page.goto(link);
  const endings = [];
  for (const player of [app, friend, challenged]) {
    for (let round = 0; round < 10 && !/You won/.test(await player.said.textContent()); round++)
      await guess(player, '0000');
    endings.push(await player.page.getByText(/^The secret was/).textContent());
  }
  expect(new Set(endings).size).toBe(1);
  await page.goto(link.slice(0, -1));
  await expect(page.getByRole('alert')).toContainText('damaged');
});

test('the computer breaks a code, and a mistyped score is named and corrected', async ({ app, page }) => {
  const secret = [5, 5, 0, 3];
  async function answer({ inPlace, outOfPlace }, action) {
    await page.getByRole('group', { name: 'In place' }).getByLabel(String(inPlace)).check();
    await page.getByRole('group', { name: 'Out of place' }).getByLabel(String(outOfPlace)).check();
    await app.button(action).click();
  }
  async function asked(round) {
    await expect(app.said).toHaveText(new RegExp(`^Round ${round}: is it|^Code broken`));
    return /is it ([\d ]+)/
      .exec(await app.said.textContent())?.[1]
      .split(' ')
      .map(Number);
  }
  await page.goto('#/mastermind');
  await app.button(/^New game/).click();
  await app.toggle('Break my code');
  await app.button(/^Classic/).click();
  const first = await asked(1);
  await answer({ inPlace: 3, outOfPlace: 1 }, 'Score it');
  await expect(app.said).toContainText('That cannot be right');
  await answer({ inPlace: 0, outOfPlace: 0 }, 'Score it');
  const second = await asked(2);
  await answer({ inPlace: 0, outOfPlace: 0 }, 'Score it');
  await expect(app.said).toContainText('Rounds 1 and 2 contradict each other');
  for (const [index, code] of [first, second].entries()) {
    await app.button(`Correct round ${index + 1}`).click();
    await answer(score(secret, code), `Save round ${index + 1}`);
  }
  for (let round = 3, code; (code = await asked(round)); round++) await answer(score(secret, code), 'Score it');
  await expect(page.getByRole('listitem').last().getByRole('img')).toHaveAccessibleName('5 5 0 3');
});
