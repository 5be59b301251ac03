import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, scratchFolder } from './command.ts';

function emptyProject(compilerOptions: object): string {
  const folder = scratchFolder();
  const options = {
    strict: true,
    target: 'ES2023',
    module: 'NodeNext',
    types: ['node'],
    typeRoots: [join(ROOT, 'node_modules/@types')],
    ...compilerOptions,
  };
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions: options }));
  return folder;
}

/** The tarball of `deduce`: the command and the whole library. */
export function packDeduce(): string {
  const folder = scratchFolder();
  run(['npm', 'pack', '--pack-destination', folder], ROOT);
  return join(folder, readdirSync(folder)[0]);
}

/** A TypeScript project outside the checkout, after an `npm install` with these arguments. */
export function packedProject(args: string[], env?: NodeJS.ProcessEnv): string {
  const folder = emptyProject({});
  run(['npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...args], folder, env);
  return folder;
}

/** The same project on the library's sources, which needs no build. */
export function linkedProject(): string {
  const folder = emptyProject({ allowImportingTsExtensions: true, noEmit: true, skipLibCheck: true });
  const linked = join(folder, 'node_modules/deduce');
  const exports = { '.': './src/index.ts', './*': './src/*.ts' };
  mkdirSync(linked, { recursive: true });
  writeFileSync(join(linked, 'package.json'), JSON.stringify({ type: 'module', exports }));
  symlinkSync(join(ROOT, 'packages/library/src'), join(linked, 'src'));
  symlinkSync(join(ROOT, 'packages/worker/node_modules/comlink'), join(folder, 'node_modules/comlink'));
  return folder;
}
