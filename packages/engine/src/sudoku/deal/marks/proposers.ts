// What each rule with marks tells the generator. Seeds rely on every number here.
import type { Cell, Digit, Rule } from '@deduce/core/sudoku';

/** A rule that is drawn along a path of cells. */
export interface LineProposer {
  shape: 'line';
  /** By the size of the grid, the list that a line's length is drawn from, shortest first. */
  lengths: Record<number, readonly number[]>;
  /** Whether a line of `length` cells that starts with some digits can go on with another. */
  allows: (digits: readonly Digit[], next: Digit, length: number, size: number) => boolean;
  ruleOn: (cells: readonly Cell[], size: number) => Rule;
}

/** A rule whose marks are read off a solution: between two neighbours, or beside a row or column. */
export interface ClueProposer {
  shape: 'edge' | 'outside';
  /** The types of rule that each of its puzzles shows, where there are several. */
  types?: readonly Rule['type'][];
  /** The marks that would be true of some cells, which hold these digits. */
  rulesOn: (cells: readonly Cell[], digits: readonly Digit[]) => Rule[];
}

const total = (digits: readonly Digit[]): number => digits.reduce((sum, digit) => sum + digit, 0);
const whisperGap = (size: number): number => Math.ceil(size / 2);

const thermometer: LineProposer = {
  shape: 'line',
  lengths: { 6: [3, 3, 4, 4], 9: [3, 4, 5, 5, 6, 6] },
  allows: (digits, next, length, size) => next > (digits.at(-1) ?? 0) && next + length - digits.length - 1 <= size,
  ruleOn: (cells) => ({ type: 'thermometer', cells }),
};

const arrow: LineProposer = {
  shape: 'line',
  lengths: { 6: [3, 3, 4], 9: [3, 3, 4, 4, 4] },
  allows(digits, next, length) {
    if (digits.length === 0) return next >= length;
    const [sumLeft, cellsLeft] = [2 * digits[0] - total(digits) - next, length - digits.length - 1];
    return cellsLeft === 0 ? sumLeft === 0 : sumLeft >= cellsLeft;
  },
  ruleOn: (cells) => ({ type: 'arrow', bulb: [cells[0]], line: cells }),
};

const whispers: LineProposer = {
  shape: 'line',
  lengths: { 6: [3, 4, 4, 5], 9: [3, 5, 5, 6, 6, 7] },
  allows: (digits, next, _, size) => digits.length === 0 || Math.abs(next - digits.at(-1)!) >= whisperGap(size),
  ruleOn: (cells, size) => ({ type: 'whispers', cells, gap: whisperGap(size) }),
};

const renban: LineProposer = {
  shape: 'line',
  lengths: { 6: [3, 3, 4], 9: [3, 4, 4, 5, 5] },
  allows: (digits, next, length) => digits.every((digit) => digit !== next && Math.abs(digit - next) < length),
  ruleOn: (cells) => ({ type: 'renban', cells }),
};

const kropki: ClueProposer = {
  shape: 'edge',
  types: ['white-dot', 'black-dot'],
  rulesOn(cells, [one, other]) {
    const rules: Rule[] = [];
    if (Math.abs(one - other) === 1) rules.push({ type: 'white-dot', cells, gap: 1 });
    if (one === 2 * other || other === 2 * one) rules.push({ type: 'black-dot', cells, factor: 2 });
    return rules;
  },
};

const xv: ClueProposer = {
  shape: 'edge',
  rulesOn(cells, digits) {
    const sum = total(digits);
    return sum === 5 || sum === 10 ? [{ type: 'xv', cells, mark: sum === 5 ? 'V' : 'X' }] : [];
  },
};

const sandwich: ClueProposer = {
  shape: 'outside',
  rulesOn([first, second], digits) {
    const crusts = [digits.indexOf(1), digits.indexOf(digits.length)];
    const sum = total(digits.slice(Math.min(...crusts) + 1, Math.max(...crusts)));
    return [{ type: 'sandwich', outside: second === first + 1 ? [first / digits.length, -1] : [-1, first], sum }];
  },
};

/** The rules whose marks are generated, by their words. */
export const PROPOSERS: Readonly<Partial<Record<string, LineProposer | ClueProposer>>> = {
  thermometer,
  arrow,
  kropki,
  xv,
  whispers,
  renban,
  sandwich,
};
