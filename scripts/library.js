import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from './workspace.js';

/** Where the `exports` of the root's package.json point. */
export const LIBRARY = join(ROOT, 'dist');

/** Copies the built packages into the package `deduce`, where they import each other as `deduce/core` and so on. */
export function gatherLibrary() {
  rmSync(LIBRARY, { recursive: true, force: true });
  for (const name of readdirSync(join(ROOT, 'packages'))) {
    const built = join(ROOT, 'packages', name, 'dist');
    for (const file of readdirSync(built, { recursive: true }).filter((path) => /\.(js|d\.ts)$/.test(path))) {
      const copy = join(LIBRARY, name, file);
      mkdirSync(dirname(copy), { recursive: true });
      writeFileSync(copy, readFileSync(join(built, file), 'utf8').replace(/(?<=['"])@deduce\//g, 'deduce/'));
    }
  }
}
