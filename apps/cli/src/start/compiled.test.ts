import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { DEDUCE, deduce } from '../testing/deduce.ts';
import { A } from '../testing/puzzles.ts';
import { bytecodeFileOf, scriptOf } from './compiled.ts';

test('the Node that made the build accepts its bytecode', () => {
  const file = join(dirname(DEDUCE), 'main.js');
  expect(scriptOf(file, readFileSync(bytecodeFileOf(file))).cachedDataRejected).toBe(false);
});

test('a Node that refuses the bytecode runs the source', () => {
  const env = { NODE_OPTIONS: '--max-old-space-size=333' };
  expect(deduce(['sudoku', 'rate', A], { env })).toEqual({ ...deduce(['sudoku', 'rate', A]), code: 0 });
});
