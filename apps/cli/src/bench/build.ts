import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseRun, type Run, SAMPLES } from '@deduce/bench';
import { failure, type Result } from '@deduce/core';
import { UsageError } from '../frame/exit.ts';
import { statsOf } from '../frame/identity.ts';

/** Where the command lies in its own folder, in a checkout or a package, in a project, and under npm's prefix. */
const PLACES = [
  'deduce.js',
  'apps/cli/dist/deduce.js',
  'node_modules/deduce/apps/cli/dist/deduce.js',
  'lib/node_modules/deduce/apps/cli/dist/deduce.js',
];

/** A build or an install of Deduce: how its command is started. */
export type Build = readonly [program: string, ...args: string[]];

function onThisNode(script: string): Build {
  return [process.execPath, ...process.execArgv, script];
}

export const THIS_BUILD: Build = onThisNode(process.argv[1]);

function start([program, ...first]: Build, args: readonly string[]): { stdout: string; why: string } {
  const { stdout, stderr, error, status, signal } = spawnSync(program, [...first, ...args], { encoding: 'utf8' });
  if (error !== undefined) return { stdout: '', why: error.message };
  return {
    stdout,
    why:
      stderr
        .trim()
        .split('\n')[0]
        .replace(/^deduce: /, '') || `it ended with ${signal ?? status}`,
  };
}

/** The build that `--against` names. A script runs on this Node, so that only the builds differ. */
export function buildAt(path: string): Build {
  const stats = statsOf(path);
  if (stats === undefined) throw new UsageError(`--against ${path}: no such file or directory`);
  const file = stats.isDirectory() ? PLACES.map((place) => join(path, place)).find(existsSync) : path;
  if (file === undefined)
    throw new UsageError(`--against ${path}: no build of Deduce is there. In a checkout, run "npm run build" first`);
  const real = realpathSync(file);
  const build: Build = /\.[cm]?js$/.test(real) ? onThisNode(real) : [resolve(file)];
  if (!start(build, ['bench', '--help']).stdout.includes('--samples'))
    throw new UsageError(`--against ${path}: it does not run as the deduce command, or its bench has no --samples`);
  return build;
}

/** Runs a build's own benchmark. */
export function benchOf(build: Build, only: string, effort: number, file?: string): Result<Run> {
  const options = ['--only', only, '--effort', String(effort), '--samples', String(SAMPLES), '--json'];
  const { stdout, why } = start(build, ['bench', ...(file === undefined ? [] : [file]), ...options]);
  return stdout === '' ? failure(why) : parseRun(stdout);
}
