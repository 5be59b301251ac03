import { Random } from '@deduce/core';
import { judge } from '@deduce/engine/sudoku';
import { expect, test } from 'vitest';
import { boardOf } from '../board/board.ts';
import { cellAt, CELLS } from '../board/classic.ts';
import { allSteps, drill, hint, judgeAnswer, lesson } from '../index.ts';
import { openGrid, positionOf } from '../testing/test-kit.ts';

// An XY-Wing takes the 5 from r1c6, r4c4 and r6c4.
const position = positionOf('i.2.8.47a8.gb..e3i5.a.9.bfha.f.38g4b3h4.2.1ieb7....fhcf1h35d9b74..hgb31fg2c1fihed');
const wing = { position, step: hint(position).step };

test.each([
  ['remove', 1, 6, 5, 'right'],
  ['place', 4, 4, 9, 'right'],
  ['place', 8, 3, 5, 'true'],
  ['remove', 8, 3, 9, 'true'],
  ['remove', 4, 4, 9, 'wrong'],
  ['place', 1, 6, 5, 'wrong'],
  ['remove', 1, 6, 1, 'void'],
  ['place', 1, 1, 9, 'void'],
  ['place', 1, 6, 37, 'void'],
])('to %s in r%dc%d a %d is %s', (move, row, column, digit, verdict) => {
  expect(judgeAnswer(wing, { move, cell: cellAt(row - 1, column - 1), digit }).verdict).toBe(verdict);
});

test.each(['hidden-single', 'pointing', 'skyscraper', 'xy-wing'])(
  'every instance of %s counts, and nothing else',
  (id) => {
    const dealt = drill(id, new Random(id));
    const move = dealt.step.place.length > 0 ? 'place' : 'remove';
    const steps = allSteps(dealt.position).filter(({ technique }) => technique === id);
    for (const candidate of boardOf(dealt.position).candidatesIn(CELLS)) {
      const isGivenBy = (step) =>
        step[move].some(({ cell, digit }) => cell === candidate.cell && digit === candidate.digit);
      const { verdict, step } = judgeAnswer(dealt, { move, ...candidate });
      expect(verdict === 'right' && isGivenBy(step)).toBe(steps.some(isGivenBy));
    }
  },
);

test('a forcing chain other than the one dealt counts, if singles prove it', () => {
  const dealt = lesson('forcing-chain', new Random('forcing'));
  const { solution } = judge(dealt.position.givens);
  const falses = boardOf(dealt.position)
    .candidatesIn(CELLS)
    .filter(({ cell, digit }) => solution[cell] !== digit);
  const verdicts = falses.map((candidate) => judgeAnswer(dealt, { move: 'remove', ...candidate }).verdict);
  expect(new Set(verdicts)).toEqual(new Set(['right', 'true']));
  expect(verdicts.filter((verdict) => verdict === 'right').length).toBeGreaterThan(dealt.step.remove.length);
});

test('a wrong answer gets its reason', () => {
  const reasonFor = (dealt, move, row, column, digit) =>
    judgeAnswer(dealt, { move, cell: cellAt(row - 1, column - 1), digit }).reason.text;
  expect([reasonFor(wing, 'remove', 4, 4, 9), reasonFor(wing, 'place', 1, 6, 5), reasonFor(wing, 'remove', 1, 6, 2)])
    .toMatchInlineSnapshot(`
    [
      "The pattern removes no 9. If r4c4 is not 9, then r4c4 is 5, r1c4 is 6 and r2c6 is 1. That leaves no candidate for r6c6.",
      "Nothing forces it: r1c6 could also be 3 or 6. If r1c6 is 5, then r1c4 is 6 and r2c6 is 1. That leaves no candidate for r6c6.",
      "2 is not a candidate in r1c6, which sees the 2 in r1c3.",
    ]
  `);
});

test('an answer that a rule forbids is told the rule', () => {
  const position = positionOf(openGrid(6, 'thermometer:r1c1r1c2r1c3'));
  const { reason } = judgeAnswer({ position, step: hint(position).step }, { move: 'remove', cell: 0, digit: 6 });
  expect(reason.text).toBe('The thermometer from r1c1 allows no 6 in r1c1.');
});
