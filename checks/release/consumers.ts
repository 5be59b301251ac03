import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { ROOT, run, tool } from './command.ts';

const FOLDER = join(ROOT, 'checks/release/consumer');
const PROGRAMS = readdirSync(FOLDER).map((file) => file.replace(/\.ts$/, ''));
const FONT = join(ROOT, 'packages/press/node_modules/source-sans/TTF/SourceSans3-Regular.ttf');

/** Copies the programs of `consumer/` into a project, which has the library under `prefix`. */
export function addConsumers(project: string, prefix: '@deduce/' | 'deduce/'): void {
  for (const name of PROGRAMS) {
    const source = readFileSync(join(FOLDER, `${name}.ts`), 'utf8');
    writeFileSync(join(project, `${name}.ts`), source.replaceAll('@deduce/', prefix));
  }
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
