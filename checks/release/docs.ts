// Runs the commands and examples that the docs show, and follows their links. CONTRIBUTING.md has the rules.
// With pages as arguments, it checks only those, and runs examples on the sources instead of on the tarball.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { ROOT, run, scratchFolder, tool, USER_ENV } from './command.ts';
import { type Block, isShown, readBlocks, readLinks, readTranscript } from './markdown.ts';
import { linkedProject, packDeduce, packedProject } from './project.ts';

const SHELL_ENV = { DEDUCE_ROOT: ROOT, PATH: `${join(ROOT, 'checks/release/bin')}:${USER_ENV.PATH}` };

const chosen = process.argv.slice(2);
const pages = chosen.length > 0 ? chosen : run(['git', 'ls-files', '*.md'], ROOT).trim().split('\n');
const totals = { passed: 0, failed: 0, skipped: 0 };
let project: string | undefined;

function expectShown(what: string, shown: string, printed: string): void {
  if (!isShown(shown, printed)) throw new Error(`${what}\n--- the page shows\n${shown}\n--- it printed\n${printed}`);
}

/** Runs a script with the block's standard input. Both ends are real pipes, as in a user's shell. */
function runShell(script: string, { directive }: Block, folder: string): string {
  const lines = directive?.verb === 'stdin' ? directive.argument.split(' ').map((word) => `${word}\n`) : [];
  const wrapper = 'exec < <(printf %s "$2"); bash -c "$1" 2>&1 | cat; exit "${PIPESTATUS[0]}"';
  const { status, stdout, error } = spawnSync('bash', ['-c', wrapper, 'bash', script, lines.join('')], {
    cwd: folder,
    env: { ...USER_ENV, ...SHELL_ENV },
    encoding: 'utf8',
    timeout: 300_000,
    maxBuffer: 2 ** 26,
  });
  if (status !== 0) throw new Error(`${error?.message ?? `exit ${status}`}\n${script}\n${stdout.slice(-2000)}`);
  return stdout;
}

function checkTranscript(block: Block, folder: string): void {
  const exchanges = readTranscript(block.code);
  // Each exit status is printed between NUL bytes, and then restored for an `echo $?`.
  const script = exchanges.map(({ command }) => `${command}\n_s=$?; printf '\\0%d\\0' $_s; (exit $_s)\n`).join('');
  const parts = runShell(`${script}true`, block, folder).split('\0');
  exchanges.forEach(({ command, output }, index) => {
    const [printed, status] = parts.slice(2 * index);
    expectShown(`$ ${command}`, output, printed);
    const showsTheError = /[^.\s]/.test(output) && status === '2';
    if (Number(status) > 1 && !showsTheError) throw new Error(`$ ${command}: exit ${status}\n${printed}`);
  });
}

function checkExample(where: string, code: string, folder: string): void {
  project ??= chosen.length > 0 ? linkedProject() : packedProject([packDeduce()]);
  const file = join(project, `${where.replace(/\W/g, '-')}.ts`);
  writeFileSync(file, code);
  const printed = run([tool('tsx'), file], folder);
  const shown = Array.from(code.matchAll(/\/\/ => (.*)/g), ([, text]) => `${text}\n...\n`).join('');
  expectShown('the example', `...\n${shown}`, printed);
}

function attempt(where: string, check: () => unknown): void {
  try {
    check();
    totals.passed++;
  } catch (error) {
    totals.failed++;
    console.log(`FAILED ${where}: ${(error as Error).message}\n`);
  }
}

function checkBlock(where: string, block: Block, folder: string): void {
  const { language, code, directive } = block;
  if (directive?.verb === 'skip') {
    totals.skipped++;
    console.log(`skipped ${where}: ${directive.argument}`);
  } else if (directive?.verb === 'file') {
    writeFileSync(join(folder, directive.argument), code);
  } else if (language === 'sh' || language === 'bash') {
    attempt(where, () => runShell(`set -e\n${code}`, block, folder));
  } else if (language === 'console') {
    attempt(where, () => checkTranscript(block, folder));
  } else if (language === 'ts' || language === 'typescript') {
    attempt(where, () => checkExample(where, code, folder));
  }
}

for (const page of pages) {
  const text = readFileSync(resolve(ROOT, page), 'utf8');
  const folder = scratchFolder();
  for (const block of readBlocks(text)) checkBlock(`${page}:${block.line}`, block, folder);
  attempt(page, () => {
    const broken = readLinks(text).filter((link) => !existsSync(resolve(ROOT, dirname(page), link)));
    if (broken.length > 0) throw new Error(`broken links: ${broken.join(', ')}`);
  });
}
if (project !== undefined)
  attempt("the examples' types", () => run([tool('tsc'), '--noEmit', '--skipLibCheck'], project!));

console.log(`docs: ${totals.passed} passed, ${totals.failed} failed, ${totals.skipped} skipped`);
process.exitCode = totals.failed > 0 ? 1 : 0;
