import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { folderOf, shell } from '../testing/deduce.ts';
import { A, B, recordsOf, SOLVED_A } from '../testing/puzzles.ts';

const OLD_PDF = '%PDF-1.7 an earlier booklet';
const FILES = { 'a.txt': `.${SOLVED_A.slice(1)}\n`, 'b.txt': `${B}\n`, 'notes.pdf': 'my notes', 'old.pdf': OLD_PDF };
const contentsOf = (cwd) =>
  Object.fromEntries(readdirSync(cwd).map((name) => [name, readFileSync(join(cwd, name), 'latin1')]));

test.each([
  ['sudoku print a.txt --output ./a.txt', 'would be overwritten'],
  ['sudoku print --output a.txt < a.txt', 'would be overwritten'],
  ['sudoku print --output a.txt b.txt', 'a.txt is not a PDF'],
  ['sudoku print a.txt --output notes.pdf', 'notes.pdf is not a PDF'],
  ['ln -s a.txt .soft.pdf; trap "rm .soft.pdf" EXIT; sudoku print a.txt --output .soft.pdf', 'would be overwritten'],
  ['sudoku print a.txt old.pdf --output old.pdf', 'old.pdf is an input'],
  ['sudoku print a.txt --output - >> a.txt', 'a.txt is an input'],
  ['sudoku print a.txt --output .', 'is a directory'],
  ['sudoku print a.txt --output p.svg', 'end the name with .pdf'],
  ['sudoku print a.txt --output - --json', 'cannot both'],
  ['sudoku print a.txt --output /dev/stdout --json', 'cannot both'],
  ['sudoku print a.txt missing.txt --output old.pdf', 'old.pdf is left as it was'],
  ['ulimit -f 1; sudoku print a.txt --output old.pdf', 'cannot write old.pdf'],
  ['sudoku print a.txt --output old.pdf --title 数独', '--title: the font lacks 数 (U+6570), 独 (U+72EC)'],
  ['sudoku print a.txt --output old.pdf --font b.txt', '--font b.txt: not a whole TrueType'],
  ['sudoku print a.txt --output old.pdf --paper 148x210', 'for millimetres, end with mm'],
  ['sudoku print a.txt --output old.pdf --paper 3x3 --gutter 2', 'less than half of the page'],
  ['sudoku draw a.txt --output b.txt', 'b.txt is not a folder'],
  ['sudoku draw a.txt --output p.svg', 'must name a folder'],
  ['sudoku convert b.txt a.txt --format line >> a.txt', 'a.txt is an input'],
  ['sudoku solve < a.txt >> a.txt', 'standard input is an input'],
  ['sudoku validate . --json >> b.txt', 'b.txt is an input'],
  ['ln a.txt .hard; trap "rm .hard" EXIT; sudoku canon a.txt >> .hard', 'a.txt is an input'],
  ['mkfifo .pipe; trap "rm .pipe" EXIT; sudoku solve .pipe 1<> .pipe', '.pipe is an input'],
])('"%s" is exit 2, and changes no file', (script, message) => {
  const cwd = folderOf(FILES);
  expect(shell(script, { cwd })).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
  expect(contentsOf(cwd)).toEqual(FILES);
});

test('a PDF goes to standard output, a pipe, an empty file, or through a link over an earlier one', () => {
  const cwd = folderOf({ ...FILES, 'tmp.x1Yz9Q': '' });
  const { stdout } = shell(
    `set -e; ln -s old.pdf link.pdf; ln -s new.pdf ahead.pdf; chmod 600 old.pdf
    sudoku print a.txt --output - | cat > piped
    sudoku print a.txt --output >(cat > substituted); wait $!
    for name in tmp.x1Yz9Q link.pdf ahead.pdf; do sudoku print a.txt --output $name; done
    readlink link.pdf; ls -l old.pdf | cut -c 1-10`,
    { cwd },
  );
  expect(stdout).toBe('old.pdf\n-rw-------\n');
  const contents = contentsOf(cwd);
  for (const name of ['piped', 'substituted', 'tmp.x1Yz9Q', 'old.pdf', 'new.pdf'])
    expect(contents[name], name).toMatch(/^%PDF-[^]+%%EOF\n$/);
});

test('a file is read whatever it is called', () => {
  const names = ['help', 'validate', 'true', '--help', '-h', '--version', '--'];
  const cwd = folderOf(Object.fromEntries(names.map((name) => [name, A.slice(1)])));
  const { code, stdout } = shell('sudoku validate help validate --json true -- --help -h --version --', { cwd });
  expect([code, recordsOf(stdout).map(({ source }) => source)]).toEqual([1, names]);
  expect(shell('sudoku validate help', { cwd }).code).toBe(1);
});

test('a folder is read in name order, and what is plainly something else is named and skipped', () => {
  const cwd = folderOf({
    'in/b.txt': B,
    'in/a/z.gz': gzipSync(A),
    'in/c/d/e.txt': A,
    'in/.hidden': A.slice(1),
    'in/.git/x': A.slice(1),
    'in/README.md': 'Some puzzles.',
    'in/cover.png': Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10),
  });
  const { code, stdout, stderr } = shell(
    'ln -s .. in/c/up; mkfifo in/pipe; sudoku validate in/ --json > in/report && cat in/report',
    { cwd },
  );
  expect([code, ...recordsOf(stdout).map(({ source }) => source)]).toEqual([
    0,
    'in/a/z.gz',
    'in/b.txt',
    'in/c/d/e.txt',
  ]);
  expect(stderr.match(/^\S+(?=: skipped)/gm)).toEqual([
    'in/README.md',
    'in/c/up',
    'in/cover.png',
    'in/pipe',
    'in/report',
  ]);
});

test('a folder fails if it has no puzzle, or a file that may have lost some', () => {
  const cwd = folderOf({
    'none/README': 'Soon.',
    'cut/a.txt': A,
    'cut/b.gz': gzipSync(B).subarray(0, 30),
    'gone/a': A,
    'empty/a': A,
    'empty/b': '',
    'words/a': A,
    'words/b.txt': 'To come.',
  });
  expect(
    shell('ln -s nowhere gone/b; for f in none cut gone empty words; do sudoku validate $f; echo $?; done', { cwd })
      .stdout,
  ).toBe('2\n'.repeat(5));
});

test('JSON has the label that the input gives a puzzle, even one that fails', () => {
  const input = `name,puzzle\nMonday,${A}\nTuesday,${B.slice(1)}\n`;
  expect(recordsOf(shell('sudoku validate --json', { input }).stdout)).toMatchObject([
    { label: 'Monday', ok: true },
    { label: 'Tuesday', ok: false },
  ]);
});
