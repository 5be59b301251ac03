import { expect, test } from 'vitest';
import { stepsIn } from '../test-kit.ts';
import { xyWing } from './xy-wing.ts';

test('an XY-Wing takes its digit from the cells that see both pincers', () => {
  const position = 'i.2.8.47a8.gb..e3i5.a.9.bfha.f.38g4b3h4.2.1ieb7....fhcf1h35d9b74..hgb31fg2c1fihed';
  expect(stepsIn(xyWing.find, position)).toEqual(['XY-Wing 4.2 r1c6-5 r4c4-5 r6c4-5']);
});
