import { expect, test } from 'vitest';
import { stepsIn } from '../../testing/test-kit.ts';
import { hiddenRectangle } from './hidden-rectangle.ts';

test('hidden-rectangle', () => {
  const position = '...6.3h...3.i.h.1.4.8e.gc9.1..b5.4hc.2348.7.ah..gc1i..7h.19..c.c.bhf.1gi.9a3g2.d8 r6c9-6';
  expect(stepsIn(hiddenRectangle.find, position)).toEqual(['Hidden rectangle 4.8 r1c9-2']);
});

test('hidden-rectangle is spoilt by a few more candidates', () => {
  const position = '...6.3h...3.i.h.1.4.8e.gc9.1..b5.4hc.2348.7.ah..gc1i..7h.19..c.c.bhf.1gi.9a3g2..8 r6c9-6';
  expect(stepsIn(hiddenRectangle.find, position)).toEqual([]);
});
