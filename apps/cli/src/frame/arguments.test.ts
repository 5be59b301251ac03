import { expect, test } from 'vitest';
import { DEDUCE } from '../commands.ts';
import { readArguments } from './arguments.ts';
import { UsageError } from './exit.ts';
import { choiceOption, listOption, switchOption, textOption, wholeNumberOption } from './options.ts';
import { dashed, locate } from './outline.ts';

const commands = DEDUCE.commands.flatMap((entry) => entry.commands ?? entry);
const declared = (await Promise.all(commands.map(async (command) => Object.entries(await command.options())))).flat();
const switches = declared.filter(([, { help }]) => help.type === 'boolean');
const valued = declared.filter(([, { help }]) => help.type !== 'boolean');

const OPTIONS = {
  json: switchOption(''),
  perPage: wholeNumberOption('', 1),
  paper: choiceOption('', ['a4', 'letter']),
  output: textOption(''),
  peer: listOption(''),
};
const read = (...words) => readArguments(words, { inputs: listOption('') }, OPTIONS);

test('no option that needs a value can be negated, or left without one', () => {
  expect(valued.length).toBeGreaterThan(50);
  for (const [name, option] of valued) {
    const flag = dashed(name);
    for (const words of [[`--no-${flag}`], [`--no-${flag}=1`], [`--${flag}`], [`--${flag}`, '--', '1']])
      expect(() => readArguments(words, {}, { [name]: option }), words.join(' ')).toThrow(UsageError);
  }
});

test('only a seed and an address may be empty, and a peer or an input is left to its command', () => {
  const taken = valued.filter(([name, option]) => {
    try {
      return readArguments([`--${dashed(name)}=`], {}, { [name]: option });
    } catch (error) {
      return !(error instanceof UsageError);
    }
  });
  expect(new Set(taken.map(([name]) => name))).toEqual(new Set(['seed', 'baseUrl', 'peer', 'distinctFrom']));
});

test('every switch is on or off, and takes no value', () => {
  for (const [name, option] of switches) {
    const valueOf = (...words) => readArguments(words, {}, { [name]: option })[name];
    const [on, off] = [`--${name}`, `--no-${name}`];
    expect([valueOf(on), valueOf(off), valueOf(on, off), valueOf(off, on, on)]).toEqual([true, false, false, true]);
    for (const word of [`${on}=`, `${on}=yes`, `${off}=true`]) expect(() => valueOf(word)).toThrow(UsageError);
  }
});

test('the last of a repeated option wins, and a list keeps them all', () => {
  expect(
    read('--per-page', '1', '--perPage=1', '--paper=a4', '--paper', 'letter', '--peer', 'a', '--peer=b', 'c'),
  ).toEqual({ perPage: 1, paper: 'letter', peer: ['a', 'b'], inputs: ['c'] });
});

test('operands stay as they were typed, and anything after -- is one', () => {
  const inputs = ['-', 'help', '007', '1e3', '-1', '--3-2-6--9--3-5--1--18-64--', '--_', '', '"a"', '-1-3--'];
  expect(read(...inputs, '--output', '-', '--', '--json', '--', '-h')).toEqual({
    inputs: [...inputs, '--json', '--', '-h'],
    output: '-',
    peer: [],
  });
});

test.each(['--inputs', '--json.x', '--json5', '---json', '-j', '--constructor', '--get-yargs-completions'])(
  '%s is no option',
  (word) => {
    expect(() => read(word, 'a.txt')).toThrow(`unknown option "${word}"`);
  },
);

test('a switch leaves the next word alone, and a flag is no value', () => {
  expect(read('--json', 'false')).toMatchObject({ json: true, inputs: ['false'] });
  for (const flag of ['--json', '--jsno']) expect(() => read('--output', flag)).toThrow(UsageError);
  expect(read('--perPage', '2', 'a')).toMatchObject({ perPage: 2, inputs: ['a'] });
  expect(read('--output=--json').output).toBe('--json');
});

test('help asks for help only where it cannot be an input', () => {
  const restOf = (line) => locate(DEDUCE, line.split(' ')).rest;
  for (const line of ['help', 'help sudoku validate', 'sudoku help validate', 'sudoku generate help'])
    expect(restOf(line)).toEqual(['--help']);
  expect(restOf('sudoku validate help')).toEqual(['help']);
  expect(restOf('sudoku generate --seed help')).toEqual(['--seed', 'help']);
});
