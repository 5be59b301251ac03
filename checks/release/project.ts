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

/** A TypeScript project outside the checkout, with the packages (already built) installed from their tarballs. */
export function packedProject(): string {
  const folder = emptyProject({});
  const pack = `import { pnpm } from './scripts/workspace.js'; pnpm(process.argv.slice(1));`;
  const args = ['--filter=./packages/*', 'pack', '--pack-destination', folder];
  run([process.execPath, '--input-type=module', '--eval', pack, '--', ...args], ROOT);
  const tarballs = readdirSync(folder).filter((name) => name.endsWith('.tgz'));
  run(['npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...tarballs], folder);
  return folder;
}

/** The same project on the packages' sources, which needs no build. */
export function linkedProject(): string {
  const folder = emptyProject({ allowImportingTsExtensions: true, noEmit: true, skipLibCheck: true });
  mkdirSync(join(folder, 'node_modules/@deduce'), { recursive: true });
  for (const name of PACKAGES) symlinkSync(join(ROOT, 'packages', name), join(folder, 'node_modules/@deduce', name));
  symlinkSync(join(ROOT, 'packages/worker/node_modules/comlink'), join(folder, 'node_modules/comlink'));
  return folder;
}
