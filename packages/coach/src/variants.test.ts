import { Random } from '@deduce/core';
import {
  boxedVariant,
  candidates,
  digitBit,
  digitSet,
  geometryOf,
  gridOf,
  positionOf,
  startPosition,
} from '@deduce/core/sudoku';
import { Solver, Undecided } from '@deduce/engine/sudoku';
import { expect, test, vi } from 'vitest';
import { boardOf } from './board/board.ts';
import { gradeIn } from './generate/grade.ts';
import { teachingLadder } from './hints/teaching.ts';
import {
  allSteps,
  canBeSolved,
  checkOrder,
  describe,
  drill,
  explain,
  hint,
  judgeAnswer,
  lesson,
  rate,
  rateUpTo,
  VARIANT_TECHNIQUES,
} from './index.ts';
import { EXAMPLES } from './techniques/examples.ts';
import * as supposing from './techniques/forcing/supposing/search.ts';
import { climb } from './techniques/ladder.ts';
import { faultsOf } from './testing/step-faults.ts';
import { openGrid } from './testing/test-kit.ts';
import { samplePuzzle } from './testing/variant-kit.ts';

const rulesOf = (size, rules) => positionOf(openGrid(size, rules)).variant.rules;
const KILLER = positionOf(EXAMPLES['rule-of-45']);
/** A classic puzzle that needs a forcing chain, with a rule that adds nothing but makes it a variant. */
const BEYOND = {
  ...startPosition(gridOf('8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..')),
  variant: boxedVariant(9, rulesOf(9, 'even:r1c1')),
};

test.each([
  [{ size: 4, isKiller: true, clues: 0.15 }, ''],
  [{ size: 6, isKiller: true, isJigsaw: true, clues: 0 }, ''],
  [{ size: 7, clues: 0.4 }, 'diagonal:rising'],
  [{ size: 9, isKiller: true, clues: 0 }, 'windoku'],
  [{ size: 9, isJigsaw: true, clues: 0.3 }, 'diagonal:rising diagonal:falling'],
  [{ size: 9, clues: 0.2 }, 'anti-knight'],
  [{ size: 12, isKiller: true, clues: 0.3 }, ''],
  [{ size: 16, clues: 0.52 }, ''],
  [{ size: 6, clues: 0.12 }, 'thermometer:r2c1r3c2r4c2 arrow:r5c5:r5c5r4c5r3c4 renban:r6c1r6c2r5c3 sandwich:r3c0:5'],
  [{ size: 6, clues: 0.12 }, 'whispers:r2c1r3c2r4c2:3 palindrome:r2c5r3c4r4c3 black-dot:r6c1r6c2:2 odd:r5c5'],
])('each step is sound and well worded, and starts from the candidates of AutoScan: %j %s', (kind, rules) => {
  for (let index = 0; index < (kind.size > 6 ? 1 : 4); index++) {
    const sample = samplePuzzle(
      { ...kind, rules: (rules && rulesOf(kind.size, rules)) || [] },
      new Random('sound', index),
    );
    const board = boardOf(sample.position);
    const faults = [];
    let count = 0;
    climb(
      board,
      teachingLadder(board),
      (step) => faults.push(...faultsOf(step, board, sample.solution)) === 0 && ++count < 60,
    );
    expect([faults, count > 0]).toEqual([[], true]);
    const position = board.position();
    expect([...board.candidates]).toEqual(board.geometry.cells.map((cell) => digitSet(candidates(position, cell))));
    if (kind.size <= 6)
      expect(allSteps(position).flatMap((step) => faultsOf(step, board, sample.solution))).toEqual([]);
  }
});

test('hints follow the path that explains a killer, whose level is that of its hardest step', () => {
  const path = explain(KILLER);
  const board = boardOf(KILLER);
  for (const advice of path.slice(0, 25)) {
    expect(hint(board.position())).toEqual(advice);
    board.apply(advice.step);
  }
  const geometry = geometryOf(KILLER.variant);
  expect(path.flatMap(({ step }) => step.place)).toHaveLength(81);
  expect(gradeIn(geometry, KILLER.givens, 'diabolical').level).toBe('hard');
  const { technique } = path.map(({ step }) => step).reduce((best, step) => (step.rating > best.rating ? step : best));
  expect(rate(KILLER)).toEqual({ rating: null, level: 'hard', hardest: technique, pearl: null, diamond: null });
  expect(rateUpTo(KILLER, 1.2)).toEqual({ rating: null, level: 'medium', hardest: null, pearl: null, diamond: null });
});

test('a step keeps its names through a copy, as it does from a worker', () => {
  const { step } = hint(positionOf(openGrid(12, '', '123456789B0C')));
  expect(describe(structuredClone(step))).toMatchObject({
    reason: 'Row 1 has one blank cell left, r1c11, and lacks only an A.',
    move: 'Place A in r1c11.',
  });
});

test('a single names the rule that it rests on', () => {
  const { step } = hint(positionOf(openGrid(4, 'cage:r1c1r1c2:3 odd:r2c1')));
  expect(describe(step).reason).toBe(
    'No way to make the cage of 3 at r1c1 puts 4 in r1c1 or r1c2. The odd cell allows no 4 in r2c1. Region 1 needs a 4, and r2c2 is the only cell there that can still take one.',
  );
});

