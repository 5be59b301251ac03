import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { listExports, type Surface, surfaceOf } from './exports.ts';
import { listSignatures } from './signatures.ts';

function tiny(index: string, parts: string): Surface {
  const project = mkdtempSync(join(tmpdir(), 'deduce-'));
  onTestFinished(() => rmSync(project, { recursive: true }));
  const folder = join(project, 'node_modules/tiny');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "type": "module", "exports": { ".": "./index.js" } }');
  writeFileSync(join(folder, 'index.d.ts'), index);
  writeFileSync(join(folder, 'parts.d.ts'), parts);
  return surfaceOf(project, ['tiny']);
}

test('lists values and types apart, through re-exports', () => {
  const surface = tiny(
    "export { A, type B, type C, d } from './parts.ts';",
    'export declare class A {} export declare class B {} export interface C {} export declare const d: 1, hidden: 2;',
  );
  expect(listExports(surface)).toEqual([
    'tiny',
    'tiny type A',
    'tiny type B',
    'tiny type C',
    'tiny value A',
    'tiny value d',
  ]);
});

const PARTS = `
  export declare function solve(grid: number[], options?: Options): Promise<{ verdict: Verdict }>;
  export interface Options { limit?: number; onStep?: (share: number) => void; level?: (typeof LEVELS)[number] }
  export type Verdict = { status: 'one'; grid: number[] } | { status: 'none' };
  export declare const LEVELS: readonly ['easy', 'hard'];
  export declare class Dice { private state; constructor(seed: string); roll(): number; odds: typeof odds }
  export declare function odds(side: 'heads' | 'tails'): 'even' | 'long'`;

test.each([
  ['grid: number[], options', 'cells: number[], options', 'the same'],
  ['private state;', 'private other;', 'the same'],
  ['typeof odds', "(side: 'tails' | 'heads') => 'long' | 'even'", 'the same'],
  ['typeof odds', "typeof import('./parts.ts').odds", 'the same'],
  ["'even' | 'long'", "'even' | 'long' | 'short'", 'growth'],
  ['options?: Options', 'options?: Options, more?: string', 'growth'],
  ['(grid: number[]', '(grid: number[] | string', 'growth'],
  ['seed: string', 'seed?: string', 'growth'],
  ['limit?: number;', 'limit?: number; fast?: boolean;', 'growth'],
  ['verdict: Verdict', 'verdict: Verdict; ms: number', 'growth'],
  ["{ status: 'none' }", "{ status: 'none' } | { status: 'many' }", 'growth'],
  ["'easy', 'hard'", "'easy', 'fair', 'hard'", 'growth'],
  ['options?: Options', 'options: Options', 'a break'],
  ['seed: string', 'seed: string, sides: number', 'a break'],
  ['(grid: number[]', '(grid: string', 'a break'],
  ['roll(): number', 'roll(): number | undefined', 'a break'],
  ['roll()', 'static roll()', 'a break'],
  ['Promise<{ verdict: Verdict }>', '{ verdict: Verdict }', 'a break'],
  ['limit?:', 'limit:', 'a break'],
  ['share: number', 'share: string', 'a break'],
  ["; grid: number[] } | { status: 'none'", " } | { status: 'none'; grid: number[]", 'a break'],
  ["'easy', 'hard'", "'easy'", 'a break'],
  ["'heads' | 'tails'", "'heads'", 'a break'],
])('changing `%s` to `%s` is %s', (from, to, expected) => {
  expect(PARTS).toContain(from);
  const [before, after] = [PARTS, PARTS.replace(from, to)].map((parts) =>
    listSignatures(tiny("export { Dice, solve } from './parts.ts';", parts)),
  );
  const isKept = before.every((line) => after.includes(line));
  expect(isKept ? (after.length > before.length ? 'growth' : 'the same') : 'a break').toBe(expected);
});
