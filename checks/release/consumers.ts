import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { ROOT, run, tool } from './command.ts';
import { readBlocks } from './markdown.ts';

const PROGRAMS = ['manual', 'book'];
const FONT = join(ROOT, 'packages/press/node_modules/source-sans/TTF/SourceSans3-Regular.ttf');

/** Gives a project the manual's first example, and a program that reaches what the library loads on demand. */
export function addConsumers(project: string): void {
  const manual = readBlocks(readFileSync(join(ROOT, 'docs/library.md'), 'utf8'));
  writeFileSync(join(project, 'manual.ts'), manual.find(({ language }) => language === 'ts')!.code);
  copyFileSync(join(ROOT, 'checks/release/consumer/book.ts'), join(project, 'book.ts'));
}

function runEach(folder: string): void {
  for (const name of PROGRAMS) run([process.execPath, `${name}.js`, FONT], folder);
}

/** Compiles them with strict types, the library's own declarations included, and runs them. */
export function runInNode(project: string): void {
  run([tool('tsc')], project);
  runEach(project);
}

/** Bundles them as for a browser, where only they may use Node's modules, and runs the bundles. */
export async function runBundled(project: string): Promise<void> {
  await build({
    root: project,
    configFile: false,
    logLevel: 'error',
    build: {
      lib: { entry: PROGRAMS.map((name) => `${name}.ts`), formats: ['es'] },
      minify: false,
      rolldownOptions: { external: (id, importer) => id.startsWith('node:') && !importer?.includes('node_modules') },
    },
  });
  runEach(join(project, 'dist'));
}
