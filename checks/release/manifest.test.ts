import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from './command.ts';
import { PACKAGES } from './project.ts';

const manifestIn = (folder: string) => JSON.parse(readFileSync(join(ROOT, folder, 'package.json'), 'utf8'));
const root = manifestIn('.');

test.each(PACKAGES)('the package `deduce` has the entries of %s', (name) => {
  const entries = Object.entries<string>(manifestIn(`packages/${name}`).publishConfig.exports);
  for (const [path, file] of entries) {
    expect(root.exports[`./${name}${path.slice(1)}`]).toBe(file.replace('./dist', `./dist/${name}`));
  }
});

test('the package `deduce` depends on just what the packages do', () => {
  const needed = PACKAGES.flatMap((name) => Object.entries(manifestIn(`packages/${name}`).dependencies ?? {}));
  const outside = needed.filter(([name]) => !name.startsWith('@deduce/'));
  expect(new Set(Object.entries(root.dependencies).map(String))).toEqual(new Set(outside.map(String)));
});
