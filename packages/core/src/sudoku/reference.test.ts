import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { puzzleOf } from './position.ts';
import { ruleReference } from './reference.ts';
import { makeSetup } from './setup.ts';

test('each example is a sound rule of its type, as we write it', () => {
  for (const { name, example } of ruleReference()) {
    const puzzle = puzzleOf(`sudoku9/${example}`);
    expect([puzzle.variant.rules[0].type, makeSetup(puzzle).split('/')[1]]).toEqual([name, example]);
  }
});

test('the manual has the same table', () => {
  const page = readFileSync(new URL('../../../../docs/rules.md', import.meta.url), 'utf8');
  const rows = Array.from(page.matchAll(/^\| `(.*?)` +\| (.*?) +\|$/gm), ([, syntax, means]) => [syntax, means]);
  expect(rows).toEqual(ruleReference().map(({ syntax, means }) => [syntax, means]));
});
