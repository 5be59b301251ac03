// The rules that no puzzle can have, and those just within a limit.
import { expect, test } from 'vitest';
import { faultOf } from '../fault.ts';
import { puzzleOf } from '../position.ts';
import type { Rule } from '../rule.ts';
import { parseSetup } from '../setup.ts';
import { boxedVariant } from '../variant.ts';

test.each([
  ['disjoint-groups', 'needs a grid with regions'],
  ['region-sum:r1c1r1c2', 'has a cell that is in no region'],
  ['indexer:r1c1:box', 'is in no region'],
  ['quadruple:r1c1r1c2r1c3r1c4:1', 'four cells around a corner'],
  ['quadruple:r1c1r1c2r2c1r2c2:12345', 'one to four digits'],
  ['cage:r1c1r1c2r1c3r1c4r1c5:14', 'impossible sum'],
  ['arrow:r1c1:r1c1', 'and leave it'],
  ['arrow:r1c1:r1c1r1c1', 'and leave it'],
  ['arrow:r1c1r1c2r1c3r1c4:r1c4r2c4', 'more than three cells'],
  ['white-dot:r1c1r1c2r1c3:1', 'between two cells'],
  ['little-killer:r1c1:down-right:5', 'from outside it'],
  ['thermometer:r1c1r1c2r1c3r1c4r1c5r2c5', 'more cells than there are digits'],
  ['entropic:r1c1r1c2r2c2r2c1r1c1', 'has a cell twice'],
  ['between:r1c1r1c2r1c1', 'has a cell twice'],
  ['lockout:r1c1r1c2:5', 'needs a gap from 1 to 4'],
  ['double-arrow:r1c1r1c2', 'needs 3 cells'],
  ['zipper:r1c1', 'needs 2 cells'],
  ['nabner:r1c1r1c2r1c3r1c4', 'more than 3 cells'],
  ['modular:r1c1r1c2:1', 'needs a modulus from 2 to 5'],
  ['entropic:r1c1r1c2:12-23', 'with each digit in one'],
  ['entropic:r1c1r1c2:12345', 'needs 2 to 5 groups'],
  ['global-entropy:1-2-3-4-5', 'needs 2 to 4 groups'],
  ['skyscraper:r1c0:0', 'must be from 1 to 5'],
  ['greater-than:r1c5r2c1', 'share a side'],
  ['clone:r1c1r1c2:r3c3', 'as many cells'],
  ['x-sum:r1c0:4', 'impossible sum'],
  ['skyscraper:r1c0:6', 'must be from 1 to 5'],
  ['numbered-room:r0c0:1', 'at an end of a row or column'],
])('%s is a fault on a grid of five', (rule, message) => {
  const { variant } = parseSetup(`sudoku5/${rule}/givens:00000-00000-00000-00000-00000`).value;
  expect(faultOf(variant)).toContain(message);
});

test.each(['arrow:r1c1r1c2r1c3:r1c3r2c3', 'global-entropy:1-2-3-4', 'skyscraper:r1c0:5', 'nabner:r1c1r1c2r1c3'])(
  '%s is at its limit on a grid of five, and no fault',
  (rule) => expect(faultOf(parseSetup(`sudoku5/${rule}`).value.variant)).toBeUndefined(),
);

test.each<Rule>([
  { type: 'quadruple', cells: [0, 1, 4, 5], digits: [] },
  { type: 'quadruple', cells: [0, 1, 4, 5], digits: [1, 5] },
  { type: 'global-entropy', groups: [[1, 2], [], [3, 4]] },
])('%j, which no line can spell, is a fault', (rule) => expect(faultOf(boxedVariant(4, [rule]))).toContain('needs'));

test('a pill is refused where digits pass 9', () => {
  expect(() => puzzleOf('sudoku10/arrow:r1c1r1c2:r1c2r1c3r1c4')).toThrow('needs digits below 10');
});
