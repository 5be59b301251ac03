// Uses the packed `@deduce/*` packages from an outside project, and holds them to exports.txt and signatures.txt.
// `--update` adds what is new to those lists. A line that no longer holds is deleted only by hand.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './command.ts';
import { addConsumers, runInNode } from './consumers.ts';
import { entryNamesOf, listExports, surfaceOf } from './exports.ts';
import { PACKAGES, packedProject, packPackages } from './project.ts';
import { listSignatures } from './signatures.ts';

const isUpdate = process.argv.includes('--update');

function holdTo(list: string, found: string[]): void {
  const path = join(ROOT, 'checks/release', list);
  const promised = readFileSync(path, 'utf8').split('\n').filter(Boolean);
  const broken = promised.filter((line) => !found.includes(line));
  const added = found.filter((line) => !promised.includes(line));
  for (const line of broken) console.log(`no longer true: ${line}`);
  for (const line of added) console.log(`${isUpdate ? 'added' : 'not listed'}: ${line}`);
  if (isUpdate) writeFileSync(path, `${[...promised, ...added].sort().join('\n')}\n`);

  if (broken.length > 0) {
    console.log(`That can break users. If it cannot, as with a renamed inner type, delete those lines of ${list}.`);
    process.exitCode = 1;
  } else if (added.length > 0 && !isUpdate) {
    console.log('To list what is new: npm run check:library -- --update');
    process.exitCode = 1;
  } else {
    console.log(`The packages keep the ${found.length} lines of ${list}.`);
  }
}

const project = packedProject(packPackages());
const entryNames = PACKAGES.flatMap((name) => entryNamesOf(project, `@deduce/${name}`));
const surface = surfaceOf(project, entryNames);
holdTo('exports.txt', listExports(surface));
holdTo('signatures.txt', listSignatures(surface));
if (!isUpdate) {
  addConsumers(project, '@deduce/');
  runInNode(project);
  console.log('An outside project generates, parses, validates, scans, rates, scores and prints, with types.');
}
