import { expect, test } from 'vitest';
import { ruleReference } from './reference.ts';
import { parseRule } from './setup.ts';
import { Square } from './square.ts';
import { ruleOfTrace, toolOf, traceOf, typedOn } from './trace.ts';
import { CLASSIC } from './variant.ts';

const square = new Square(9);

test.each([...ruleReference().map(({ example }) => example), 'arrow:r1c1r1c2:r1c1r2c1r3c1'])(
  '%s comes back from its trace',
  (text) => {
    const rule = parseRule(text, square).value;
    expect(ruleOfTrace(rule.type, traceOf(rule, square), CLASSIC)).toEqual({ ok: true, value: rule });
  },
);

test.each([
  ['thermometer', [0], '', 'a line needs another cell'],
  ['quadruple', [0, 1, 9, 10], '', 'type its digits'],
  ['cage', [0, 1], '2', 'impossible sum'],
])('an unfinished %s says what it lacks', (type, cells, typed, error) => {
  expect(ruleOfTrace(type, { cells, typed, choice: '' }, CLASSIC).error).toContain(error);
});

test.each([
  ['cage', [1, 5], '15'],
  ['cage', [4, 5], '45'],
  ['cage', [4, 7], '7'],
  ['sandwich', [0], '0'],
  ['numbered-room', [1, 2], '2'],
  ['quadruple', [3, 1, 3], '133'],
  ['quadruple', [1, 2, 3, 4, 5], '5'],
  ['candidates', [3, 1, 3, 9], '19'],
])('the keys of a %s, %j, give %s', (type, keys, text) => {
  expect(keys.reduce((typed, key) => typedOn(toolOf(type).typed, typed, key, 9), '')).toBe(text);
});

test('a little killer is offered only the steps that lead into the grid', () => {
  const stepsAt = (outside) => Object.keys(toolOf('little-killer').chosen.choices(square, outside));
  expect([[-1, -1], [9, 4], undefined].map(stepsAt)).toEqual([['down-right'], ['up-right', 'up-left'], []]);
});
