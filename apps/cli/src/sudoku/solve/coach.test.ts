import { expect, test } from 'vitest';
import { deduce } from '../../testing/deduce.ts';
import { A, B, recordsOf } from '../../testing/puzzles.ts';

const sudoku = (...args) => deduce(['sudoku', ...args]).stdout;
const [{ steps }] = recordsOf(sudoku('explain', '--json', A));
const CELL = expect.stringMatching(/^r\dc\d$/);
const CANDIDATE = { cell: CELL, digit: expect.any(Number) };

test('rate gives pearl and diamond, as serate does too, and stops at a limit', () => {
  const [full] = recordsOf(sudoku('rate', '--json', A));
  expect(full).toMatchObject({ rating: 7.3, pearl: 1.2, diamond: 1.2 });
  expect(sudoku('rate', '--serate', A)).toBe(`${A} ED=7.3/1.2/1.2\n`);
  expect(recordsOf(sudoku('rate', '--json', '--up-to', '7.3', A))).toEqual([full]);
  expect(recordsOf(sudoku('rate', '--json', '--up-to', '7.2', A))).toEqual([{ ...full, rating: null, hardest: null }]);
  expect(sudoku('rate', '--up-to', '4.9', A)).toBe(`${A} unrated diabolical above-the-limit\n`);
});

test("a step's JSON has enough to draw it", () => {
  const chain = steps.find(({ links }) => links.length > 3);
  expect(chain.links[0]).toEqual({ from: CANDIDATE, to: CANDIDATE, strong: expect.any(Boolean) });
  expect(chain.rating).toBeGreaterThan(4);
  expect(chain.statements.flatMap(({ links }) => links).length).toBeGreaterThan(3);
  expect(steps.flatMap(({ cells }) => cells)).toContainEqual(CELL);
  for (const { text, statements } of steps) expect(text).toContain(statements.map((each) => each.text).join(' '));
});

test('a long proof is printed as indented lines, with its notation, and a short step as one line', () => {
  const at = steps.findIndex(({ statements, notation }) => statements.length > 2 && notation !== undefined);
  const printed = sudoku('explain', A).split(/^(?=\d+\. )/m);
  const [, ...lines] = printed[at + 1].trimEnd().split('\n');
  const proof = steps[at].statements.map(({ text }) => text);
  expect(lines.map((line) => line.trim())).toEqual([
    ...proof,
    expect.stringMatching(/^Remove|^Place/),
    steps[at].notation,
  ]);
  expect(new Set(lines.map((line) => line.search(/\S/))).size).toBe(2);
  expect(printed[1]).toBe(`1. ${steps[0].text}\n`);
});

test('the summary counts the steps of the explanation', () => {
  const counts = {};
  for (const { technique } of steps) counts[technique] = (counts[technique] ?? 0) + 1;
  const [{ summary }] = recordsOf(sudoku('explain', '--summary', '--json', A));
  expect(Object.fromEntries(summary.map(({ technique, count }) => [technique, count]))).toEqual(counts);
  expect(sudoku('explain', '--summary', A)).toMatch(new RegExp(`^hidden-single +${counts['hidden-single']}$`, 'm'));
});

test('slow puzzles among quick ones keep their places, on any number of threads', () => {
  const input = [...Array(40).fill(B), '.'.repeat(81), `..${B.slice(2, 40)}${'.'.repeat(41)}`, ...Array(40).fill(A)];
  const expected = input.map((puzzle) => (puzzle === A || puzzle === B ? '1\n' : '200000+\n')).join('');
  for (const jobs of ['1', '3'])
    expect(deduce(['sudoku', 'count', '--limit', '200000', '--jobs', jobs], { input: input.join('\n') }).stdout).toBe(
      expected,
    );
});
