import { expect, test } from 'vitest';
import { stepsIn } from '../../testing/test-kit.ts';
import { simpleColoring } from './simple-coloring.ts';

test.each([
  [
    'a cell that sees both colours',
    '..9..7...5h..1di.2..d..9...85b..31i..d6h9ab.e1i...b.86df8i3e7ba2ca7d6he9ig5ab8f4c',
    'Simple colouring 5.4 r2c8-3',
  ],
  [
    'a colour that sees itself',
    '.3..b6e4i5.dc.i16.f.9adegc..e..i3.7d.i.5.4.bad...ab.i5.4e2f.ia3.6.i5ad8791.4c.bef r4c1-8 r4c3-68',
    'Simple colouring 5.4 r2c5-7 r6c2-7 r6c4-7',
  ],
])('colouring finds %s', (_, position, step) => {
  expect(stepsIn(simpleColoring.find, position)[0]).toBe(step);
});
