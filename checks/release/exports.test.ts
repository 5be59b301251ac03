import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { listExports } from './exports.ts';

test('lists values and types apart, through re-exports', () => {
  const project = mkdtempSync(join(tmpdir(), 'deduce-'));
  onTestFinished(() => rmSync(project, { recursive: true }));
  const folder = join(project, 'node_modules/tiny');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "type": "module", "exports": { ".": "./index.js" } }');
  writeFileSync(join(folder, 'index.d.ts'), "export { A, type B, type C, d } from './parts.ts';");
  writeFileSync(
    join(folder, 'parts.d.ts'),
    'export declare class A {} export declare class B {} export interface C {} export declare const d: 1, hidden: 2;',
  );
  expect(listExports(project, ['tiny'])).toEqual([
    'tiny',
    'tiny type A',
    'tiny type B',
    'tiny type C',
    'tiny value A',
    'tiny value d',
  ]);
}, 30_000);
