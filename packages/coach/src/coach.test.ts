import { readFileSync } from 'node:fs';
import { Random } from '@deduce/core';
import { digitBit, digitsOf, emptyGrid, gridOf, startPosition } from '@deduce/core/sudoku';
import { generate } from '@deduce/engine/sudoku';
import { expect, test } from 'vitest';
import { CELLS } from './board/classic.ts';
import { allSteps, canBeSolved, explain, hint, lesson, rate } from './index.ts';
import { levelOf } from './rating/level.ts';
import { EXAMPLES } from './techniques/examples.ts';

function expectSound(step, solution) {
  const isTrue = ({ cell, digit }) => solution[cell] === digit;
  expect([step.technique, step.place.every(isTrue), step.remove.some(isTrue)]).toEqual([step.technique, true, false]);
  expect(step.place.length + step.remove.length).toBeGreaterThan(0);
}

function follow(position, advice) {
  const [grid, struck] = [position.grid.slice(), position.struck.slice()];
  for (const { cell, digit } of advice.step?.place ?? [advice.candidate]) grid[cell] = digit;
  for (const { cell, digit } of advice.step?.remove ?? []) struck[cell] |= digitBit(digit);
  return { ...position, grid, struck };
}

test('every step of fresh puzzles is sound, and the path ends in the solution', () => {
  for (let index = 0; index < 150; index++) {
    const {
      puzzle: { givens: puzzle },
      solution,
    } = generate(new Random('fresh', index));
    const path = explain(puzzle);
    for (const { step } of path) expectSound(step, solution);
    expect(path.reduce(follow, startPosition(puzzle)).grid).toEqual(solution);
  }
});

// Sukaku Explainer 1.15.10 gives these ratings.
test.each([
  ['hidden-single', 1.2],
  ['direct-pointing', 1.7],
  ['direct-hidden-pair', 2],
  ['naked-single', 2],
  ['direct-hidden-triple', 2.5],
  ['pointing', 2.6],
  ['claiming', 2.8],
  ['naked-pair', 3],
  ['x-wing', 3.2],
  ['hidden-pair', 3.4],
  ['naked-triple', 3.6],
  ['swordfish', 3.8],
  ['hidden-triple', 4],
  ['two-string-kite', 4.1],
  ['turbot-fish', 4.2],
  ['xy-wing', 4.2],
  ['empty-rectangle', 4.3],
  ['finned-x-wing', 4.3],
  ['strong-links', 4.3],
  ['xyz-wing', 4.4],
  ['unique-rectangle', 4.5],
  ['naked-quad', 5],
  ['jellyfish', 5.2],
  ['hidden-quad', 5.4],
  ['simple-coloring', 5.4],
  ['als-xz', 5.5],
  ['w-wing', 5.5],
  ['bug', 5.6],
  ['hidden-rectangle', 5.6],
  ['finned-swordfish', 5.7],
  ['aligned-exclusion', 6.2],
  ['xy-chain', 6.8],
  ['aic', 7.1],
  ['finned-jellyfish', 7.2],
  ['forcing-chain', 7.7],
])('the example of %s is rated %d', (id, rating) => {
  expect(rate(gridOf(EXAMPLES[id])).rating).toBe(rating);
});

test.each([
  ['skyscraper', 4, '..8.4..9....8.53........46.5.19...7....1.4....8...62.9.32........45.2....5..9.6..'],
  ['unique-loop', 4.6, '5....873...2.........4.7.567...6.3.2.1.....4.2.6.7...546.2.5.........8...978....4'],
])('a puzzle that needs a %s is rated %d', (hardest, rating, puzzle) => {
  expect(rate(gridOf(puzzle))).toMatchObject({ rating, hardest });
});

test.each(['remote-pair', 'continuous-loop', 'sue-de-coq'])('hints follow the explanation through a %s', (id) => {
  let position = startPosition(EXAMPLES[id]);
  for (const part of explain(position)) {
    expect(hint(position)).toEqual(part);
    position = follow(position, part);
  }
  expect(hint(position).kind).toBe('solved');
});

