// Uses the packed packages from an outside project, and holds their exports to exports.txt.
// `--update` rewrites that list from the sources.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, tool } from './command.ts';
import { listExports } from './exports.ts';
import { linkedProject, PACKAGES, packedProject } from './project.ts';

const LIST = join(ROOT, 'checks/release/exports.txt');
const NAMES = PACKAGES.map((name) => `@deduce/${name}`);

function checkExports(project: string): void {
  const promised = readFileSync(LIST, 'utf8').trim().split('\n');
  const found = listExports(project, NAMES);
  const changes = [
    ...promised.filter((line) => !found.includes(line)).map((line) => `removed: ${line}`),
    ...found.filter((line) => !promised.includes(line)).map((line) => `not listed: ${line}`),
  ];
  if (changes.length === 0) return console.log(`The packages have the ${found.length} exports of exports.txt.`);
  console.log(changes.join('\n'));
  console.log('Removing an export breaks users. To list a new one: npm run check:library -- --update');
  process.exitCode = 1;
}

if (process.argv.includes('--update')) {
  writeFileSync(LIST, `${listExports(linkedProject(), NAMES).join('\n')}\n`);
} else {
  const project = packedProject();
  checkExports(project);
  copyFileSync(join(ROOT, 'checks/release/consumer/main.ts'), join(project, 'main.ts'));
  run([tool('tsc')], project);
  console.log(run([process.execPath, 'main.js'], project).trim());
}
