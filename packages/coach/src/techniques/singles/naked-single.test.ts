import { expect, test } from 'vitest';
import { stepsIn } from '../../testing/test-kit.ts';
import { nakedSingle } from './naked-single.ts';

test('naked-single', () => {
  const position = 'h2c9..f.1a57f.8.c.6di........87...4f..f.h....4.ab6...3ch.....6.g1.h3f...9f45.73.8 r2c5-4';
  expect(stepsIn(nakedSingle.find, position)).toEqual(['Naked single 2.3 r2c5=2']);
});

test('naked-single is spoilt by a few more candidates', () => {
  const position = 'h2c9..f.1a57f.8.c.6di........87...4f..f.h....4.ab6...3ch.....6.g1.h3f...9f45.73.8';
  expect(stepsIn(nakedSingle.find, position)).toEqual([]);
});
