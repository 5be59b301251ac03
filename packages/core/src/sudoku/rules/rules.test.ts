// Holds the conditions of rules to plain statements of them, on full grids and on parts of those.
import { expect, test } from 'vitest';
import { Random } from '../../random.ts';
import { cellsThatBreak } from '../condition.ts';
import { faultOf } from '../fault.ts';
import { geometryOf } from '../geometry.ts';
import { puzzleOf } from '../position.ts';
import { drawRules, ruleName } from '../presentation.ts';
import type { Puzzle } from '../puzzle.ts';
import { ruleSentence } from '../sentences.ts';
import type { Rule } from '../rule.ts';
import { makeSetup, parseSetup } from '../setup.ts';
import { type Place, Square } from '../square.ts';
import { boxedVariant, boxHeightOf, boxRegions } from '../variant.ts';

const sum = (digits: number[]) => digits.reduce((total, digit) => total + digit, 0);
const areAlike = (values: unknown[]) => new Set(values).size <= 1;
const differ = (values: unknown[]) => new Set(values).size === values.length;
const runsOf = <T>(values: T[], length: number) => values.map((_, at) => values.slice(at, at + length));
const stepsOf = (digits: number[]) => digits.slice(1).map((digit, at) => digit - digits[at]);

/** How many digits are low, and how many high, at each size that is tried. */
const OUTER = { 4: 1, 5: 2, 6: 2, 7: 2, 8: 3, 9: 3, 12: 4, 16: 5 };
const SIZES = [4, 6, 9, 4, 5, 6, 7, 8, 9, 12, 16];

/** The filled cells that break a puzzle's rules, whatever its rows, columns and regions hold. */
function brokenCells({ variant, givens }: Puzzle) {
  const { conditions, digits } = geometryOf(variant);
  return conditions.flatMap((each) => (each.rule ? cellsThatBreak(each, givens, digits) : []));
}

/** The fields of some random rules of one type, and whether the grid keeps them. */
type Case = [fields: object | object[], holds: boolean];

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
  third = (digit: number) => Number(digit > OUTER[this.size]) + Number(digit > this.size - OUTER[this.size]);

  /** Gives some cells digits that keep a rule, if random tries find any, and half of the time changes one. */
  plant(cells: number[], keeps: (digits: number[]) => boolean): boolean {
    let digits = this.read(cells);
    for (let tries = 0; tries < 200 && !keeps(digits); tries++) digits = cells.map(this.digit);
    if (this.random.below(2) === 0) digits[this.random.below(cells.length)] = this.digit();
    cells.forEach((cell, at) => (this.grid[cell] = digits[at]));
    return keeps(digits);
  }

  scattered = (least: number, most: number) =>
    this.random.shuffle([...this.cells]).slice(0, least + this.random.below(most - least + 1));

  line(least: number, most: number, keeps: (digits: number[]) => boolean, fields = {}): Case {
    const cells = this.scattered(least, most);
    return [{ cells, ...fields }, this.plant(cells, keeps)];
  }

  edge(keeps: (one: number, other: number) => boolean, fields = {}): Case {
    const first = this.cell();
    const cells = [first, this.random.shuffle(this.around(first))[0]];
    return [{ cells, ...fields }, this.plant(cells, ([one, other]) => keeps(one, other))];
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
  return ({ random, grid, cell }: Sample, sample: Sample): Case => {
    const first = cell();
    const marked = [first, ...sample.around(first).filter(() => random.below(4) === 0)];
    const holds = (each) =>
      sample.around(each).every((other) => marked.includes(other) || Math.sign(grid[each] - grid[other]) === sign);
    return [marked.map((each) => ({ cell: each })), marked.every(holds)];
  };
}