test('a single of a sukaku names the given candidates once', () => {
  const { step } = hint(positionOf(openGrid(4, 'candidates:r1c1:12 candidates:r1c2:13 candidates:r2c1:23')));
  expect(describe(step).reason).toMatch(/^The list of given candidates allows no 4 in r1c1, r1c2 or r2c1\. Region 1/);
});

test('a mistake that only a cage shows is named', () => {
  const { reached } = gradeIn(geometryOf(KILLER.variant), KILLER.givens, 'hard');
  const digit = (reached[0] % 9) + 1;
  const wrong = { ...KILLER, grid: KILLER.grid.with(0, digit) };
  expect([canBeSolved(wrong), hint(wrong), allSteps(wrong)]).toEqual([
    false,
    { kind: 'wrong-digit', candidates: [{ cell: 0, digit }] },
    [],
  ]);
  expect(hint({ ...KILLER, struck: KILLER.struck.with(0, digitBit(reached[0])) }).kind).toBe('wrong-strike');
});

test('no pattern that relies on uniqueness is offered under a further rule', () => {
  const { position } = lesson('unique-rectangle', new Random('rectangle'));
  const cell = position.givens.findIndex(Boolean);
  const variant = boxedVariant(9, [{ type: 'candidates', cell, digits: [position.givens[cell]] }]);
  const hasRectangle = (each) => allSteps(each).some(({ technique }) => technique === 'unique-rectangle');
  expect([position, { ...position, variant }].map(hasRectangle)).toEqual([true, false]);
});

test('a variant that needs a nested chain gets one, whose statements follow', () => {
  const [board, solution] = [boardOf(BEYOND), new Solver(BEYOND.variant).solve(BEYOND.grid)];
  const isSolved = climb(board, teachingLadder(board), (step) => {
    expect(faultsOf(step, board, solution)).toEqual([]);
    return describe(step).name !== 'Nested forcing chain';
  });
  expect([isSolved, describe(hint(board.position()).step).name]).toEqual([false, 'Nested forcing chain']);
});

test('a puzzle that is beyond the coach says so, and one with several solutions has no level', () => {
  vi.spyOn(supposing, 'findArgument').mockReturnValue(undefined);
  expect(rate(BEYOND)).toMatchObject({ rating: null, level: 'diabolical', hardest: null, isBeyond: true });
  expect(hint(BEYOND)).toMatchObject({ kind: 'reveal', isUnique: true });
  expect(explain(BEYOND)[0].kind).toBe('reveal');
  expect(() => rate(positionOf(openGrid(4, '')))).toThrow('exactly one solution');
  expect(explain(positionOf(openGrid(4, '')))).toEqual([]);
});

test('a search that reaches its limit is called undecided', () => {
  vi.spyOn(supposing, 'findArgument').mockReturnValue(undefined);
  for (const method of ['judge', 'solve'])
    vi.spyOn(Solver.prototype, method).mockImplementation(() => {
      throw new Undecided();
    });
  const puzzle = { ...BEYOND, variant: boxedVariant(9, rulesOf(9, 'odd:r2c3')) };
  const stepped = positionOf(openGrid(6, '', '12345'));
  const answers = [
    hint(puzzle),
    explain(puzzle),
    canBeSolved(puzzle),
    rate(puzzle).isBeyond,
    hint(stepped).isUndecided,
  ];
  expect(answers).toEqual([{ kind: 'undecided' }, [{ kind: 'undecided' }], true, true, true]);
});

test('a digit that is revealed says so if the search for a second solution reached its limit', () => {
  vi.spyOn(supposing, 'findArgument').mockReturnValue(undefined);
  vi.spyOn(Solver.prototype, 'judge').mockImplementation(() => {
    throw new Undecided();
  });
  const puzzle = { ...BEYOND, variant: boxedVariant(9, rulesOf(9, 'odd:r2c3')) };
  expect(hint(puzzle)).toMatchObject({ kind: 'reveal', isUnique: false, isUndecided: true });
});

test.each(VARIANT_TECHNIQUES)('$id has a lesson that changes, and no order', ({ id }) => {
  const cells = [0, 1, 2, 3].map((seed) => lesson(id, new Random(id, seed)).step.cells.join());
  expect(new Set(cells).size).toBeGreaterThan(1);
  expect(checkOrder({ technique: id }).ok).toBe(false);
});

test.each(VARIANT_TECHNIQUES)('$id has a drill from a new puzzle, which takes its move and no false one', ({ id }) => {
  const dealt = drill(id, new Random(id, 1));
  const { position, step } = dealt;
  expect([step.technique, hint(position)]).toEqual([id, { kind: 'step', step }]);
  const [move, other] = step.place.length > 0 ? ['place', 'remove'] : ['remove', 'place'];
  const verdicts = [move, other].map((each) => judgeAnswer(dealt, { ...step[move][0], move: each }).verdict);
  expect(verdicts).toEqual(['right', 'wrong']);
});
