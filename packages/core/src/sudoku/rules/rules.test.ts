// Holds the conditions of rules to plain statements of them, on full grids and on parts of those.
import { expect, test } from 'vitest';
import { Random } from '../../random.ts';
import { cellsThatBreak } from '../condition.ts';
import { faultOf } from '../fault.ts';
import { geometryOf } from '../geometry.ts';
import { drawRules, ruleName } from '../presentation.ts';
import { ruleSentence } from '../sentences.ts';
import type { Rule } from '../rule.ts';
import { makeSetup, parseSetup } from '../setup.ts';
import { Square } from '../square.ts';
import { boxedVariant, boxHeightOf, boxRegions } from '../variant.ts';

const sum = (digits: number[]) => digits.reduce((total, digit) => total + digit, 0);
const areAlike = (values: unknown[]) => new Set(values).size <= 1;
const differ = (values: unknown[]) => new Set(values).size === values.length;
const runsOf = <T>(values: T[], length: number) => values.map((_, at) => values.slice(at, at + length));

/** A solved grid, and random parts of it. */
class Sample extends Square {
  random: Random;
  grid: Uint8Array;
  regions: number[];

  constructor(size: number, random: Random) {
    super(size);
    const height = boxHeightOf(size);
    const shuffled = (count) => random.shuffle([...new Array(count).keys()]);
    const order = (span) => shuffled(size / span).flatMap((band) => shuffled(span).map((at) => band * span + at));
    const isTidy = random.below(4) === 0;
    const [rows, columns] = [height, size / height].map((span) => (isTidy ? this.cells : order(span)));
    const labels = shuffled(size);
    this.random = random;
    this.regions = boxRegions(size);
    this.grid = Uint8Array.from(this.cells, (cell) => {
      const [row, column] = [rows[this.rowOf(cell)], columns[this.columnOf(cell)]];
      return 1 + labels[((row % height) * (size / height) + Math.floor(row / height) + column) % size];
    });
  }

  cell = () => this.random.below(this.cellCount);
  digit = () => 1 + this.random.below(this.size);
  read = (cells: readonly number[]) => cells.map((cell) => this.grid[cell]);
  where = (holds: (cell: number) => boolean) => this.read(this.cells.filter(holds));
  third = (digit: number) => ({ 4: '0112', 6: '001122', 8: '00011222', 9: '000111222' })[this.size]![digit - 1];

  line(least: number, most: number) {
    const cells = this.random.shuffle([...this.cells]).slice(0, least + this.random.below(most - least + 1));
    return { cells, digits: this.read(cells) };
  }

  side() {
    const [line, isRow, isFar] = [this.digit() - 1, this.random.below(2), this.random.below(2)];
    const digits = this.where((cell) => (isRow ? this.rowOf(cell) : this.columnOf(cell)) === line);
    const end = isFar ? this.size : -1;
    return { outside: isRow ? [line, end] : [end, line], digits: isFar ? digits.reverse() : digits };
  }

  around(cell: number) {
    const distance = (other) =>
      Math.abs(this.rowOf(other) - this.rowOf(cell)) + Math.abs(this.columnOf(other) - this.columnOf(cell));
    return this.cells.filter((other) => distance(other) === 1);
  }

  corners() {
    const firsts = this.cells.filter((cell) => Math.max(this.rowOf(cell), this.columnOf(cell)) < this.size - 1);
    return firsts.map((cell) => [cell, cell + 1, cell + this.size, cell + this.size + 1]);
  }
}

function extreme(sign: number) {
  return ({ random, grid, cell }: Sample, sample: Sample): [object[], boolean] => {
    const first = cell();
    const marked = [first, ...sample.around(first).filter(() => random.below(4) === 0)];
    const holds = (each) =>
      sample.around(each).every((other) => marked.includes(other) || Math.sign(grid[each] - grid[other]) === sign);
    return [marked.map((each) => ({ cell: each })), marked.every(holds)];
  };
}

