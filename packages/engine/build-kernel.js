// Compiles kernel/ and embeds it as base64, the one form that loads alike in browsers, Node, bundles and tests.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

// Warning 112 is about passing vectors to JavaScript, which only functions inside the kernel take.
const FLAGS = [
  '-O3',
  '--noAssert',
  '--runtime',
  'stub',
  '--enable',
  'simd',
  '--use',
  'abort=',
  '--disableWarning',
  '112',
];

for (const [game, folder] of Object.entries({ sudoku: 'sudoku/classic', mastermind: 'mastermind' })) {
  let binary;
  const { error } = await asc.main([`kernel/${game}/index.ts`, '--outFile', 'kernel.wasm', ...FLAGS], {
    stderr: process.stderr,
    // TypeScript's tools cannot parse a decorator on a function, so the source has it as a comment.
    readFile: (name) => (existsSync(name) ? readFileSync(name, 'utf8').replace(/^\/\/ @inline$/gm, '@inline') : null),
    writeFile: (_name, contents) => void (binary = contents),
  });
  if (error) throw error;
  const base64 = Buffer.from(binary).toString('base64');
  writeFileSync(`src/${folder}/kernel.generated.ts`, `export const KERNEL_BASE64: string = '${base64}';\n`);
}
