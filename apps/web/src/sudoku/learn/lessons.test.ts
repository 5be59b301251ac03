import { describe, lesson, TECHNIQUES } from '@deduce/coach';
import { Random } from '@deduce/core';
import { expect, test } from 'vitest';
import { lettersIn, turnedTo } from './fitting.ts';
import { wordsIn } from './glossary.ts';

const summaryOf = (id) => TECHNIQUES.find((each) => each.id === id).summary;

test('a fish is described by the lines that its example uses', () => {
  const { step } = lesson('x-wing', new Random('first'));
  const lines = [step, { ...step, houses: step.houses.toReversed() }].map((each) => {
    const [line] = /rows|columns/.exec(describe(each).statements[0].text);
    expect(turnedTo(each, summaryOf('x-wing'))).toContain(`Find two ${line}`);
    return line;
  });
  expect(new Set(lines)).toEqual(new Set(['columns', 'rows']));
});

test('a summary’s letters are given the example’s digits', () => {
  const { step } = lesson('xy-wing', new Random('first'));
  const [, x, y] = /the pivot, is (\d) or (\d)/.exec(describe(step).statements[0].text);
  expect(lettersIn(step, summaryOf('xy-wing'))).toMatch(
    new RegExp(`X is [${x}${y}], Y is [${x}${y}] and Z is ${step.remove[0].digit}`),
  );
});

test('the words of a meaning are defined too', () => {
  expect(wordsIn('a chain').map(([word]) => word)).toEqual(expect.arrayContaining(['Weak link', 'Sees', 'Region']));
});