const CASES: Record<string, (parts: Sample, sample: Sample) => Case> = {
  'extra-region': ({ size }, sample) => sample.line(1, size, differ),
  cage({ size, random }, sample) {
    const total = 3 + random.below(2 * size);
    return sample.line(1, 4, (digits) => differ(digits) && sum(digits) === total, { sum: total });
  },
  thermometer: (_, sample) => sample.line(1, 4, (digits) => stepsOf(digits).every((step) => step > 0)),
  arrow({ size, random, scattered }, sample) {
    const length = size > 9 ? 1 : 1 + random.below(2);
    const cells = scattered(length + 1, 7);
    const bulb = cells.slice(0, length);
    const places = bulb[0] > bulb[1] ? [1, 0] : [...bulb.keys()];
    const keeps = (digits) => Number(places.map((at) => digits[at]).join('')) === sum(digits.slice(length));
    return [{ bulb, line: cells.slice(length - 1) }, sample.plant(cells, keeps)];
  },
  palindrome: (_, sample) => sample.line(1, 7, (digits) => String(digits) === String(digits.toReversed())),
  renban: ({ size }, sample) =>
    sample.line(1, size, (digits) => stepsOf(digits.toSorted((a, b) => a - b)).every((step) => step === 1)),
  whispers({ size, random }, sample) {
    const gap = 1 + random.below(size - 1);
    return sample.line(2, 6, (digits) => stepsOf(digits).every((step) => Math.abs(step) >= gap), { gap });
  },
  'white-dot'({ random }, sample) {
    const gap = 1 + random.below(3);
    return sample.edge((one, other) => Math.abs(one - other) === gap, { gap });
  },
  'black-dot'({ random }, sample) {
    const factor = 2 + random.below(3);
    return sample.edge((...digits) => Math.max(...digits) / Math.min(...digits) === factor, { factor });
  },
  xv({ random }, sample) {
    const mark = 'XV'[random.below(2)];
    return sample.edge((one, other) => one + other === (mark === 'X' ? 10 : 5), { mark });
  },
  'little-killer'({ size, random, where, rowOf, columnOf }) {
    const step = [0, 1].map(() => 2 * random.below(2) - 1);
    const [axis, miss] = [random.below(2), random.below(3) - 1];
    const outside = step.map((each, at) => (at === axis ? (each > 0 ? -1 : size) : random.below(size) - each));
    const digits = where((cell) => (rowOf(cell) - outside[0]) * step[0] === (columnOf(cell) - outside[1]) * step[1]);
    return [{ outside, step, sum: sum(digits) + miss }, miss === 0];
  },
  sandwich({ size, random }, sample) {
    const [{ outside, digits }, miss] = [sample.side(), random.below(2)];
    const [first, last] = [digits.indexOf(1), digits.indexOf(size)].sort((a, b) => a - b);
    return [{ outside, sum: sum(digits.slice(first + 1, last)) + miss }, miss === 0];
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
  between: (_, sample) =>
    sample.line(2, 5, (digits) =>
      digits.slice(1, -1).every((each) => (each - digits[0]) * (each - digits.at(-1)!) < 0),
    ),
  lockout({ random }, sample) {
    const gap = 1 + random.below(3);
    const keeps = (digits) =>
      Math.abs(digits[0] - digits.at(-1)) >= gap &&
      digits.slice(1, -1).every((each) => (each - digits[0]) * (each - digits.at(-1)) > 0);
    return sample.line(2, 5, keeps, { gap });
  },
  'double-arrow': (_, sample) => sample.line(3, 6, (digits) => sum(digits) === 2 * (digits[0] + digits.at(-1)!)),
  'region-sum'({ regions, scattered }, sample) {
    const cells = scattered(2, 7).sort((a, b) => a - b);
    function keeps(digits) {
      const sums: number[] = [];
      cells.forEach((cell, at) => sums.push(digits[at] + (regions[cell] === regions[cells[at - 1]] ? sums.pop()! : 0)));
      return areAlike(sums);
    }
    return [{ cells }, sample.plant(cells, keeps)];
  },
  zipper: (_, sample) =>
    sample.line(2, 8, (digits) =>
      areAlike(digits.map((digit, at) => digit + (2 * at + 1 === digits.length ? 0 : digits.at(-1 - at)!))),
    ),
  nabner: ({ size }, sample) =>
    sample.line(2, (size + 1) >> 1, (digits) => differ([...digits, ...digits.map((digit) => digit + 1)])),
  entropic: ({ third }, sample) => sample.line(2, 7, (digits) => runsOf(digits.map(third), 3).every(differ)),
  modular({ random }, sample) {
    const modulus = 2 + random.below(3);
    const residueOf = (digit) => digit % modulus;
    return sample.line(2, 7, (digits) => runsOf(digits.map(residueOf), modulus).every(differ), { modulus });
  },
  'slow-thermometer': (_, sample) => sample.line(2, 6, (digits) => stepsOf(digits).every((step) => step >= 0)),
  'greater-than': (_, sample) => sample.edge((one, other) => one > other),
  maximum: extreme(1),
  minimum: extreme(-1),
  clone({ random, scattered }, sample) {
    const length = 1 + random.below(3);
    const both = scattered(2 * length, 2 * length);
    const keeps = (digits) => String(digits.slice(0, length)) === String(digits.slice(length));
    return [{ cells: both.slice(0, length), copy: both.slice(length) }, sample.plant(both, keeps)];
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
    const sample = new Sample(SIZES[index % SIZES.length], random);
    const [fields, holds] = CASES[type](sample, sample);
    const rules = [fields].flat().map((each) => ({ type, ...each }) as Rule);
    const variant = boxedVariant(sample.size, rules);
    const fault = faultOf(variant);
    // Only a clue that no grid meets may be refused, or one that needs the regions which a prime size lacks.
    if (fault !== undefined && (!holds || fault.endsWith('in no region'))) continue;
    const full = { variant, givens: sample.grid };
    const puzzle = { variant, givens: sample.grid.map((digit) => digit * random.below(2)) };
    expect([fault, brokenCells(full).length === 0], makeSetup(full)).toEqual([undefined, holds]);
    expect(holds ? brokenCells(puzzle) : []).toEqual([]);
    outcomes.add(holds);
    if (index >= 16) continue;
    expect(parseSetup(makeSetup(puzzle))).toEqual({ ok: true, value: puzzle });
    const shown = JSON.stringify([drawRules(variant), ruleName(rules[0], sample), ruleSentence(rules[0], sample)]);
    expect(shown).not.toMatch(/null|NaN|undefined/);
  }
  expect(outcomes.size).toBe(2);
});

