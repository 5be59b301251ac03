import { expect, test } from 'vitest';
import { stepsIn } from '../../testing/test-kit.ts';
import { wWing } from './w-wing.ts';

test('w-wing', () => {
  const position = 'a...e39h..5.8.a.......7.1e.8..3.2.7.4.7.hebi32....gh6....5c..a8e.172h..93...19.2. r2c3-3';
  expect(stepsIn(wWing.find, position)).toEqual(['W-Wing 4.4 r9c2-4 r9c3-4']);
});

test('w-wing is spoilt by a few more candidates', () => {
  const position = 'a...e39h..5.8.a.......7.1e.8..3.2.7.4.7..ebi32....gh6....5c..a8e.172h..93...19.2. r2c3-3';
  expect(stepsIn(wWing.find, position)).toEqual([]);
});
