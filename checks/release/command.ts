import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** The environment of a user's shell: without what `npm run` adds, so that nothing leans on the checkout. */
export const USER_ENV: NodeJS.ProcessEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(INIT_CWD|npm_(?!config_(registry|cache|userconfig)$))/.test(name),
    ),
  ),
  PATH: process.env.PATH?.split(':')
    .filter((folder) => !folder.endsWith('node_modules/.bin'))
    .join(':'),
};

/** The path of a development tool of the checkout. */
export function tool(name: string): string {
  return join(ROOT, 'node_modules/.bin', name);
}

const scratchFolders: string[] = [];
process.once('exit', () => scratchFolders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** A new folder outside the checkout, which is removed when the process ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'deduce-'));
  scratchFolders.push(folder);
  return folder;
}

/** Runs a command and returns its standard output. Throws, with all that it printed, unless it exits with 0. */
export function run([program, ...args]: string[], cwd: string, env: NodeJS.ProcessEnv = {}): string {
  const result = spawnSync(program, args, { cwd, env: { ...USER_ENV, ...env }, encoding: 'utf8', timeout: 600_000 });
  if (result.status === 0) return result.stdout;
  const reason = result.error?.message ?? `exit ${result.status ?? result.signal}`;
  throw new Error(`${program} ${args.join(' ')}: ${reason}\n${result.stdout ?? ''}${result.stderr ?? ''}`);
}
