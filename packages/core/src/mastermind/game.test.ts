import fc from 'fast-check';
import { expect, test } from 'vitest';
import { currentState, play, replay } from '../history.ts';
import { fits } from './clue.ts';
import { checkCode, parseCode } from './code.ts';
import { checkFeedback, score } from './feedback.ts';
import { aroundHeld, hasGivenUp, isCrossed, rules } from './game.ts';
import { checkSettings, DEFAULT_SETTINGS } from './settings.ts';

const code = (text) => Array.from(text, Number);
const played = (...guesses) =>
  currentState(
    replay(
      rules,
      { settings: { ...DEFAULT_SETTINGS, rounds: 2 }, secret: code('1225') },
      guesses.map((guess) => ({ kind: 'guess', guess: code(guess) })),
    ),
  );

test.each([
  ['1225', '3122', 1, 2],
  ['1234', '1122', 1, 1],
  ['1111', '1222', 1, 0],
])('secret %s and guess %s', (secret, guess, inPlace, outOfPlace) => {
  expect(score(code(secret), code(guess))).toEqual({ inPlace, outOfPlace });
});

test('feedback equals its definition', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(4), fc.nat(4)), { minLength: 1, maxLength: 12 }), (pairs) => {
      const count = (side, digit) => pairs.filter((pair) => pair[side] === digit).length;
      const inPlace = pairs.filter(([a, b]) => a === b).length;
      const shared = [0, 1, 2, 3, 4].reduce((sum, digit) => sum + Math.min(count(0, digit), count(1, digit)), 0);
      expect(
        score(
          pairs.map(([a]) => a),
          pairs.map(([, b]) => b),
        ),
      ).toEqual({ inPlace, outOfPlace: shared - inPlace });
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('the game ends on a correct guess or after the last round, and a bad guess costs none', () => {
  expect(played('1225').status).toBe('won');
  expect(played('0000', '1225').status).toBe('won');
  expect(played('0000', '1111', '1225')).toMatchObject({ status: 'lost', clues: { length: 2 } });
  expect(played('000', '0000')).toMatchObject({ status: 'playing', clues: { length: 1 } });
});

test('bad codes and settings get their reason', () => {
  expect(parseCode(' 1 2 2 5 ', DEFAULT_SETTINGS).value).toEqual([1, 2, 2, 5]);
  expect(['123', '12a4', '1 2 10'].map((text) => parseCode(text, DEFAULT_SETTINGS).error)).toEqual([
    '3 digits, need 4',
    '"a" is not a digit',
    '"10" is not a single digit',
  ]);
  expect(checkSettings({ digits: 5, symbols: 4, repeats: false, rounds: 9 }).error).toMatch(/no repeats/);
});

test('settings, codes and feedback are taken up to their limits and no further', () => {
  const taken = (name, values) => values.filter((value) => checkSettings({ ...DEFAULT_SETTINGS, [name]: value }).ok);
  expect(taken('digits', [0, 1, 2.5, 12, 13])).toEqual([1, 12]);
  expect(taken('symbols', [1, 2, 10, 11])).toEqual([2, 10]);
  expect(taken('rounds', [0, 1, 99, 100])).toEqual([1, 99]);
  const size = { digits: 4, symbols: 4, repeats: false, rounds: 9 };
  expect(checkSettings(size).ok).toBe(true);
  expect([code('0123'), code('0124'), code('0121'), [-1, 0, 1, 2]].map((each) => checkCode(each, size).error)).toEqual([
    undefined,
    '4 is not one of the digits 0 to 3',
    '1 is repeated, and this game has no repeats',
    '-1 is not one of the digits 0 to 3',
  ]);
  expect(parseCode(' ').error).toBe('no digits');
  const isPossible = ([inPlace, outOfPlace]) => checkFeedback({ inPlace, outOfPlace }, size).ok;
  expect(['00', '04', '21', '30', '31', '32', '40'].filter((pair) => isPossible(code(pair)))).toEqual([
    '00',
    '04',
    '21',
    '30',
    '40',
  ]);
  expect(
    [
      [-1, 1],
      [0.5, 0],
    ].filter(isPossible),
  ).toEqual([]);
});

const after = (secret, ...moves) =>
  moves.reduce((history, move) => play(rules, history, move), replay(rules, { settings: DEFAULT_SETTINGS, secret }));
const draft = (...digits) => ({ kind: 'draft', draft: digits });
const answer = (guess, inPlace, outOfPlace) => ({
  kind: 'answer',
  guess: code(guess),
  feedback: { inPlace, outOfPlace },
});
const correct = (round, inPlace, outOfPlace) => ({ kind: 'correct', round, feedback: { inPlace, outOfPlace } });

test('typing a guess and making it are one step, and a held digit carries over', () => {
  const [hold, guess] = [
    { kind: 'hold', position: 1 },
    { kind: 'guess', guess: code('0922') },
  ];
  const history = after(
    code('1225'),
    hold,
    draft(0, null, null, null),
    draft(0, 9, null, null),
    guess,
    draft(3, 9, null, null),
  );
  expect(history.moves).toEqual([hold, guess, draft(3, 9, null, null)]);
  expect(history.states[2].draft).toEqual([null, 9, null, null]);
});

test("the computer's rounds can be corrected, and a correct one ends the game there", () => {
  const rounds = [answer('0011', 0, 0), answer('2233', 1, 0), answer('2444', 1, 1)];
  const { clues, status } = currentState(after(null, ...rounds, correct(2, 1, 1)));
  expect([status, ...clues.map(({ feedback }) => feedback.outOfPlace)]).toEqual(['playing', 0, 1, 1]);
  expect(currentState(after(null, ...rounds, correct(2, 4, 0)))).toMatchObject({ status: 'won', clues: { length: 2 } });
});

test('a move that is not legal changes nothing', () => {
  const guess = { kind: 'guess', guess: code('0000') };
  const bad = [
    draft(1),
    draft(1, 2, 3, 10),
    draft(-1, 2, 3, 4),
    draft(null, null, null, null),
    { kind: 'hold', position: 4 },
    { kind: 'cross', digit: 10 },
    { kind: 'cross', digit: 1, position: 4 },
  ];
  for (const move of [...bad, answer('1111', 0, 0), correct(1, 1, 0)])
    expect(after(code('1225'), guess, move).moves).toEqual([guess]);
  const first = answer('0011', 0, 0);
  const others = [
    guess,
    { kind: 'give-up' },
    answer('123', 0, 0),
    answer('1234', 3, 1),
    correct(1, 3, 1),
    correct(2, 1, 0),
    correct(1, 0, 0),
  ];
  for (const move of others) expect(after(null, first, move).moves).toEqual([first]);
});

test('a code that is put in the draft goes around the held digits', () => {
  const holds = [1, 2].map((position) => ({ kind: 'hold', position }));
  expect(aroundHeld(currentState(after(code('1225'), draft(7, 0, null, 9), ...holds)), code('3456'))).toEqual(
    code('3056'),
  );
});

test('giving up loses, and nothing can be played after it', () => {
  const state = currentState(after(code('1225'), { kind: 'give-up' }, { kind: 'guess', guess: code('1225') }));
  expect(state).toMatchObject({ status: 'lost', clues: [] });
  expect([state, played('0000', '0000'), played('1225')].map(hasGivenUp)).toEqual([true, false, false]);
});

test('crossing out equals a set of crossed places, and stops no guess', () => {
  const crosses = fc.array(
    fc.record({ digit: fc.nat(2), position: fc.option(fc.nat(3), { nil: undefined, freq: 3 }) }),
  );
  const all = [0, 1, 2, 3];
  fc.assert(
    fc.property(crosses, (moves) => {
      const out = new Set();
      for (const { digit, position } of moves) {
        const places = (position === undefined ? all : [position]).map((each) => 10 * each + digit);
        const wereOut = places.every((place) => out.has(place));
        for (const place of places) out[wereOut ? 'delete' : 'add'](place);
      }
      const guess = { kind: 'guess', guess: code('0120') };
      const state = currentState(after(code('1225'), ...moves.map((move) => ({ kind: 'cross', ...move })), guess));
      expect(state.clues).toHaveLength(1);
      for (const digit of [0, 1, 2]) {
        const expected = all.map((position) => out.has(10 * position + digit));
        expect(all.map((position) => isCrossed(state, digit, position))).toEqual(expected);
        expect(isCrossed(state, digit)).toBe(!expected.includes(false));
      }
    }),
    { seed: 1 },
  );
});

test('hard mode takes just the guesses that fit, and a game is hard only if every guess was', () => {
  const codes = fc.array(fc.nat(1), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(codes, fc.array(fc.record({ guess: codes, hard: fc.boolean() })), (secret, moves) => {
      let state = rules.start({ settings: DEFAULT_SETTINGS, secret });
      const taken = [];
      for (const { guess, hard } of moves) {
        if (state.status === 'playing' && (!hard || state.clues.every((clue) => fits(guess, clue)))) taken.push(hard);
        state = rules.apply(state, { kind: 'guess', guess, hard });
        expect([state.clues.length, state.isHard]).toEqual([taken.length, !taken.includes(false)]);
      }
    }),
    { seed: 1 },
  );
});
