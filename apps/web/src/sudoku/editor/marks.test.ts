import { makeRule, parseRule, ruleOfTrace, ruleReference, Square, toolOf, traceOf } from '@deduce/core/sudoku';
import { beforeEach, expect, test } from 'vitest';
import { newBrowser } from '../../storage/testing/browser.ts';
import { marking } from './rules.ts';

newBrowser();
const { draft, draw } = await import('./draft.ts');
const { marks } = await import('./marks.ts');
const { pen } = await import('./pen.ts');

const square = new Square(9);
const rules = () => draft.state.value.variant.rules.map((rule) => makeRule(rule, square));
const tap = (...cells) => cells.forEach((cell) => marks.click(cell));
const type = (text) => Array.from(text, (key) => pen.enter(Number(key)));

function drag(first, ...rest) {
  marks.startDrag(first, false);
  for (const cell of rest) marks.select(cell, 'add');
}

function use(tool) {
  pen.type.value = tool;
  marks.reset();
}

beforeEach(() => draft.step(-Infinity));

const GESTURES = {
  cell: ({ cells }) => tap(cells[0]),
  cells: ({ cells: [first, ...rest] }) => {
    tap(first);
    for (const cell of rest) marks.select(cell, 'toggle');
  },
  line: ({ cells }) => drag(...cells),
  edge: ({ cells }) => marks.click(cells[0], false, [0.4, 0.2]),
  corner: ({ cells }) => marks.click(cells[3], false, [-0.3, -0.3]),
  outside: ({ outside }) => pen.place({ cells: [], outside }),
};

test.each(ruleReference().map(({ example }) => example))('%s is made by its gesture, in one step', (example) => {
  const rule = parseRule(example, square).value;
  const trace = traceOf(rule, square);
  const { gesture, chosen } = toolOf(rule.type);
  const { variant } = draft.state.value;
  expect(Object.keys(chosen?.choices(square, trace.outside) ?? { '': '' })).toContain(trace.choice);
  if (gesture === 'switch') draw(marking(variant, [], [ruleOfTrace(rule.type, trace, variant).value]), '');
  else {
    use(rule.type);
    GESTURES[gesture](trace);
    type(trace.typed);
    if (chosen) pen.choose(trace.choice);
  }
  expect(rules()).toEqual([example]);
  draft.step(-1);
  expect(rules()).toEqual([]);
});

test('a line follows a quick drag, shortens when it goes back, and can be selected, reversed, reshaped and deleted', () => {
  use('thermometer');
  drag(0, 3, 2);
  tap(40, 50, 50);
  expect(rules()).toEqual(['thermometer:r1c1r1c2r1c3', 'thermometer:r5c5r6c6']);
  tap(1);
  pen.reverse();
  pen.toggleShaping();
  tap(9);
  expect(rules().at(-1)).toBe('thermometer:r1c3r1c2r1c1r2c1');
  pen.remove();
  expect(rules()).toEqual(['thermometer:r5c5r6c6']);
  draft.step(-3);
  expect(rules()).toEqual(['thermometer:r1c1r1c2r1c3', 'thermometer:r5c5r6c6']);
});

test('a sum ends a cage, an impossible one stays out, and a cage takes the place of those that it touches', () => {
  use('cage');
  tap(0, 1);
  type('12');
  tap(2, 3);
  type('39');
  expect(pen.work.value.lack).toContain('impossible sum');
  expect(rules()).toEqual(['cage:r1c1r1c2:12', 'cage:r1c3r1c4']);
  tap(0);
  type('9');
  drag(12, 3);
  expect(rules()).toEqual(['cage:r1c1r1c2:9', 'cage:r1c4r2c4']);
});

test('an edge holds one mark, and a second tap leaves it there', () => {
  use('white-dot');
  tap(0, 0);
  expect(rules()).toEqual(['white-dot:r1c1r1c2:1']);
  use('greater-than');
  drag(1, 0);
  expect(rules()).toEqual(['greater-than:r1c2r1c1']);
});
