// Runs every corpus check (checks/*.ts) on the folder in DEDUCE_CORPORA.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT, tool } from './command.ts';

const corpora = process.env.DEDUCE_CORPORA;
const checks = readdirSync(join(ROOT, 'checks')).filter((name) => name.endsWith('.ts'));

if (!corpora || !existsSync(corpora)) {
  const reason = corpora ? `${corpora} does not exist` : 'DEDUCE_CORPORA is not set';
  console.log(`Skipped ${checks.length} corpus checks: ${reason}.`);
} else {
  const env = { ...process.env, DEDUCE_CORPORA: resolve(corpora) };
  const failed = checks.filter((name) => {
    console.log(`\nchecks/${name}`);
    return spawnSync(tool('tsx'), [`checks/${name}`], { cwd: ROOT, env, stdio: 'inherit' }).status !== 0;
  });
  for (const name of failed) console.log(`FAILED: checks/${name}`);
  console.log(`corpora: ${checks.length - failed.length} passed, ${failed.length} failed`);
  process.exitCode = failed.length > 0 ? 1 : 0;
}
