import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { DEDUCE, folderOf, shell } from '../../testing/deduce.ts';
import { A, B, recordsOf, SOLVED_A } from '../../testing/puzzles.ts';

const EASY = `.${SOLVED_A.slice(1)}`;
const MULTIPLE = `..${A.slice(2)}`;
const OTF = createRequire(import.meta.url).resolve('source-sans/OTF/SourceSans3-Black.otf');
const read = (...path) => readFileSync(join(...path), 'latin1');

test('with no new option, print makes plain sheets', () => {
  const cwd = folderOf({ 'a.txt': [A, B, MULTIPLE].join('\n') });
  const { code, stdout, stderr } = shell(
    'sudoku print a.txt --output a.pdf --per-page 2 --solutions --paper letter --json',
    { cwd },
  );
  expect([code, recordsOf(stdout).map(({ number }) => number)]).toEqual([0, [1, 2, 3]]);
  expect(stderr).toMatch(/^a.txt:3: warning: multiple.*\na.pdf: 3 puzzles on 3 pages\n$/);
  expect(read(cwd, 'a.pdf').match(/MediaBox \[0 0 612 792\]/g)).toHaveLength(3);
});

test('sections go by level, easiest first, or by file, and --font is embedded', () => {
  const cwd = folderOf({ 'in/1-warm_up.txt': A, 'in/2-Сложные.txt': EASY });
  const { stdout } = shell(
    `sudoku print in --output level.pdf --sections level --json
    sudoku print in --output file.pdf --sections file --title Σουντόκου --font ${OTF} --json`,
    { cwd },
  );
  expect(recordsOf(stdout).map(({ section, number }) => [section, number])).toEqual([
    [expect.not.stringMatching('Easy'), 2],
    ['Easy', 1],
    ['Warm up', 1],
    ['Сложные', 2],
  ]);
  expect(read(cwd, 'file.pdf')).toMatch(/FontName \/[A-Z]{6}\+SourceSans3-Black\n[^>]+FontFile3/);
});

test('levels go within kinds, and a book has its introduction, its cover and its warnings', () => {
  const small = 'sudoku4/givens:0234-3412-2143-4321';
  const cwd = folderOf({ 'a.txt': [A, small, EASY].join('\n'), 'hello.txt': '\uFEFFHello\r\n', 'word.rtf': '{\\rtf1' });
  const { stdout, stderr } = shell(
    `sudoku print --sections kind,level a.txt --output a.pdf --title T --paper 6x9 --introduction hello.txt --cover c.pdf --spine 0.5 --start-number 11 --json
    sudoku print a.txt --output b.pdf --introduction word.rtf; sudoku print a.txt --output b.pdf --title T --cover ./b.pdf`,
    { cwd },
  );
  expect(recordsOf(stdout).map(({ section, subsection, number }) => [section, subsection, number])).toEqual([
    ['Classic', expect.not.stringMatching('Easy'), 12],
    ['4×4', 'Easy', 13],
    ['Classic', 'Easy', 11],
  ]);
  expect(stderr).toMatch(/no fewer than 24[^]*c.pdf: 12.75 by 9.25 inches[^]*not plain text[^]*a file of its own/);
  expect(read(cwd, 'c.pdf')).toContain('MediaBox [0 0 918 666]');
  expect(readdirSync(cwd)).not.toContain('b.pdf');
});

test('a puzzle keeps its place in the input as its number, and a repeated solution is named', () => {
  const cwd = folderOf({ 'a.txt': [A, A.slice(1), B, EASY].join('\n') });
  const { stdout, stderr } = shell(
    'sudoku print a.txt --output a.pdf --start-number 25 --json; sudoku draw a.txt --output out --json',
    { cwd },
  );
  expect(recordsOf(stdout).map(({ number }) => number)).toEqual([25, undefined, 27, 28, 1, undefined, 3, 4]);
  expect(readdirSync(join(cwd, 'out'))).toEqual(['0001.svg', '0003.svg', '0004.svg']);
  expect(stderr.match(/.*same solution.*/g)).toEqual(['a.txt:4: warning: it has the same solution as a.txt:1']);
});

test('draw searches only for --solutions, and a search that gives up leaves no puzzle out', () => {
  const { code, stdout, stderr } = shell(
    `set -e; given="sudoku6/givens:${Array(6).fill('000000').join('-')} --max-guesses 0 --json"
    sudoku draw $given --output out; sudoku draw $given --output out --solutions; sudoku print $given --output a.pdf`,
    { cwd: folderOf({}) },
  );
  expect([code, ...recordsOf(stdout).map(({ status }) => status)]).toEqual([0, 'unchecked', 'undecided', 'undecided']);
  expect(stderr).toMatch(/^out: 1 picture\n.*warning: undecided[^]*a.pdf: 1 puzzle/);
});

test('Ctrl+C while a book is drawn leaves the old one whole, and nothing beside it', async () => {
  const cwd = folderOf({ 'a.txt': `${EASY}\n`.repeat(10_000), 'old.pdf': '%PDF-1.7 old' });
  const args = ['sudoku', 'print', 'a.txt', '--output', 'old.pdf', '--solutions', '--no-ratings'];
  const child = spawn(process.execPath, [DEDUCE, ...args], { cwd });
  await vi.waitUntil(() => readdirSync(cwd).length === 3, { timeout: 30_000, interval: 10 });
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
  expect([readdirSync(cwd), read(cwd, 'old.pdf')]).toEqual([['a.txt', 'old.pdf'], '%PDF-1.7 old']);
});

test('draw numbers its pictures in input order, and replaces its own', () => {
  const cwd = folderOf({ 'a.txt': `${MULTIPLE}\n${A}` });
  const { code, stdout } = shell(
    `set -e; sudoku draw ${B} --output out/week --format png --pixels 64
    sudoku draw a.txt --output out/week --format png --pixels 100 --solutions --json`,
    { cwd },
  );
  expect([code, readdirSync(join(cwd, 'out/week'))]).toEqual([0, ['0001.png', '0002-solution.png', '0002.png']]);
  expect(recordsOf(stdout)[1]).toMatchObject({ file: 'out/week/0002.png', solutionFile: 'out/week/0002-solution.png' });
  expect(readFileSync(join(cwd, 'out/week/0001.png')).readUInt32BE(16)).toBe(100);
});

test('draw writes nothing if a name is another’s, or if an input is missing', () => {
  const cwd = folderOf({ 'a.txt': `${A}\n${B}`, 'mine/0002.svg': '<svg>my logo</svg>' });
  const { stdout, stderr } = shell(
    `sudoku draw a.txt --output mine; echo $?; ls mine; cat mine/*; echo
    sudoku draw ${B} --output old; cp old/0001.svg copy; sudoku draw a.txt gone.txt --output old; echo $?
    ls old; cmp copy old/0001.svg`,
    { cwd },
  );
  expect(stdout).toBe('2\n0002.svg\n<svg>my logo</svg>\n2\n0001.svg\n');
  expect(stderr).toMatch(/0002.svg is not a picture that draw made[^]+old is left as it was/);
});

test('a puzzle with rules that cannot be read is printed, with its setter’s solution', () => {
  const setup = 'sudoku4/prose:Own/solution:1234341221434321/thermometer:r1c4r1c3/givens:0034-0000-0000-0000';
  const { code, stderr } = shell(`sudoku print ${setup} --output a.pdf --solutions`, { cwd: folderOf({}) });
  expect([code, stderr]).toEqual([0, 'a.pdf: 1 puzzle on 2 pages\n']);
});