/** For each type: the fields of some random rules, and whether the grid keeps them. */
const CASES: Record<string, (parts: Sample, sample: Sample) => [object | object[], boolean]> = {
  'disjoint-groups'({ digits, where, regions }) {
    const boxes = digits.map((number) => where((cell) => regions[cell] === number - 1));
    return [{}, digits.every((place) => differ(boxes.map((box) => box[place - 1])))];
  },
  'global-entropy'({ size, grid, read, third, digit, rowOf, columnOf }, sample) {
    // Few grids keep this rule. This one does, until two of its digits change places.
    const [one, other] = [digit(), digit()];
    for (const cell of size === 9 ? sample.cells : []) {
      const [row, column] = [rowOf(cell), columnOf(cell)];
      const own = 1 + 3 * ((row + column) % 3) + ((row + Math.floor(row / 3) + Math.floor(column / 3)) % 3);
      grid[cell] = own === one ? other : own === other ? one : own;
    }
    return [{}, sample.corners().every((cells) => new Set(read(cells).map(third)).size === 3)];
  },
  quadruple({ random, read, digit }, sample) {
    const [cells] = random.shuffle(sample.corners());
    const digits = read(cells)
      .slice(random.below(4))
      .map((each) => (random.below(4) === 0 ? digit() : each));
    const times = (list, wanted) => list.filter((each) => each === wanted).length;
    return [{ cells, digits }, digits.every((each) => times(read(cells), each) >= times(digits, each))];
  },
  between(_, sample) {
    const { cells, digits } = sample.line(2, 5);
    return [{ cells }, digits.slice(1, -1).every((digit) => (digit - digits[0]) * (digit - digits.at(-1)!) < 0)];
  },
  lockout({ random }, sample) {
    const [{ cells, digits }, gap] = [sample.line(2, 5), 1 + random.below(3)];
    const isOut = digits.slice(1, -1).every((digit) => (digit - digits[0]) * (digit - digits.at(-1)!) > 0);
    return [{ cells, gap }, isOut && Math.abs(digits[0] - digits.at(-1)!) >= gap];
  },
  'double-arrow'(_, sample) {
    const { cells, digits } = sample.line(3, 6);
    return [{ cells }, sum(digits) === 2 * (digits[0] + digits.at(-1)!)];
  },
  'region-sum'({ regions, grid }, sample) {
    const cells = sample.line(2, 6).cells.sort((a, b) => a - b);
    const sums: number[] = [];
    cells.forEach((cell, at) => sums.push(grid[cell] + (regions[cell] === regions[cells[at - 1]] ? sums.pop()! : 0)));
    return [{ cells }, areAlike(sums)];
  },
  zipper(_, sample) {
    const { cells, digits } = sample.line(2, 6);
    return [
      { cells },
      areAlike(digits.map((digit, at) => digit + (2 * at + 1 === cells.length ? 0 : digits.at(-1 - at)!))),
    ];
  },
  nabner({ size }, sample) {
    const { cells, digits } = sample.line(2, size / 2);
    return [{ cells }, differ([...digits, ...digits.map((digit) => digit + 1)])];
  },
  entropic({ third }, sample) {
    const { cells, digits } = sample.line(2, 6);
    return [{ cells }, runsOf(digits.map(third), 3).every(differ)];
  },
  modular({ random }, sample) {
    const [{ cells, digits }, modulus] = [sample.line(2, 6), 2 + random.below(3)];
    const residues = digits.map((digit) => digit % modulus);
    return [{ cells, modulus }, runsOf(residues, modulus).every(differ)];
  },
  'slow-thermometer'(_, sample) {
    const { cells, digits } = sample.line(2, 4);
    return [{ cells }, String(digits) === String(digits.toSorted((a, b) => a - b))];
  },
  'greater-than'({ random, grid, cell }, sample) {
    const greater = cell();
    const [lesser] = random.shuffle(sample.around(greater));
    return [{ cells: [greater, lesser] }, grid[greater] > grid[lesser]];
  },
  maximum: extreme(1),
  minimum: extreme(-1),
  clone({ read, cell }, sample) {
    const { cells, digits } = sample.line(1, 2);
    const copy = cells.map(cell);
    return [{ cells, copy }, String(read(copy)) === String(digits)];
  },
  'x-sum'({ random }, sample) {
    const [{ outside, digits }, miss] = [sample.side(), random.below(3) - 1];
    return [{ outside, sum: sum(digits.slice(0, digits[0])) + miss }, miss === 0];
  },
  skyscraper({ digit }, sample) {
    const [{ outside, digits }, count] = [sample.side(), digit()];
    return [{ outside, count }, digits.filter((each, at) => each > Math.max(...digits.slice(0, at))).length === count];
  },
  'numbered-room'(_, sample) {
    const [{ outside, digits }, digit] = [sample.side(), sample.digit()];
    return [{ outside, digit }, digits[digits[0] - 1] === digit];
  },
  indexer({ random, regions, grid, where, rowOf, columnOf }, sample) {
    const [cell, index] = [sample.cell(), ['row', 'column', 'box'][random.below(3)]];
    const houseOf = { row: columnOf, column: rowOf, box: (each) => regions[each] }[index]!;
    const digits = where((other) => houseOf(other) === houseOf(cell));
    return [{ cell, index }, digits[grid[cell] - 1] === digits.indexOf(grid[cell]) + 1];
  },
};

