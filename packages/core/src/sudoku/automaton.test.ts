import { expect, test } from 'vitest';
import { Random } from '../random.ts';
import { automatonOf, MAX_STATES, supportsOf } from './automaton.ts';
import { digitBit } from './digit.ts';
import { geometryOf } from './geometry.ts';
import type { Rule } from './rule.ts';
import { boxedVariant } from './variant.ts';

test('the supported digits are those of the readings that a machine accepts', () => {
  const random = new Random('automaton');
  for (let index = 0; index < 100; index++) {
    const table = Array.from({ length: 100 }, () => random.below(7));
    const read = (state, digit, at) => table[(at * 6 + state) * 4 + digit] % 6 || undefined;
    const candidates = [0, 1, 2, 3].map(() => 1 + random.below(15));
    const expected = [0, 0, 0, 0];
    for (let word = 0; word < 256; word++) {
      const digits = candidates.map((_, at) => 1 + ((word >> (2 * at)) & 3));
      const last = digits.reduce<number | undefined>(
        (state, digit, at) =>
          state !== undefined && candidates[at] & digitBit(digit) ? read(state, digit, at) : undefined,
        0,
      );
      if (last !== undefined) digits.forEach((digit, at) => (expected[at] |= digitBit(digit)));
    }
    expect(supportsOf(automatonOf({ name: `table ${index}`, length: 4, size: 4, read }), candidates)).toEqual(expected);
  }
});

test('a machine with too many states is refused by name', () => {
  const machine = { name: 'whole memory', length: 9, size: 9, read: (state, digit) => 10 * state + digit };
  expect(() => automatonOf(machine)).toThrow(`the whole memory needs more than ${MAX_STATES} states`);
});

test('the largest rules keep within the bound', () => {
  const cells = [...new Array(256).keys()];
  const rules: Rule[] = [
    { type: 'lockout', cells, gap: 1 },
    { type: 'skyscraper', outside: [0, -1], count: 8 },
    ...[50, 68, 90].map((sum): Rule => ({ type: 'x-sum', outside: [0, -1], sum })),
  ];
  expect(geometryOf(boxedVariant(16, rules)).conditions.filter(({ type }) => type === 'automaton')).toHaveLength(5);
});

test.each<[Rule, Record<number, number>, number[]]>([
  [{ type: 'between', cells: [0, 1, 2, 3, 4] }, { 0: 2, 1: 9, 2: 3, 3: 1, 4: 5 }, [0, 1, 3, 4]],
  [{ type: 'x-sum', outside: [0, -1], sum: 9 }, { 0: 2, 1: 6, 2: 3, 8: 1 }, [0, 1]],
  [{ type: 'skyscraper', outside: [0, -1], count: 3 }, { 0: 9, 5: 1 }, [0]],
])('%j with %j has only the cells invalid that take part', (rule, filled, invalid) => {
  const geometry = geometryOf(boxedVariant(9, [rule]));
  expect(geometry.invalidCells(Uint8Array.from(geometry.cells, (cell) => filled[cell] ?? 0))).toEqual(invalid);
});
