import { DEFAULT_SETTINGS } from '@deduce/core/mastermind';
import { makeChallenge } from '../src/mastermind/challenge.ts';
import { expect } from './app.ts';

/** A challenge whose secret is 1 2 2 5. Links like it are out in the world, so it must keep working. */
export const CHALLENGE = '#/mastermind?c=4-10-10-r-tests-cwpol';

const COLOURS = ['red', 'orange', 'green', 'blue', 'purple', 'pink'];

export function challenge(secret, rounds) {
  const settings = { ...DEFAULT_SETTINGS, digits: secret.length, rounds };
  return `#/mastermind?c=${makeChallenge(settings, Array.from(secret, Number), 'tests')}`;
}

export async function guess({ page, keys }, code) {
  await page.getByRole('group', { name: 'Your guess' }).waitFor();
  await keys(...code, 'Enter');
}

/** Chooses Break my code in New game, and leaves the sheet open. */
export async function chooseBreaking({ page, button }, digits, symbols = 10) {
  await page.goto('#/mastermind');
  await button('New game').click();
  await page.getByRole('radio', { name: 'Break my code' }).check();
  await page.getByLabel('Digits').fill(String(digits));
  await page.getByLabel('Symbols').fill(String(symbols));
}

/** The computer's guess for a round, once it has one; undefined if it has news instead. */
export async function asked({ said }, round) {
  await expect(said).toHaveText(new RegExp(`Round ${round}: is it|^Code broken|^A score is wrong`));
  return /is it ([\w ]+)/
    .exec(await said.textContent())?.[1]
    .split(' ')
    .map((name) => (COLOURS.includes(name) ? COLOURS.indexOf(name) : Number(name)));
}
