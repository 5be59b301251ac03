import { Random } from '@deduce/core';
import { boxedVariant, clueName, cluesOf, digitBit, geometryOf, makeSetup, puzzleOf } from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { count, judge } from '../judge.ts';
import { Undecided } from '../solver.ts';
import { minimize, redundantMarks } from './minimal.ts';
import { solutionsOf, trueCandidates } from './solutions.ts';
import { clashOf, suspectsOf } from './suspects.ts';

const SOLVED = puzzleOf('123456456123231564564231312645645312').givens;
const EMPTY = 'givens:0000-0000-0000-0000';
const names = (text, clues) => clues.map((clue) => clueName(puzzleOf(text), clue));

/** A 6x6 with some givens and marks that fit `SOLVED`, and some random white dots. */
function draftOf(seed, givenCount, markCount, wrongCount = 0) {
  const random = new Random('draft', seed);
  const square = geometryOf(boxedVariant(6));
  const rules = random
    .shuffle(square.neighbours())
    .slice(0, markCount + wrongCount)
    .map((cells, at) => {
      const [one, other] = cells.map((cell) => SOLVED[cell]);
      if (at >= markCount) return { type: 'white-dot', cells, gap: 1 };
      if (at % 2 === 0) return { type: 'cage', cells, sum: one + other };
      return { type: 'thermometer', cells: one < other ? cells : cells.toReversed() };
    });
  const kept = random.shuffle([...square.cells]).slice(0, givenCount);
  return { variant: boxedVariant(6, rules), givens: SOLVED.map((digit, cell) => (kept.includes(cell) ? digit : 0)) };
}

function only({ variant, givens }, clues) {
  const rules = clues.flatMap((clue) => (clue.type === 'rule' ? variant.rules[clue.index] : []));
  const kept = givens.map((digit, cell) => (clues.some((clue) => clue.cell === cell) ? digit : 0));
  return { variant: { ...variant, rules }, givens: kept };
}

test('true candidates are the digits of all solutions, in the kernel and without it', () => {
  const counts = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const draft = draftOf(seed, 3 + (seed % 5), 3 + (seed % 9), Number(seed % 4 === 0));
    const struck = new Uint16Array(36).with(seed % 36, seed % 3);
    const position = { ...draft, grid: draft.givens, struck };
    const solutions = [...solutionsOf(position)];
    const all = struck.map((_, cell) =>
      draft.givens[cell] ? 0 : solutions.reduce((set, grid) => set | digitBit(grid[cell]), 0),
    );
    expect(trueCandidates(position), makeSetup(draft)).toEqual(all);
    if (seed % 5 === 0) expect(trueCandidates(position, { isPlain: true })).toEqual(all);
    counts.add(Math.min(String(solutions.length).length, 3) * Math.sign(solutions.length));
  }
  expect(counts).toEqual(new Set([0, 1, 2, 3]));
});

test('true candidates take few guesses where solutions are countless, and stop at the limit', () => {
  const draft = puzzleOf(`sudoku9/thermometer:r1c1r1c2r1c3/givens:${Array(9).fill('000000000').join('-')}`);
  const found = trueCandidates(draft, { maxGuesses: 20_000 });
  expect([...found]).toEqual([0b1111111, 0b11111110, 0b111111100, ...Array(78).fill(511)]);
  expect(() => trueCandidates(draft, { maxGuesses: 100 })).toThrow(Undecided);
});

test('a clash has no solution and nothing to spare, and holds every suspect', () => {
  const broken = [...Array(20).keys()].map((seed) => draftOf(seed, 6, 8, 2)).filter((draft) => count(draft, 1) === 0);
  expect(broken.length).toBeGreaterThan(5);
  for (const draft of broken) {
    const [clash, all] = [clashOf(draft), cluesOf(draft)];
    expect(count(only(draft, clash), 1)).toBe(0);
    expect(clash.map((_, at) => count(only(draft, clash.toSpliced(at, 1)), 1))).not.toContain(0);
    const suspects = names(draft, suspectsOf(draft));
    const blamed = all.filter((_, at) => count(only(draft, all.toSpliced(at, 1)), 1) > 0);
    expect(suspects.toSorted()).toEqual(names(draft, blamed).toSorted());
    expect(names(draft, clash)).toEqual(expect.arrayContaining(suspects));
  }
  expect(clashOf(draftOf(0, 6, 8))).toBeUndefined();
});

test('where all marks are given, one that is ignored still frees its cells', () => {
  // Without the V, its 1 and 4 would break the negative rule, which is no fault of the draft.
  const draft = 'sudoku4/negative-xv/xv:r1c1r1c2:V/odd:r4c4/even:r4c4/givens:1400-0000-0000-0000';
  const marks = 'r1c3r1c4 r2c1r2c2 r2c3r2c4 r3c1r3c2 r3c3r3c4 r4c1r4c2 r4c3r4c4'.split(' ');
  const text = draft.replace('odd', `${marks.map((cells) => `xv:${cells}:V/`).join('')}odd`);
  expect(clashOf(text)).toEqual([9, 10].map((index) => ({ type: 'rule', index })));
});

test('minimize leaves the solution, and no mark to spare', () => {
  for (let seed = 0; seed < 5; seed++) {
    const draft = draftOf(seed, 36, 20);
    expect(redundantMarks(draft).length).toBeGreaterThan(0);
    const least = minimize(draft, new Random('order'), { marks: true });
    expect(judge(least)).toEqual({ status: 'unique', solution: SOLVED });
    expect(least.variant.rules.length).toBeLessThan(20);
    expect(redundantMarks(least)).toEqual([]);
  }
  expect(redundantMarks(`sudoku4/odd:r1c1/${EMPTY}`)).toEqual([]);
});
