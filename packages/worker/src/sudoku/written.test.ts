import { expect, test } from 'vitest';
import { outlineOf } from './written.ts';

const said = (kind, text, ...inner) => ({ kind, text, inner });

test('a consequence stands under its supposition, and an inner proof under its statement', () => {
  const inner = [said('supposition', 'c'), said('consequence', 'd')];
  const proof = [said('supposition', 'a'), said('consequence', 'b', ...inner), said('fact', 'e')];
  expect(outlineOf(proof)).toEqual(['a', '  b', '    c', '      d', 'e']);
});
