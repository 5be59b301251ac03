import { allSteps, drill } from '@deduce/coach';
import { Random } from '@deduce/core';
import { candidates, CLASSIC_GEOMETRY } from '@deduce/core/sudoku';
import { judge } from '@deduce/engine/sudoku';
import { A, expect, test } from './app.ts';
import { handOn } from './hand.ts';
import { slow } from './slow.ts';
import { storedKeys } from './storage.ts';

const { cells, columnOf, rowOf } = CLASSIC_GEOMETRY;
const SEED = 'c';
const { position, step } = drill('pointing', new Random(SEED));
const { solution } = judge(position.givens);
const isIn = (listed) => (one) => listed.some(({ cell, digit }) => cell === one.cell && digit === one.digit);
const removable = allSteps(position).flatMap(({ technique, remove }) => (technique === 'pointing' ? remove : []));
const all = cells.flatMap((cell) => candidates(position, cell).map((digit) => ({ cell, digit })));
const progress = (page) => page.locator('.standing > span');

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

async function answer(app, { cell, digit }) {
  await app.cell(rowOf(cell) + 1, columnOf(cell) + 1).click();
  await app.button(String(digit)).click();
}

test('a digit that is pressed first only lights its cells, and the tap after it selects', async ({ app, page }) => {
  await page.goto(`#/drill?t=pointing&seed=${SEED}`);
  const { cell, digit } = all.find((one) => solution[one.cell] === one.digit);
  const square = app.cell(rowOf(cell) + 1, columnOf(cell) + 1);
  await (await handOn(page)).tap(app.button(String(digit)), square);
  await expect(square).toHaveAttribute('aria-selected', 'true');
  await expect(app.button(String(digit))).toHaveAttribute('aria-pressed', 'true');
  await answer(app, step.remove[0]);
  await expect(progress(page)).toHaveText('1 of 1 right');
});

test('any instance is right, has its proof, counts once, and touches no game or setting', async ({ app, page }) => {
  await page.goto(`#/drill?t=pointing&seed=${SEED}`);
  await expect(app.title).toHaveText('Pointing');
  const before = await storedKeys(page);
  const unexplained = all.find((one) => solution[one.cell] !== one.digit && !isIn(removable)(one));
  await answer(app, unexplained);
  await expect(app.said).toHaveText(/^True, but/);
  const another = removable.find((one) => !isIn(step.remove)(one));
  await answer(app, another);
  await expect(page.getByRole('region', { name: 'Right' })).toBeVisible();
  await app.button('Show the proof').click();
  await app.button('Skip to the move').click();
  await expect(app.said).toContainText(`r${rowOf(another.cell) + 1}c${columnOf(another.cell) + 1}`);
  await page.reload();
  await answer(app, another);
  await expect(page.getByRole('region', { name: 'Right' })).toBeVisible();
  await expect(progress(page)).toHaveText('1 of 1 right');
  expect((await storedKeys(page)).filter((key) => !before.includes(key))).toEqual(['deduce/drills']);

  // The next one has been dealt already.
  await slow(page, 'dealDrill');
  const first = await app.values();
  await app.keys('Enter');
  await app.button('Skip').waitFor();
  expect(await app.values()).not.toBe(first);
  await page.goto('#/learn');
  await expect(page.getByRole('link', { name: 'Pointing 1 of 1 right' })).toBeVisible();
});

test('a wrong answer or a look at the proof is a miss, and a single is placed by keys', async ({ app, page }) => {
  await page.goto(`#/drill?t=pointing&seed=${SEED}`);
  const needed = all.find(({ cell, digit }) => solution[cell] === digit);
  await answer(app, needed);
  await expect(page.getByRole('region', { name: 'Not that one' })).toContainText(/pattern.* If r\dc\d is not \d, /);
  await app.button('Try again').click();
  await answer(app, step.remove[0]);
  await app.button('Next drill').click();
  await expect(progress(page)).toHaveText('0 of 1 right');
  await app.button('Show me').click();
  await expect(progress(page)).toHaveText('0 of 2 right');

  await page.goto(`#/drill?t=hidden-single&seed=${SEED}`);
  await expect(page.locator('.task')).toContainText('digit to place');
  const [{ cell, digit }] = drill('hidden-single', new Random(SEED)).step.place;
  await app.expectCell(rowOf(cell) + 1, columnOf(cell) + 1, 'blank');
  await app.type(rowOf(cell) + 1, columnOf(cell) + 1, String(digit));
  await expect(app.said).toHaveText(/^Right\. /);
});

test('Learn finds a technique, a double tap on Practise opens one drill, and none is offered in vain', async ({
  app,
  page,
}) => {
  const practise = page.getByRole('link', { name: 'Practise' });
  await page.goto('#/learn');
  await page.getByRole('searchbox').fill('xwing');
  await expect(page.locator('.family a')).toHaveText(['X-Wing', 'Finned X-Wing']);
  await page.getByRole('link', { name: 'X-Wing', exact: true }).click();
  await app.doubleTap(practise);
  await app.button('Skip').click();
  await page.goBack();
  await expect(page).toHaveURL(/#\/learn\?t=x-wing$/);

  await page.goto('#/learn?t=direct-claiming');
  await expect(page.getByText('It has no drills')).toBeVisible();
  await expect(practise).toBeHidden();
  await page.goto('#/drill?t=direct-claiming');
  await expect(page.getByRole('heading', { name: 'No such drill' })).toBeVisible();
});

test('a lesson has its key, words and way to spot it, and Another is another puzzle', async ({ app, page }) => {
  await page.goto('#/learn?t=xy-wing');
  await expect(page.getByRole('list', { name: 'Key to the marks' })).toContainText('The candidate to remove');
  await expect(page.getByRole('main')).toContainText(/X is \d.*How to spot it.*Pivot and pincers/s);
  const first = await app.values();
  await app.button('Skip to the move').click();
  await app.button('Another').click();
  await expect.poll(app.values).not.toBe(first);
});

for (const [name, address, lesson] of [
  ['a hint', `#/sudoku?p=${A}`, 'Learn'],
  ['Analyse', `#/analyse?p=${A}`, 'Learn'],
  ['a drill', `#/drill?t=pointing&seed=${SEED}`, 'Lesson'],
]) {
  test(`Back from Learn returns to the same place in the proof of ${name}`, async ({ app, page }) => {
    await page.goto(address);
    await app.cell(1, 1).waitFor();
    const line = page.locator('.line.newest');
    await app.keys('h');
    await app.button(/^(Explain|Skip to the move)$/).click();
    const place = await line.textContent();
    for (const back of [() => page.goBack(), () => page.getByRole('link', { name: 'Back to the puzzle' }).click()]) {
      await page.getByRole('main').getByRole('link', { name: lesson }).click();
      await page.getByText('How to spot it').waitFor();
      await back();
      await expect(page.locator('.game .line.newest')).toHaveText(place);
    }
  });
}

test('a technique of other rules has drills', async ({ app, page }) => {
  const dealt = drill('crowded-partners', new Random(SEED));
  await page.goto(`#/drill?t=crowded-partners&seed=${SEED}`);
  await expect(app.title).toHaveText('Two partners, one digit');
  await answer(app, dealt.step.remove[0]);
  await expect(page.getByRole('region', { name: 'Right' })).toBeVisible();
});