test.each<[string, (one: Place, other: Place, size: number) => boolean]>([
  ['anti-knight', ([a, b], [c, d]) => Math.abs((a - c) * (b - d)) === 2],
  ['anti-king', ([a, b], [c, d]) => Math.abs((a - c) * (b - d)) === 1],
  ['diagonal:falling', ([a, b], [c, d]) => a === b && c === d],
  ['diagonal:rising', ([a, b], [c, d], size) => a + b === size - 1 && c + d === size - 1],
  [
    'disjoint-groups',
    ([a, b], [c, d], size) => (a - c) % boxHeightOf(size) === 0 && (b - d) % (size / boxHeightOf(size)) === 0,
  ],
  [
    'windoku',
    (one, other) => one.every((at, axis) => at % 4 > 0 && other[axis] % 4 > 0 && at >> 2 === other[axis] >> 2),
  ],
  ['non-consecutive', ([a, b], [c, d]) => Math.hypot(a - c, b - d) === 1],
])('%s relates just the cells that it says', (rule, areRelated) => {
  for (const size of rule === 'windoku' ? [9] : [4, 6, 9, 10]) {
    const geometry = geometryOf(puzzleOf(`sudoku${size}/${rule}`).variant);
    const placeOf = (cell): Place => [geometry.rowOf(cell), geometry.columnOf(cell)];
    const wrong = geometry.cells.filter((cell) => {
      const related = new Set(geometry.conditionsOn(cell).flatMap((each) => (each.rule ? each.cells : [])));
      return geometry.cells.some(
        (other) => other !== cell && related.has(other) !== areRelated(placeOf(cell), placeOf(other), size),
      );
    });
    expect(wrong).toEqual([]);
  }
});

