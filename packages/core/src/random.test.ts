import { expect, test } from 'vitest';
import { Random } from './random.ts';

// Seeds, daily games and links rely on these.
test('a seed and a stream always give the same numbers', () => {
  const draws = (random) =>
    [random.below(1000), random.below(1000), random.shuffle([1, 2, 3, 4, 5, 6]).join('')].join();
  expect([new Random('deduce'), new Random('deduce', 1), new Random('deduce', 2 ** 32)].map(draws))
    .toMatchInlineSnapshot(`
    [
      "574,467,521463",
      "980,655,165324",
      "797,700,514623",
    ]
  `);
});
