// Rules that part the digits into groups, and ask for a digit of each.
import { automatonOf } from '../automaton.ts';
import type { Cell } from '../cell.ts';
import type { Condition } from '../condition.ts';
import { type Digit, symbolOf } from '../digit.ts';
import { SPELLINGS } from '../fields.ts';
import type { Entropic, GlobalEntropy, Groups, Modular } from '../rule.ts';
import type { Square } from '../square.ts';
import type { RuleKind } from './kind.ts';
import { letteredLine, lineFault, pairsAlong } from './line.ts';
import type { Chosen } from './tool.ts';

const BLOCK_CELLS = 4;

/** Unless a rule has its own: the low, the middle and the high digits, of which the low and the high are as many. */
function groupsOf({ groups }: { groups?: Groups }, { size, digits }: Square): Groups {
  const outer = Math.round(size / 3);
  return groups ?? [digits.slice(0, outer), digits.slice(outer, -outer), digits.slice(-outer)];
}

function residuesOf({ modulus }: Pick<Modular, 'modulus'>, { digits }: Square): Groups {
  return digits.slice(0, modulus).map((first) => digits.filter((digit) => digit % modulus === first % modulus));
}

/** The groups that a setter is offered, by their names: the usual ones, and those by the remainder after threes. */
function groupings(usual: string, byRemainder: string): Chosen {
  return {
    field: 'groups',
    choices: (square) => ({
      '': usual,
      [SPELLINGS.groups.make(residuesOf({ modulus: 3 }, square), square)]: byRemainder,
    }),
  };
}

/** By digit, the number of its group. */
function numbersOf(groups: Groups): number[] {
  const numbers = [0];
  groups.forEach((group, number) => group.forEach((digit) => (numbers[digit] = number)));
  return numbers;
}

function listed(groups: Groups): string {
  const texts = groups.map((group) => group.map(symbolOf).join(''));
  return `${texts.slice(0, -1).join(', ')} and ${texts[texts.length - 1]}`;
}

function saysOfLine(groups: Groups, look: string, letter: string): string {
  return `On each ${look} line marked ${letter}, any ${groups.length} cells in a row hold one digit from each of ${listed(groups)}.`;
}

/** The groups come round in the same order all along a line. */
function inTurn(cells: readonly Cell[], groups: Groups): Condition[] {
  const numbers = numbersOf(groups);
  const areAlike = (one: Digit, other: Digit): boolean => numbers[one] === numbers[other];
  const areUnlike = (one: Digit, other: Digit): boolean => numbers[one] !== numbers[other];
  return pairsAlong(cells, (distance) => (distance % groups.length === 0 ? areAlike : areUnlike));
}

/** Unless the groups must hold all digits, some may be in none. */
function groupsFault(groups: Groups, { digits }: Square, most: number, holdAll: boolean): string | undefined {
  const grouped = groups.flat().sort((a, b) => a - b);
  const isPartition = String(grouped) === String(digits.filter((digit) => holdAll || grouped.includes(digit)));
  return isPartition && groups.length >= 2 && groups.length <= most && groups.every((group) => group.length > 0)
    ? undefined
    : `needs 2 to ${most} groups, with each digit in one${holdAll ? '' : ' at most'}`;
}

export const entropic: RuleKind<Entropic> = {
  word: 'entropic',
  fields: ['cells', 'groups?'],
  tool: { title: 'Entropic line', gesture: 'line', chosen: groupings('Low, middle, high', 'By remainder') },
  name: ({ cells }, { cellName }) => `entropic line from ${cellName(cells[0])}`,
  says: (rule, square, lookOf) => saysOfLine(groupsOf(rule, square), lookOf('orange'), 'E'),
  conditions: (rule, square) => inTurn(rule.cells, groupsOf(rule, square)),
  draw: ({ cells }, square) => letteredLine(square, cells, 'orange', 'E'),
  fault: (rule, square) => groupsFault(groupsOf(rule, square), square, square.size, true) ?? lineFault(rule),
};

function letterOf({ modulus }: Modular): string {
  return modulus === 3 ? 'M' : `M${modulus}`;
}

export const modular: RuleKind<Modular> = {
  word: 'modular',
  fields: ['cells', 'modulus'],
  tool: { title: 'Modular line', gesture: 'line', typed: { field: 'modulus', usual: () => 3 } },
  name: ({ cells, modulus }, { cellName }) =>
    `${modulus === 2 ? 'parity line' : `modular line of ${modulus}`} from ${cellName(cells[0])}`,
  says: (rule, square, lookOf) =>
    rule.modulus === 2
      ? `Odd and even digits take turns on each ${lookOf('red')} line marked P.`
      : saysOfLine(residuesOf(rule, square), lookOf('teal'), letterOf(rule)),
  conditions: (rule, square) => inTurn(rule.cells, residuesOf(rule, square)),
  draw: (rule, square) =>
    rule.modulus === 2
      ? letteredLine(square, rule.cells, 'red', 'P')
      : letteredLine(square, rule.cells, 'teal', letterOf(rule)),
  fault: (rule, { size, digits }) =>
    digits.includes(rule.modulus, 1) ? lineFault(rule) : `needs a modulus from 2 to ${size}`,
};

export const globalEntropy: RuleKind<GlobalEntropy> = {
  word: 'global-entropy',
  fields: ['groups?'],
  tool: { title: 'Global entropy', gesture: 'switch', chosen: groupings('Global entropy', 'Global modularity') },
  name: () => 'global entropy rule',
  says: (rule, square) => `Every 2x2 square holds a digit from each of ${listed(groupsOf(rule, square))}.`,
  conditions(rule, square) {
    const groups = groupsOf(rule, square);
    const numbers = numbersOf(groups);
    // A state has a bit for each group that has been met.
    const automaton = automatonOf({
      name: `global entropy of ${numbers.join()}`,
      length: BLOCK_CELLS,
      size: square.size,
      read(met, digit, at) {
        const next = digit in numbers ? met | (1 << numbers[digit]) : met;
        return at < BLOCK_CELLS - 1 || next + 1 === 1 << groups.length ? next : undefined;
      },
    });
    return square.blocks().map((cells) => ({ type: 'automaton', cells, automaton }));
  },
  fault: (rule, square) => groupsFault(groupsOf(rule, square), square, BLOCK_CELLS, false),
};
