import { expect, test } from 'vitest';
import { deduce } from '../testing/deduce.ts';

const mastermind = (args, ...lines) =>
  deduce(['mastermind', ...args.split(' ')], { input: lines.map((line) => `${line}\n`).join('') });
const json = (args) => JSON.parse(mastermind(`${args} --json`).stdout);

test('a won game announces its settings, and a bad guess costs no round', () => {
  const { code, stdout } = mastermind('play --secret 1225', '3 1 2 2', '123', '12a4', '1225');
  expect(stdout).toMatch(
    /4 digits.*10 rounds[^]*1 in place, 2 out of place[^]*3 digits, need 4[^]*"a" is not a digit[^]*You won in 2 rounds/,
  );
  expect(code).toBe(0);
});

test('a loss reveals the secret, and the end of input ends the game', () => {
  expect(mastermind('play --secret 012 --rounds 1', '111')).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/You lost.*The secret was 0 1 2/),
  });
  expect(mastermind('play --seed 1')).toEqual({ code: 1, stdout: mastermind('play --seed 1').stdout, stderr: '' });
});

test('help and a guess that hard mode refuses cost no round, and quit gives up', () => {
  const { code, stdout } = mastermind('play --secret 1225 --hard', 'help', '3122', '0000', 'QUIT', '1225');
  expect(stdout).toMatch(
    /No digit counts twice[^]*must fit round 1[^]*Round 2 of 10: QUIT\nYou gave up. The secret was 1 2 2 5/,
  );
  expect(code).toBe(1);
  expect(mastermind('break', 'help', 'quit', '4 0').stdout).toMatch(/correct round 3[^]*ended early/);
});

test('play has AutoScan, hints and a review, and says when a game is too large for them', () => {
  expect(mastermind('play --secret 1225 --autoscan --review', '3122', '?', '1225').stdout).toMatch(
    /172 codes left[^]*Hint: .* leaves at most \d+ of 172[^]*Skill/,
  );
  expect(mastermind('play --secret 012345678901', '?', '012345678901')).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/Hints are off: .*too many/),
  });
});

test('score, scan, hint, review and strategy give their JSON', () => {
  expect(json('score 0012 0100')).toEqual({ inPlace: 1, outOfPlace: 2 });
  expect(json('scan 001=2,0 --symbols 2')).toEqual({
    count: 3,
    positions: ['01', '01', '01'],
    codes: ['000', '011', '101'],
  });
  expect(json('hint --symbols 6 --strategy minimax')).toMatchObject({ guess: '0011', exact: true, worst: 256 });
  expect(json('review --secret 1225 3122').rounds).toMatchObject([
    { guess: '3122', before: 10000, after: 172, best: '0123' },
  ]);
  expect(json('strategy minimax --symbols 6')).toMatchObject({ first: '0011', total: 5801, worst: 5 });
});

test('hints, the review and the computer count the rounds that are left', () => {
  expect(json('hint 8200=3,0 8201=3,0 8202=3,0 --rounds 4')).toMatchObject({ possible: true, count: 7, wins: 1 });
  expect(json('review --secret 8209 8200 8201 8202 0345 --rounds 4').rounds[3]).toMatchObject({
    best: '8203',
    skill: 0,
  });
  expect(mastermind('play --secret 8209 --rounds 4', '8200', '8201', '8202', '?').stdout).toContain('Hint: 8 2 0 3');
  expect(mastermind('break --digits 2 --rounds 1 --secret 01').code).toBe(0);
});

test('contradictions name their rounds, and impossible settings are refused', () => {
  expect(mastermind('scan 1111=1,0 2345=0,1 1167=0,0')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('rounds 1 and 3'),
  });
  expect(mastermind('play --digits 5 --symbols 4 --no-repeats')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no repeats'),
  });
  expect(mastermind('strategy optimal')).toMatchObject({ code: 2, stderr: expect.stringContaining('exact search') });
});

test('the computer breaks a code, and a mistyped score can be corrected', () => {
  expect(mastermind('break --secret 9071')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Your code is 9 0 7 1'),
  });
  const { code, stdout } = mastermind(
    'break --digits 2 --symbols 2 --strategy first-consistent',
    '1 1',
    '0 0',
    '0 0',
    'secret 01',
    '1: 1 0',
    '2: 1 0',
    '2 0',
  );
  expect(stdout).toMatch(/no other place to be[^]*rounds 1 and 2 \(00=0,0 11=0,0\) contradict[^]*Your code is 0 1/);
  expect(stdout).toContain('Round 1 should be 1 in place, 0 out of place: type 1: 1 0\nRound 2 should be');
  expect(code).toBe(0);
});
