import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const SCRATCH = process.env.DEDUCE_TEST_SCRATCH ?? '';

/** The built command. */
export const DEDUCE = join(SCRATCH, 'dist/deduce.js');

/** How a run ended, and what it printed. */
export interface Run {
  code: number | null;
  stdout: string;
  stderr: string;
}

interface RunOptions {
  input?: string | Uint8Array;
  env?: Record<string, string>;
  cwd?: string;
}

/** Runs the built command to its end. */
export function deduce(args: readonly string[], options: RunOptions = {}): Run {
  return run(process.execPath, [DEDUCE, ...args], options);
}

/** Runs a bash script in which `$DEDUCE` is the built command, and `sudoku` runs `deduce sudoku`. */
export function shell(script: string, options: RunOptions = {}): Run {
  return run('bash', ['-c', `sudoku() { node "$DEDUCE" sudoku "$@"; }; ${script}`], {
    ...options,
    env: { DEDUCE, ...options.env },
  });
}

/** A new folder that holds these files. It is removed when the tests end. */
export function folderOf(files: Record<string, string | Uint8Array>): string {
  const folder = mkdtempSync(join(SCRATCH, 'files-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

function run(program: string, args: string[], { input = '', env, cwd }: RunOptions): Run {
  const { status, stdout, stderr } = spawnSync(program, args, {
    input,
    cwd,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    timeout: 50_000,
  });
  return { code: status, stdout, stderr };
}
