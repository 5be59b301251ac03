import { expect, test } from 'vitest';
import { isShown, readBlocks, readLinks, readTranscript } from './markdown.ts';

test('reads fences with their line, indentation and directive', () => {
  const page = '# T\n```sh\na\n```\n\n<!-- check: file x.txt -->\n\n```\nb\n```\n- item\n  ```ts\n  c\n  ```\n';
  expect(readBlocks(page)).toEqual([
    { line: 2, language: 'sh', code: 'a\n' },
    { line: 6, language: '', code: 'b\n', directive: { verb: 'file', argument: 'x.txt' } },
    { line: 12, language: 'ts', code: 'c\n' },
  ]);
});

test('finds links to files, but not to sites, anchors or in code', () => {
  const page = '[a](a.md#top) [b](https://example.org) [c](#c) `[d](d.md)` <img src="e.png">';
  expect(readLinks(page)).toEqual(['a.md', 'e.png']);
});

test('splits a transcript into commands and their output', () => {
  expect(readTranscript('$ a |\n  b\none\n$ c\n')).toEqual([
    { command: 'a |\n  b', output: 'one\n' },
    { command: 'c', output: '' },
  ]);
  expect(() => readTranscript('no prompt\n')).toThrow('must start');
});

test.each([
  ['a\nb\n', 'a  \nb', true],
  ['a\n', 'a\nb\n', false],
  ['', 'a\n', false],
  ['took ... ms\n', 'took 12 ms\n', true],
  ['a...\n', 'a\nb\n', false],
  ['a\n...\nd\n', 'a\nb\nc\nd\n', true],
  ['a\n...\nd\n', 'a\nb\n', false],
  ['1...5\n', '1.2.5\n', false],
  ['(1+)\n', '11\n', false],
])('%j against %j is %s', (shown, printed, expected) => {
  expect(isShown(shown, printed)).toBe(expected);
});
