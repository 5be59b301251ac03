import { expect, test } from 'vitest';
import { drawRules } from './presentation.ts';
import { ruleSentences } from './sentences.ts';
import { makeTints } from './recolour.ts';
import type { Rule } from './rule.ts';
import { Square } from './square.ts';
import { boxedVariant } from './variant.ts';

const renban: Rule = { type: 'renban', cells: [0, 1] };
const tints = (rule: Rule, ...colours: string[]) =>
  makeTints(
    colours.map((colour) => [rule, colour]),
    new Square(4),
  );

test('a line has its setter’s colour in its drawing and its sentence, but not in print', () => {
  const variant = { ...boxedVariant(4, [renban]), about: { tints: tints(renban, '#5aa0ffff', '#5aa0ffff') } };
  expect(drawRules(variant)).toMatchObject([{ ink: 'purple', tint: '#5aa0ff' }]);
  expect(ruleSentences(variant)[0]).toContain('blue line');
  expect(ruleSentences(variant, (ink) => `printed ${ink}`)[0]).toContain('printed purple line');
});

test('the usual colour, mixed colours and a mark that is known by its shape are left alone', () => {
  const cage: Rule = { type: 'cage', cells: [0, 1] };
  expect([tints(renban, '#f067f0'), tints(renban, '#5aa0ff', '#ff8800'), tints(cage, '#5aa0ff')]).toEqual(['', '', '']);
});
