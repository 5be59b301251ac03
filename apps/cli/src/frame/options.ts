import { wrongChoice } from '@deduce/core';
import { UsageError } from './exit.ts';

/** An option or an operand: what the help says of it, in yargs's terms, and how its words become a value. */
export interface Option<Value> {
  readonly help: {
    describe: string;
    type?: 'boolean' | 'string';
    array?: boolean;
    choices?: readonly string[];
    default?: unknown;
    demandOption?: boolean;
  };
  /** `words` has one for each time that it was given, and `name` is what a complaint calls it. */
  read(words: readonly string[], name: string): Value;
}

export type Options = Record<string, Option<unknown>>;

/** What some options are read as. */
export type Values<Declared extends Options> = { [Name in keyof Declared]: ReturnType<Declared[Name]['read']> };

/** An option with one value. If it is repeated, the last wins. */
function single<Value>(
  help: Option<Value>['help'],
  parse: (word: string, name: string) => Value,
): Option<Value | undefined> {
  return { help, read: (words, name) => (words.length === 0 ? undefined : parse(words[words.length - 1], name)) };
}

export function withDefault<Value>(option: Option<Value | undefined>, value: NoInfer<Value>): Option<Value> {
  return { help: { ...option.help, default: value }, read: (words, name) => option.read(words, name) ?? value };
}

export function required<Value>(option: Option<Value | undefined>): Option<Value> {
  return {
    help: { ...option.help, demandOption: true },
    read(words, name) {
      const value = option.read(words, name);
      if (words.length === 0 || value === undefined) throw new UsageError(`${name} is required, and is missing`);
      return value;
    },
  };
}

/** An option that is on or off, and so the only kind that `--no-` may stand before. */
export function switchOption(describe: string): Option<boolean | undefined> {
  return single({ describe, type: 'boolean' }, (word) => word === 'true');
}

/** Text, which may be empty. */
export function anyTextOption(describe: string): Option<string | undefined> {
  return single({ describe, type: 'string' }, (word) => word);
}

export function textOption(describe: string): Option<string | undefined> {
  return single({ describe, type: 'string' }, (word, name) => {
    if (word === '') throw new UsageError(`${name} cannot be empty`);
    return word;
  });
}

/** Every word that was given. */
export function listOption(describe: string): Option<readonly string[]> {
  return { help: { describe, type: 'string', array: true }, read: (words) => words };
}

export function choiceOption<const Choice extends string>(
  describe: string,
  choices: readonly Choice[],
): Option<Choice | undefined> {
  return single({ describe, choices }, (word, name) => {
    const choice = choices.find((each) => each === word);
    if (choice === undefined) throw new UsageError(wrongChoice(name, word, choices));
    return choice;
  });
}

/** Choices with commas between them. If it is repeated, the lists add up. */
export function choicesOption<const Choice extends string>(
  describe: string,
  choices: readonly Choice[],
): Option<Choice[]> {
  const one = choiceOption(describe, choices);
  return {
    help: { describe: `${describe}: ${choices.join(', ')}`, type: 'string', array: true },
    read: (lists, name) =>
      lists.flatMap((list) => list.split(',')).flatMap((word) => one.read([word.trim()], name) ?? []),
  };
}

export function wholeNumberOption(
  describe: string,
  min: number,
  max: number = Number.MAX_SAFE_INTEGER,
): Option<number | undefined> {
  const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
  return single({ describe }, (word, name) => {
    if (/^\d+$/u.test(word) && Number(word) >= min && Number(word) <= max) return Number(word);
    throw new UsageError(`${name} needs a whole number ${range}, not "${word}"`);
  });
}

/** A number that is not negative, and may have a decimal point. */
export function decimalOption(describe: string): Option<number | undefined> {
  return single({ describe }, (word, name) => {
    if (/^\d+(?:\.\d+)?$/u.test(word)) return Number(word);
    throw new UsageError(`${name} needs a number such as 4.5, not "${word}"`);
  });
}

/** The least and the most, both included. */
export type Range = readonly [least: number, most: number];

/** `A-B`, or one number for both. `example` shows whether they may have a decimal point. */
export function rangeOption(describe: string, example: string): Option<Range | undefined> {
  const number = example.includes('.') ? /^\d+(?:\.\d+)?$/u : /^\d+$/u;
  return single({ describe: `${describe}, such as ${example}`, type: 'string' }, (word, name) => {
    const ends = word.split('-');
    if (ends.length > 2 || !ends.every((end) => number.test(end)))
      throw new UsageError(`${name} needs a number or a range such as ${example}, not "${word}"`);
    const [least, most = least] = ends.map(Number);
    if (least > most) throw new UsageError(`${name} needs the lower number first, not "${word}"`);
    return [least, most];
  });
}

export const JSON_OPTION = switchOption('Print JSON Lines');

export const JOBS_OPTION = wholeNumberOption('Threads; by default all cores, once there is enough to do', 1, 256);
