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

/** Each kernel's folder in kernel/, the module in src/ that it becomes, and any flags of its own. */
const KERNELS = [
  ['sudoku', 'sudoku/classic/kernel'],
  ['general', 'sudoku/general/narrow-kernel', '--use', 'MAX_DIGITS=9'],
  ['general', 'sudoku/general/wide-kernel', '--use', 'MAX_DIGITS=16'],
  ['mastermind', 'mastermind/kernel'],
];

const MAX_TURNS = 32;
const LOOP_TO_UNROLL = /^( *)\/\/ @unroll\n\1for \(let (\w+) = 0; \2 < (.+); \2\+\+\) \{\n([^]*?)\n\1\}$/gm;

/**
 * Writes out each turn of the loops that are marked `// @unroll`, so that the counter is a constant in it. Such a loop
 * counts from 0 up to a constant. It may `break`, but may not `continue` or hold another of its kind.
 */
function unrolled(source) {
  const result = source.replace(LOOP_TO_UNROLL, (_loop, _indent, counter, bound, body) => {
    if (/\bcontinue\b/.test(body)) throw new Error(`a loop to unroll has a continue:\n${body}`);
    const turn = (value) => `if (${value} < ${bound}) { const ${counter} = ${value};\n${body}\n}`;
    const turns = Array.from({ length: MAX_TURNS }, (_, value) => turn(value)).join('\n');
    return `if (${bound} > ${MAX_TURNS}) ERROR('too many turns to unroll');\ndo {\n${turns}\n} while (false);`;
  });
  if (/^ *\/\/ @unroll$/m.test(result)) throw new Error('a loop to unroll does not have the form that it needs');
  return result;
}

/** TypeScript's tools cannot parse a decorator on a function, so the source has it as a comment. */
function readSource(name) {
  return existsSync(name) ? unrolled(readFileSync(name, 'utf8')).replace(/^\/\/ @inline$/gm, '@inline') : null;
}

for (const [folder, module, ...flags] of KERNELS) {
  let binary;
  const { error } = await asc.main([`kernel/${folder}/index.ts`, '--outFile', 'kernel.wasm', ...FLAGS, ...flags], {
    stderr: process.stderr,
    readFile: readSource,
    writeFile: (_name, contents) => void (binary = contents),
  });
  if (error) throw error;
  const base64 = Buffer.from(binary).toString('base64');
  writeFileSync(`src/${module}.generated.ts`, `export const KERNEL_BASE64: string = '${base64}';\n`);
}
