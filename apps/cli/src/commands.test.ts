import { expect, test } from 'vitest';
import { DEDUCE } from './commands.ts';
import { deduce } from './testing/deduce.ts';

const paths = DEDUCE.commands.flatMap((entry) =>
  'commands' in entry ? entry.commands.map((command) => `${entry.name} ${command.name}`) : entry.name,
);

test.each(paths)('%s has help with an example', (path) => {
  expect(deduce([...path.split(' '), '--help'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(new RegExp(`Examples:\\n  # .+\\n  deduce ${path}`)),
  });
});

test.each([
  ['sudoku valdate', 'Did you mean "validate"?'],
  ['validate', 'Did you mean "sudoku validate"?'],
  ['sudoku validate --jsno', 'Did you mean "--json"?'],
  ['sudoku validate --require minmal', 'Did you mean "minimal"?'],
  ['sudoku generate --level hrad', 'Did you mean "hard"?'],
  ['sudoku count --limit lots', '--limit needs a whole number'],
  ['sudoku generate --no-seed', '--seed needs a value'],
  ['sudoku validate --no-require', '--require needs a value'],
  ['sudoku validate --require=', '--require cannot be ""'],
  ['sudoku rate --up-to 1e1', '--up-to needs a number'],
  ['sudoku convert', 'format'],
])('"%s" is a mistake', (line, message) => {
  expect(deduce(line.split(' '))).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test('completion offers commands, flags and choices', () => {
  const offers = (...words) => deduce(['completion', 'bash', '--', ...words]).stdout;
  expect([
    offers('sudoku', 'va'),
    offers('sudoku', 'validate', '--q'),
    offers('sudoku', 'generate', '--level', 'e'),
  ]).toEqual(['validate\n', '--quiet\n', 'easy\nexpert\n']);
});

test('a long example is one line, which can be copied', () => {
  expect(deduce(['sudoku', '--help']).stdout).toContain('\n  deduce sudoku generate --count 9 | deduce sudoku rate\n');
});
