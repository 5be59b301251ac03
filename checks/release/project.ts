import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run, scratchFolder } from './command.ts';

/** The folder names of the library's packages. */
export const PACKAGES = readdirSync(join(ROOT, 'packages'));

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

function packWith(command: string[]): string[] {
  const folder = scratchFolder();
  run([...command, folder], ROOT);
  return readdirSync(folder).map((name) => join(folder, name));
}

/** The tarball of `deduce`: the command and the whole library. */
export function packDeduce(): string {
  return packWith(['npm', 'pack', '--pack-destination'])[0];
}

/** The tarballs of `@deduce/*`. */
export function packPackages(): string[] {
  return packWith(['npm', 'run', 'pack:packages', '--']);
}

/** A TypeScript project outside the checkout, after an `npm install` with these arguments. */
export function packedProject(args: string[], env?: NodeJS.ProcessEnv): string {
  const folder = emptyProject({});
  run(['npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...args], folder, env);
  return folder;
}

/** The same project on the sources of `@deduce/*`, which needs no build. */
export function linkedProject(): string {
  const folder = emptyProject({ allowImportingTsExtensions: true, noEmit: true, skipLibCheck: true });
  mkdirSync(join(folder, 'node_modules/@deduce'), { recursive: true });
  for (const name of PACKAGES) symlinkSync(join(ROOT, 'packages', name), join(folder, 'node_modules/@deduce', name));
  symlinkSync(join(ROOT, 'packages/worker/node_modules/comlink'), join(folder, 'node_modules/comlink'));
  return folder;
}
