import { CLASSIC_GEOMETRY, startPosition } from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { allSteps, describe } from '../../index.ts';
import { stepsIn } from '../../testing/test-kit.ts';
import { hiddenSingle } from './hidden-single.ts';

test.each([
  [
    'in a column',
    '...........6..7.129..4..5......2.c4a.9.8d3..743......5.6.18.2.4.5..7..........1.9',
    ['Hidden single 1.5 r1c7=7'],
  ],
  [
    'in a region',
    '1..8.95.f..hf.....fi572.3h...1..68..8......f5..6...2.3.8..6.gc93ag...fe..6...7a4.',
    ['Hidden single 1.2 r6c8=1'],
  ],
  [
    'in a row',
    '.....c..63..4.79........3...c...54.18a73d..6.4..1...3.g2..c4..868.g2...c..3..8.7.',
    ['Hidden single 1.5 r4c5=7'],
  ],
])('hidden-single: %s', (_, position, steps) => {
  expect(stepsIn(hiddenSingle.find, position)).toEqual(steps);
});

test('hidden-single is spoilt by a few more candidates', () => {
  const position = '1..8.95.f..hf.....fi572.3h...1..68..8......f5..6...2.3.8..6.gc93ag...fe..6...7.4.';
  expect(stepsIn(hiddenSingle.find, position)).toEqual([]);
});

test('a hidden single names the digits that block each other blank cell of its house', () => {
  const position = startPosition('19..8.......3..8...7..42.........6.46..2......5476............2....713.8.4...8.97');
  const { grid } = position;
  const steps = allSteps(position).filter(({ technique }) => technique === 'hidden-single');
  expect(steps.length).toBeGreaterThan(1);
  for (const step of steps) {
    const [{ blocks, text }] = describe(step).statements;
    const [{ cell, digit }] = step.place;
    const blanks = CLASSIC_GEOMETRY.houses[step.houses[0]].filter((each) => grid[each] === 0 && each !== cell);
    expect(blocks.flatMap(({ cells }) => cells).toSorted((a, b) => a - b)).toEqual(blanks);
    for (const { from, cells } of blocks) {
      expect([grid[from], text.includes(CLASSIC_GEOMETRY.cellName(from))]).toEqual([digit, true]);
      expect(CLASSIC_GEOMETRY.peersOf(from)).toEqual(expect.arrayContaining(cells));
    }
  }
});
