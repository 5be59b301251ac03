import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { install, ROOT, turbo } from './workspace.js';

/** The bundled command. */
export const CLI = join(ROOT, 'apps/cli/dist/deduce.js');

const SOURCES = ['apps', 'packages', 'scripts', 'package.json', 'pnpm-lock.yaml', 'tsconfig.base.json', 'turbo.json'];
const NOT_SOURCE = /^(node_modules|dist|test-results|playwright-report|\..*|.*\.generated\.ts)$/;
const LOCK = join(ROOT, '.build-lock');

/** What can be built. The command has the web app in it. */
const TARGETS = {
  command: { filter: '@deduce/cli', output: CLI },
  library: { filter: '@deduce/library', output: join(ROOT, 'packages/library/dist/index.js') },
};

/** @typedef {keyof typeof TARGETS} Target */

/**
 * @param {string} path
 * @returns {string[]} a line for each source file, which changes when the file does
 */
function describeFiles(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return [`${path} ${stats?.size} ${stats?.mtimeMs}`];
  return readdirSync(path).flatMap((name) => (NOT_SOURCE.test(name) ? [] : describeFiles(join(path, name))));
}

/** Stands for the state of the sources. Asking pnpm and turbo takes seconds; this takes milliseconds. */
function fingerprint() {
  const lines = SOURCES.flatMap((path) => describeFiles(join(ROOT, path)));
  return createHash('sha256').update(lines.join('\n')).digest('hex');
}

/** @param {Target} target */
function stampOf(target) {
  return join(ROOT, `node_modules/.built-${target}`);
}

/** @param {Target} target */
function isBuilt(target) {
  const stamp = stampOf(target);
  return existsSync(TARGETS[target].output) && existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint();
}

/** Whether the process that took the lock has ended without giving it back. */
function isAbandoned() {
  try {
    process.kill(Number(readFileSync(LOCK, 'utf8')), 0);
    return false;
  } catch (error) {
    return error.code === 'ESRCH';
  }
}

/** Both ends of `npm start | npm start` arrive together, and only one may build. */
async function takeLock() {
  for (let attempt = 0; ; attempt++) {
    try {
      return writeFileSync(LOCK, String(process.pid), { flag: 'wx' });
    } catch (error) {
      if (error.code !== 'EEXIST') throw error;
    }
    if (isAbandoned()) rmSync(LOCK, { force: true });
    else if (attempt === 1) console.error(`deduce: waiting for another build (the process named in ${LOCK}).`);
    await setTimeout(200);
  }
}

/**
 * Installs and builds, unless nothing has changed since the last time.
 * @param {...Target} targets
 */
export async function build(...targets) {
  if (targets.every(isBuilt)) return;
  await takeLock();
  try {
    if (targets.every(isBuilt)) return;
    const sources = fingerprint();
    install();
    turbo(['build', ...targets.map((target) => `--filter=${TARGETS[target].filter}`), '--output-logs=errors-only']);
    for (const target of targets) writeFileSync(stampOf(target), sources);
  } finally {
    rmSync(LOCK, { force: true });
  }
}
