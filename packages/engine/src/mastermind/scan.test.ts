import { Random } from '@deduce/core';
import { checkCode, fits, parseClue, randomCode, score } from '@deduce/core/mastermind';
import { expect, test } from 'vitest';
import { findPossible, scanCodes } from './scan.ts';

const FOUR = { digits: 4, symbols: 10, repeats: true };
const clues = (...texts) => texts.map((text) => parseClue(text).value);

function everyCode(size) {
  const all = Array.from({ length: size.symbols ** size.digits }, (_, rank) =>
    Array.from(rank.toString(size.symbols).padStart(size.digits, '0'), Number),
  );
  return all.filter((code) => checkCode(code, size).ok);
}

test('the scan equals a brute-force count, and the secret is among its codes', () => {
  const random = new Random('scan');
  for (let game = 0; game < 150; game++) {
    const digits = 1 + random.below(6);
    const symbols = 2 + random.below(digits > 3 ? 3 : 9);
    const size = { digits, symbols, repeats: symbols < digits || game % 3 > 0 };
    const secret = randomCode(random, size);
    const told = Array.from({ length: game % 4 }, () => randomCode(random, size)).map((guess) => ({
      guess,
      feedback: score(secret, guess),
    }));
    const codes = everyCode(size).filter((code) => told.every((clue) => fits(code, clue)));
    const positions = secret.map((_, position) => codes.reduce((bits, code) => bits | (1 << code[position]), 0));
    expect(scanCodes(size, told).value).toEqual({
      count: codes.length,
      positions,
      codes: codes.length <= 24 ? codes : undefined,
    });
    const listed = findPossible(size, told).value.first(Infinity).bytes.join('');
    expect(listed).toBe(codes.flat().join(''));
    expect(listed.match(new RegExp(`.{${digits}}`, 'g'))).toContain(secret.join(''));
  }
});

test('counts 8 digits of 10 exactly, and says why it stops beyond', () => {
  expect(scanCodes({ ...FOUR, digits: 8 }, clues('00000000=2,0')).value.count).toBe(28 * 9 ** 6);
  expect(scanCodes({ ...FOUR, digits: 12 }, []).error).toMatch(/too many to scan/);
});

test('names only the rounds that contradict each other', () => {
  expect(scanCodes(FOUR, clues('1111=1,0', '2345=0,1', '1167=0,0', '8888=0,0')).value).toMatchObject({
    count: 0,
    contradiction: [1, 3],
  });
  expect(scanCodes(FOUR, clues('2345=0,1', '1111=0,1')).value.contradiction).toEqual([2]);
});