test.each(Object.keys(CASES))('%s asks what it says, and is written back', (type) => {
  const random = new Random(type);
  const outcomes = new Set<boolean>();
  for (let index = 0; index < 100; index++) {
    const sample = new Sample([4, 6, 8, 9][index % 4], random);
    const [fields, holds] = CASES[type](sample, sample);
    const rules = [fields].flat().map((each) => ({ type, ...each }) as Rule);
    const variant = boxedVariant(sample.size, rules);
    // Only a clue that no grid meets may be refused.
    if (!holds && faultOf(variant) !== undefined) continue;
    const geometry = geometryOf(variant);
    const puzzle = { variant, givens: sample.grid.map((digit) => digit * random.below(2)) };
    expect([faultOf(variant), geometry.isWon(sample.grid)], makeSetup(puzzle)).toEqual([undefined, holds]);
    expect(holds ? geometry.invalidCells(puzzle.givens) : []).toEqual([]);
    outcomes.add(holds);
    if (index >= 16) continue;
    expect(parseSetup(makeSetup(puzzle))).toEqual({ ok: true, value: puzzle });
    const shown = JSON.stringify([drawRules(variant), ruleName(rules[0], sample), ruleSentence(rules[0], sample)]);
    expect(shown).not.toMatch(/null|NaN|undefined/);
  }
  expect(outcomes.size).toBe(2);
});

test.each([
  ['region-sum:r1c2r1c3r2c3r2c2r1c2', '0140-0230-0000-0000', false],
  ['region-sum:r1c2r1c3r2c3r2c2r1c2', '0120-0430-0000-0000', true],
  ['modular:r1c1r1c2r2c2r2c1r1c1:2', '1200-4300-0000-0000', true],
  ['entropic:r1c1r1c2r1c3:14-23', '1240-0000-0000-0000', true],
  ['entropic:r1c1r1c2r1c3:14-23', '1030-0000-0000-0000', false],
  ['global-entropy:14-23', '1400-4100-0000-0000', false],
])('a loop, or groups of its own: %s with %s', (rule, givens, isValid) => {
  const puzzle = parseSetup(`sudoku4/${rule}/givens:${givens}`).value;
  const { conditions, digits } = geometryOf(puzzle.variant);
  const broken = conditions.filter((each) => each.rule && cellsThatBreak(each, puzzle.givens, digits).length > 0);
  expect([faultOf(puzzle.variant), broken.length === 0]).toEqual([undefined, isValid]);
});

test.each([
  ['disjoint-groups', 'needs a grid with regions'],
  ['region-sum:r1c1r1c2', 'has a cell that is in no region'],
  ['indexer:r1c1:box', 'is in no region'],
  ['quadruple:r1c1r1c2r1c3r1c4:1', 'four cells around a corner'],
  ['quadruple:r1c1r1c2r2c1r2c2:12345', 'one to four digits'],
  ['between:r1c1r1c2r1c1', 'has a cell twice'],
  ['lockout:r1c1r1c2:5', 'needs a gap from 1 to 4'],
  ['double-arrow:r1c1r1c2', 'needs 3 cells'],
  ['zipper:r1c1', 'needs 2 cells'],
  ['nabner:r1c1r1c2r1c3r1c4', 'more than 3 cells'],
  ['modular:r1c1r1c2:1', 'needs a modulus from 2 to 5'],
  ['entropic:r1c1r1c2:12-23', 'with each digit in one'],
  ['global-entropy:1-2-3-4-5', 'needs 2 to 4 groups'],
  ['greater-than:r1c5r2c1', 'share a side'],
  ['clone:r1c1r1c2:r3c3', 'as many cells'],
  ['x-sum:r1c0:4', 'impossible sum'],
  ['skyscraper:r1c0:6', 'must be from 1 to 5'],
  ['numbered-room:r0c0:1', 'at an end of a row or column'],
])('%s is a fault on a grid of five', (rule, message) => {
  const { variant } = parseSetup(`sudoku5/${rule}/givens:00000-00000-00000-00000-00000`).value;
  expect(faultOf(variant)).toContain(message);
});
