// Installs the command outside the checkout in each of four ways, and uses it. The git URL gives the last commit.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT, run, scratchFolder, tool } from './command.ts';

/** Enough for `--jobs` to start the worker threads, which are a file of their own. */
const PUZZLE_COUNT = 5000;

function use(deduce: string, folder: string): void {
  const puzzles = run([deduce, 'sudoku', 'generate', '--count', `${PUZZLE_COUNT}`, '--seed', 'install'], folder);
  writeFileSync(join(folder, 'puzzles.txt'), puzzles);
  run([deduce, 'sudoku', 'validate', 'puzzles.txt', '--jobs', '2'], folder);
  const first = puzzles.slice(0, 81);
  assert.equal(JSON.parse(run([deduce, 'sudoku', 'validate', '--json', first], folder)).status, 'unique');
  assert.throws(() => run([deduce, 'sudoku', 'validate', '.'.repeat(81)], folder), /exit 1\n.*multiple/);
  run([tool('tsx'), join(ROOT, 'checks/release/serves.ts'), deduce, 'web', '--port', '0', '--no-open'], folder);
}

function check(name: string, source: string, isGlobal: boolean): void {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  const where = isGlobal ? ['--global', '--prefix', folder] : [];
  // A global install from git builds from nothing; the local one may reuse the checkout's build of the same sources.
  const env = isGlobal ? {} : { TURBO_CACHE_DIR: join(ROOT, '.turbo/cache') };
  run(['npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...where, source], folder, env);
  const installed = join(folder, isGlobal ? 'lib' : '', 'node_modules/deduce');
  for (const file of ['LICENSE', 'apps/cli/dist/LICENSES.txt']) assert.ok(existsSync(join(installed, file)), file);
  use(join(folder, isGlobal ? 'bin' : 'node_modules/.bin', 'deduce'), folder);
  console.log(`${name}, ${isGlobal ? 'global' : 'local'}: validates and serves`);
}

const packed = scratchFolder();
run(['npm', 'pack', '--pack-destination', packed], ROOT);
const sources = { tarball: join(packed, readdirSync(packed)[0]), 'git URL': `git+${pathToFileURL(ROOT).href}` };
for (const [name, source] of Object.entries(sources)) {
  for (const isGlobal of [false, true]) check(name, source, isGlobal);
}
