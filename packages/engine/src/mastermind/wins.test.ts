import { Random } from '@deduce/core';
import { checkCode, fits, parseClue, randomCode, score } from '@deduce/core/mastermind';
import { expect, test } from 'vitest';
import { hintCode } from './hint.ts';
import { reviewGame } from './review.ts';
import { STRATEGIES } from './strategy.ts';

const FOUR = { digits: 4, symbols: 10, repeats: true };
const CLUES = ['8200=3,0', '8201=3,0', '8202=3,0'].map((text) => parseClue(text).value);

/** The definition, with no short cut: the most secrets that any play finds in so many rounds. */
function bruteForce(size) {
  const all = Array.from({ length: size.symbols ** size.digits }, (_, rank) =>
    Array.from(rank.toString(size.symbols).padStart(size.digits, '0'), Number),
  ).filter((code) => checkCode(code, size).ok);
  const known = new Map();
  function winsAfter(guess, codes, rounds) {
    const classes = new Map();
    for (const code of codes) {
      const { inPlace, outOfPlace } = score(code, guess);
      const key = inPlace === size.digits ? 'won' : 10 * inPlace + outOfPlace;
      classes.set(key, [...(classes.get(key) ?? []), code]);
    }
    return [...classes].reduce((sum, [key, part]) => sum + (key === 'won' ? 1 : mostWins(part, rounds - 1)), 0);
  }
  function mostWins(codes, rounds) {
    if (rounds <= 1 || codes.length === 1) return Math.min(rounds, 1);
    const key = `${rounds} ${codes.join(' ')}`;
    if (!known.has(key)) known.set(key, Math.max(...all.map((guess) => winsAfter(guess, codes, rounds))));
    return known.get(key);
  }
  return { all, winsAfter, mostWins };
}

test.each([
  [1, 6, true],
  [2, 7, true],
  [3, 4, true],
  [3, 4, false],
  [5, 2, true],
])('with %i digits of %i, hints and the review agree with brute force', (digits, symbols, repeats) => {
  const size = { digits, symbols, repeats };
  const { all, winsAfter, mostWins } = bruteForce(size);
  const random = new Random('wins');
  for (let game = 0; game < 24; game++) {
    const secret = randomCode(random, size);
    const played = Array.from({ length: 1 + (game % 3) }, () => randomCode(random, size));
    const clues = played.map((guess) => ({ guess, feedback: score(secret, guess) }));
    const [earlier, left] = [clues.slice(0, -1), 1 + (game % 4)];
    const settings = { ...size, rounds: earlier.length + left };
    const codes = all.filter((code) => earlier.every((clue) => fits(code, clue)));
    const most = mostWins(codes, left);

    const strategy = STRATEGIES[random.below(STRATEGIES.length)];
    const hint = hintCode(settings, earlier, strategy).value;
    expect([hint.wins, winsAfter(hint.guess, codes, left), hint.exact]).toEqual([most, most, true]);
    const unlimited = hintCode(size, earlier, strategy).value.guess;
    if (strategy !== 'optimal' && winsAfter(unlimited, codes, left) === most) expect(hint.guess).toEqual(unlimited);

    const { guess, best, skill } = reviewGame(settings, clues).value.at(-1);
    const share = Math.round((100 * winsAfter(guess, codes, left)) / most) / 100;
    expect(winsAfter(best, codes, left)).toBe(most);
    expect(most < codes.length ? skill : Math.max(skill, share)).toBe(share);
  }
});

test('the last round is for a code that can win, and the one before it for the most classes', () => {
  expect(hintCode({ ...FOUR, rounds: 4 }, CLUES).value).toMatchObject({
    guess: [8, 2, 0, 3],
    wins: 1,
    reason: 'has 1 chance in 7 of being the secret, and this is the last round',
  });
  expect(hintCode({ ...FOUR, rounds: 5 }, CLUES).value.reason).toMatch(
    /with 2 rounds left, it can win against \d of the 7$/,
  );
  expect(hintCode({ ...FOUR, rounds: 3 }, CLUES).error).toBe('the game has only 3 rounds, so none is left for guess 4');
});

test('a size that is only sampled counts its rounds too', () => {
  const settings = { ...FOUR, digits: 6, rounds: 2 };
  const last = (text) =>
    reviewGame(
      settings,
      ['012345=1,2', text].map((each) => parseClue(each).value),
    ).value[1];
  expect([last('021777=3,0').skill, last('999999=0,0').skill]).toEqual([1, 0]);
});

test('hints fit the clues in hard mode, and keep the held digits of any possible code', () => {
  const random = new Random('limits');
  for (let game = 0; game < 12; game++) {
    const size = { digits: 3, symbols: 4, repeats: game % 3 > 0, rounds: 4, hard: game % 2 === 0 };
    const secret = randomCode(random, size);
    const clues = [];
    while (clues.length < size.rounds) {
      const held = secret.map((digit) => (random.below(4) === 0 ? digit : null));
      const { guess, possible } = hintCode({ ...size, held }, clues).value;
      expect(held.map((digit, position) => digit ?? guess[position])).toEqual(guess);
      expect(possible || !size.hard).toBe(true);
      clues.push({ guess, feedback: score(secret, guess) });
    }
  }
  expect(hintCode({ ...FOUR, held: [7, null, null, null] }, CLUES)).toEqual(hintCode(FOUR, CLUES));
});
