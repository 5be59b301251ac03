// The scripts in this folder that end in .js run before anything is installed, so they use Node alone.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** npm hands its own flags (`-g`, `-s`, `--omit`...) down as variables, and they would steer our install too. */
const INHERITED_FLAG = /^npm_config_(global|prefix|location|force|omit|dry_run|loglevel|json|production)$/i;

/**
 * Runs the pinned pnpm through npm, and exits if it fails. It gets no standard input, and writes to standard
 * error unless told otherwise: both belong to the command that is being built.
 * @param {string[]} args
 * @param {NodeJS.WriteStream} output
 */
export function pnpm(args, output = process.stderr) {
  const { packageManager } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED_FLAG.test(name)));
  const { status, error } = spawnSync(
    'npm',
    ['exec', '--yes', '--prefer-offline', `--package=${packageManager}`, '--', 'pnpm', ...args],
    {
      cwd: ROOT,
      env: { ...env, TURBO_TELEMETRY_DISABLED: '1', npm_config_update_notifier: 'false' },
      stdio: ['ignore', output, 'inherit'],
      shell: process.platform === 'win32',
    },
  );
  if (status === 0) return;
  console.error(`deduce: "pnpm ${args.join(' ')}" failed${error ? `: ${error.message}` : '.'}`);
  process.exit(2);
}

/** Installs exactly what the lock file lists. */
export function install() {
  pnpm(['install', '--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false']);
}

/**
 * Runs turbo tasks, one for each core, and exits if any fails.
 * @param {string[]} args
 * @param {NodeJS.WriteStream} [output]
 */
export function turbo(args, output) {
  pnpm(['exec', 'turbo', 'run', '--continue=dependencies-successful', '--concurrency=100%', ...args], output);
}