test.each([
  ['region-sum:r1c1r1c2r2c2r1c1', '1200-0300-0000-0000', true],
  ['region-sum:r1c2r1c3r2c3r2c2r1c2', '0140-0230-0000-0000', false],
  ['region-sum:r1c2r1c3r2c3r2c2r1c2', '0120-0430-0000-0000', true],
  ['modular:r1c1r1c2r2c2r2c1r1c1:2', '1200-4300-0000-0000', true],
  ['entropic:r1c1r1c2r1c3:14-23', '1240-0000-0000-0000', true],
  ['entropic:r1c1r1c2r1c3:14-23', '1030-0000-0000-0000', false],
  ['global-entropy:14-23', '1400-4100-0000-0000', false],
  ['global-entropy:13-24', '1400-4100-0000-0000', true],
  ['global-entropy:1-2', '2300-3400-0000-0000', false],
  ['nabner:r1c1r1c2r1c1', '1300-0000-0000-0000', true],
  ['palindrome:r1c1r1c2r2c2r1c1', '1200-0200-0000-0000', true],
  ['clone:r1c1r1c2:r1c1r2c3', '1200-0020-0000-0000', true],
  ['between:r1c1r2c3', '1000-0010-0000-0000', true],
  ['double-arrow:r1c1r1c2r2c2r1c1', '2100-0300-0000-0000', true],
  ['maximum:r1c1/minimum:r1c2', '2200-0000-0000-0000', false],
  ['maximum:r1c1/odd:r1c2', '2300-0000-0000-0000', false],
  ['non-consecutive/white-dot:r1c2r1c1:1', '1200-0000-0000-0000', true],
  ['negative-ratio/black-dot:r4c1r4c2:2/black-dot:r4c3r4c4:3', '1300-0000-0000-0000', false],
  ['negative-ratio/hidden:0000000000001111', '1200-0000-0000-0000', true],
  ['negative-xv/white-dot:r1c1r1c2:1', '2300-0000-0000-0000', false],
  ['cage:r1c1r2c3r3c2:6', '1000-0010-0000-0000', false],
  ['quadruple:r1c1r1c2r2c1r2c2:1122', '1200-2100-0000-0000', true],
  ['x-sum:r1c0:3', '1000-0000-0000-0000', false],
  ['thermometer:r1c1r1c2r1c3r1c4', '1234-0000-0000-0000', true],
  ['little-killer:r0c0:down-right:4', '2000-0000-0000-0000', false],
])('a loop, groups of its own, or another rule beside it: %s with %s', (rules, givens, isValid) => {
  expect(brokenCells(puzzleOf(`sudoku4/${rules}/givens:${givens}`)).length === 0).toBe(isValid);
});

test('a line of the largest modulus has each digit once in sixteen cells', () => {
  const variant = boxedVariant(16, [{ type: 'modular', cells: [...new Array(17).keys()], modulus: 16 }]);
  const withEnds = (cell) => brokenCells({ variant, givens: new Uint8Array(256).with(0, 16).with(cell, 16) });
  expect([15, 16].map(withEnds)).toEqual([[0, 15], []]);
});

test.each([
  ['twice on an arrow counts twice', 'arrow:r1c1:r1c1r1c2r2c2r1c2', '7200-0300', '5200-0300'],
  ['on both sides of a sum cancels out', 'arrow:r1c1r1c2:r1c2r2c2r2c1r1c2', '1300-4600', '1300-4500'],
])('a cell that stands %s', (_, rule, kept, broken) => {
  const faults = (rows) => {
    const givens = new Uint8Array(81);
    rows.split('-').forEach((row, at) => givens.set(Array.from(row, Number), 9 * at));
    return brokenCells({ variant: puzzleOf(`sudoku9/${rule}`).variant, givens }).length;
  };
  expect([kept, broken].map(faults)).toEqual([0, 3]);
});
