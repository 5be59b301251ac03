import { expect, test } from 'vitest';
import { boardOf } from '../../board/board.ts';
import { positionOf, stepText } from '../../testing/test-kit.ts';
import { firstStep } from '../technique.ts';
import { findRatedChain } from './rated-chain.ts';
import CASES from '../forcing/cases.json' with { type: 'json' };

// Sukaku Explainer 1.15.10 finds the same move and rating in each of these generated positions.
test.each([
  [
    'one digit refutes a candidate',
    'a27f5d3ih.d.2.9gae.5i.7.bd6.a.gicf8d7fhdbei319c48af5gbdg..6.8e9.i1e..dfg.8.i4g12c',
    'X-Chain 6.6 r2c3-3',
  ],
  [
    'a longer one is rated higher',
    '3f.7b9a.ei25.f..3.a.g...b69.1..8c5i..3f9...ba.i..1.c..6e1hd2i7c..9...fe2bgc5i641h r2c6-4 r3c6-4 r4c4-4 r6c1-48 r6c4-4',
    'X-Chain 6.8 r5c1-4',
  ],
  [
    'a loop of one digit',
    'g58.1fdi.ad3e.i67.92f4.g.ea.6aid35.g.gdaeh.f9e.ig621d.d.e.71..f..gf.d.a56a2h95g3d',
    'X-Chain 6.5 r8c2-3',
  ],
  [
    'a loop of cells',
    '..913...b.bcd5..8...62.9...cih6adb574ga5..8f.2feg.....ie48..1c6h37ifa4befab3d5gih r6c9-39',
    'XY-Chain 6.7 r3c1-7',
  ],
  [
    'a mixed loop',
    '3..8agf.....2598.....cd6.912..g.4....7.a.3..6.436.e..84.5ic..6..2.d71....c75f....',
    'Alternating inference chain 7.0 r2c1-1',
  ],
  [
    'a mixed chain',
    '...417...2..5fh9...5.icb.6..6..i1.4.h.135df......2f3..9..ahe7c6...2g345i73efdi...',
    'Alternating inference chain 7.1 r1c2-8',
  ],
])('%s', (_, position, step) => {
  expect(stepText(firstStep(findRatedChain, boardOf(positionOf(position))))).toBe(step);
});

test('there is none where a forcing chain is needed', () => {
  expect(
    CASES.filter(({ position }) => firstStep(findRatedChain, boardOf(positionOf(position))) !== undefined),
  ).toEqual([]);
});