test('the README names every export', () => {
  const [index, readme] = ['./index.ts', '../README.md'].map((file) =>
    readFileSync(new URL(file, import.meta.url), 'utf8'),
  );
  const names = [...index.matchAll(/\{(.*?)\}/gs)].flatMap(([, list]) => list.replaceAll('type ', '').match(/\w+/g));
  expect(names).toContain('hint');
  expect(names.filter((name) => !new RegExp(`\`${name}\\b`).test(readme))).toEqual([]);
});

test('levels end where the scale says', () => {
  expect([1.2, 1.5, 2.3, 2.5, 3.4, 3.6, 4.8, 5, 9, 11.9].map(levelOf).join(' ')).toBe(
    'easy medium medium hard hard expert expert diabolical diabolical diabolical',
  );
  expect(() => rate(emptyGrid())).toThrow('exactly one solution');
});

test('a hint names a wrong digit or a wrong strike first', () => {
  const {
    puzzle: { givens: puzzle },
    solution,
  } = generate(new Random('mistake'));
  const cell = puzzle.indexOf(0);
  const digit = (solution[cell] % 9) + 1;
  const start = startPosition(puzzle);
  expect(hint({ ...start, grid: puzzle.with(cell, digit) })).toEqual({
    kind: 'wrong-digit',
    candidates: [{ cell, digit }],
  });
  const struck = start.struck.with(cell, digitBit(solution[cell]));
  expect(hint({ ...start, struck })).toEqual({ kind: 'wrong-strike', candidates: [{ cell, digit: solution[cell] }] });
  expect(allSteps({ ...start, struck })).toEqual([]);
});

test('hints lead to a solution of a puzzle with several, by reveals and without uniqueness', () => {
  const {
    puzzle: { givens: puzzle },
  } = generate(new Random('several'));
  let position = startPosition(puzzle.map((digit, cell) => (cell < 20 ? 0 : digit)));
  const kinds = new Set();
  for (let advice = hint(position); advice.kind !== 'solved'; advice = hint(position)) {
    kinds.add(advice.step?.technique ?? advice.kind);
    position = follow(position, advice);
  }
  expect(kinds).toContain('reveal');
  expect([...kinds].join()).not.toMatch(/unique|bug|hidden-rectangle/);
  expect(CELLS.every((cell) => position.grid[cell] > 0)).toBe(true);
});

test.each(['unique-rectangle', 'unique-loop', 'hidden-rectangle', 'bug'])('%s needs givens with one solution', (id) => {
  const { position } = lesson(id, new Random(id));
  const loose = { ...position, givens: emptyGrid() };
  const offered = (each) => [hint(each).step, ...allSteps(each)].filter((step) => step?.technique === id).length;
  expect(offered(position)).toBeGreaterThan(1);
  expect(offered(loose)).toBe(0);
});

test('where there are several solutions, every step holds in all of them', () => {
  let count = 0;
  for (let index = 0; index < 12; index++) {
    const {
      puzzle: { givens: puzzle },
    } = generate(new Random('loose', index));
    let position = startPosition(puzzle.with(puzzle.findIndex(Boolean), 0));
    for (let advice = hint(position); advice.kind === 'step'; advice = hint(position))
      position = follow(position, advice);
    const start = startPosition(position.givens);
    for (const cell of CELLS) {
      const lost = digitsOf(position.struck[cell]).map((digit) => ({ ...start, grid: start.grid.with(cell, digit) }));
      const others = {
        ...start,
        struck: start.struck.with(cell, position.grid[cell] && digitBit(position.grid[cell])),
      };
      if (position.grid[cell] !== start.grid[cell]) lost.push(others);
      expect(lost.some(canBeSolved)).toBe(false);
      count += lost.length;
    }
  }
  expect(count).toBeGreaterThan(100);
});
