import { expect, test } from 'vitest';
import { openGrid, stepsIn } from '../../testing/test-kit.ts';
import { commonPeer } from './common-peer.ts';

const STRIKES = 'r1c2-1 r1c3-1 r1c4-1 r1c5-1';

test('a cell sees one place along a diagonal, and the other along a line', () => {
  expect(stepsIn(commonPeer.find, `${openGrid(6, 'diagonal:falling')} ${STRIKES}`)).toEqual(['Common peer 3.2 r6c6-1']);
  expect(stepsIn(commonPeer.find, `${openGrid(6, '')} ${STRIKES}`)).toEqual([]);
});

test('or by the move of a knight', () => {
  const text = `${openGrid(6, 'anti-knight')} r1c1-1 r1c2-1 r1c5-1 r1c6-1`;
  expect(stepsIn(commonPeer.find, text)).toContain('Common peer 3.2 r2c2-1 r2c5-1 r3c3-1 r3c4-1');
});
