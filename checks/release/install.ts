// Installs `deduce` outside the checkout in each of four ways, and uses it. The git URL gives the last commit.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT, run, scratchFolder, tool } from './command.ts';
import { addConsumers, runBundled, runInNode } from './consumers.ts';
import { packDeduce, packedProject } from './project.ts';

/** Enough for `--jobs` to start the worker threads, which are a file of their own. */
const PUZZLE_COUNT = 5000;

const MAX_MEGABYTES = 18;

/** The first install from git builds from nothing, and the second reuses that. */
const BUILD_ENV = { TURBO_CACHE_DIR: scratchFolder() };

function useCommand(installed: string, deduce: string, folder: string): void {
  for (const file of ['LICENSE', 'apps/cli/dist/LICENSES.txt', 'packages/library/dist/LICENSES.txt', 'docs/library.md'])
    assert.ok(existsSync(join(installed, file)), file);
  const puzzles = run([deduce, 'sudoku', 'generate', '--count', `${PUZZLE_COUNT}`, '--seed', 'install'], folder);
  writeFileSync(join(folder, 'puzzles.txt'), puzzles);
  run([deduce, 'sudoku', 'validate', 'puzzles.txt', '--jobs', '2'], folder);
  const first = puzzles.slice(0, 81);
  assert.equal(JSON.parse(run([deduce, 'sudoku', 'validate', '--json', first], folder)).status, 'unique');
  assert.throws(() => run([deduce, 'sudoku', 'validate', '.'.repeat(81)], folder), /exit 1\n.*multiple/);
  run([tool('tsx'), join(ROOT, 'checks/release/serves.ts'), deduce, 'web', '--port', '0', '--no-open'], folder);
}

function checkGlobal(name: string, source: string): void {
  const prefix = scratchFolder();
  packedProject(['--global', '--prefix', prefix, source], BUILD_ENV);
  useCommand(join(prefix, 'lib/node_modules/deduce'), join(prefix, 'bin/deduce'), prefix);
  console.log(`${name}, global: validates and serves`);
}

async function checkLocal(name: string, source: string): Promise<void> {
  const project = packedProject([source], BUILD_ENV);
  useCommand(join(project, 'node_modules/deduce'), join(project, 'node_modules/.bin/deduce'), project);
  const megabytes = Number.parseInt(run(['du', '-sk', 'node_modules'], project)) / 1000;
  assert.ok(megabytes < MAX_MEGABYTES, `the install takes ${megabytes} MB`);
  const { scripts } = JSON.parse(readFileSync(join(project, 'node_modules/deduce/package.json'), 'utf8'));
  assert.equal(scripts.prepare, undefined, 'npm warns of this as an install script');
  addConsumers(project);
  runInNode(project);
  await runBundled(project);
  console.log(`${name}, local: validates and serves, and the library runs in Node and bundled, with types`);
}

for (const [name, source] of Object.entries({ tarball: packDeduce(), 'git URL': `git+${pathToFileURL(ROOT).href}` })) {
  checkGlobal(name, source);
  await checkLocal(name, source);
}
