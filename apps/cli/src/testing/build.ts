import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';

/** Builds the command from today's source into a scratch folder, so tests never run a stale `dist`. */
export default async function setup(): Promise<() => void> {
  const scratch = mkdtempSync(join(tmpdir(), 'deduce-test-'));
  process.env.DEDUCE_TEST_SCRATCH = scratch;
  await build({
    root: join(import.meta.dirname, '../..'),
    logLevel: 'error',
    build: { outDir: join(scratch, 'dist') },
  });
  return () => rmSync(scratch, { recursive: true, force: true });
}
