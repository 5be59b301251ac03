import { Random } from '@deduce/core';
import { BLANK, positionOf } from '@deduce/core/sudoku';
import { Solver } from '@deduce/engine/sudoku';
import { expect, test } from 'vitest';
import { boardOf } from '../../../board/board.ts';
import { proofFaults } from '../../../testing/proof-faults.ts';
import { faultsOf } from '../../../testing/step-faults.ts';
import { openGrid } from '../../../testing/test-kit.ts';
import { samplePuzzle } from '../../../testing/variant-kit.ts';
import { describe } from '../../../words/describe.ts';
import { nextStep, searchesOf } from '../../ladder.ts';

/** With only singles before it, the search has all the other work to do. */
const LADDER = searchesOf('hidden-single', 'naked-single', 'forcing-chain');

/** A puzzle with one solution, and no given to spare. */
function puzzleOf(size, rules, seed, kind = {}) {
  const random = new Random('supposing', seed);
  const variant = positionOf(openGrid(size, rules)).variant;
  const { position, solution } = samplePuzzle({ size, rules: variant.rules, clues: 1, ...kind }, random);
  const solver = new Solver(position.variant);
  let { givens } = position;
  for (const cell of random.shuffle([...givens.keys()]))
    if (solver.count(givens.with(cell, BLANK), 2) === 1) givens = givens.with(cell, BLANK);
  return { position: { ...position, givens, grid: givens }, solution };
}

function* chainsOf({ position }) {
  const board = boardOf(position);
  while (board.blankCount > 0) {
    const step = nextStep(board, LADDER);
    if (step.technique === 'forcing-chain') yield { step, board };
    board.apply(step);
  }
}

test.each([
  ['', { isKiller: true, isJigsaw: true }],
  ['anti-knight'],
  ['thermometer:r2c1r3c2r4c2 arrow:r5c5:r5c5r4c5r3c4 renban:r6c1r6c2r5c3 sandwich:r3c0:5'],
  ['whispers:r2c1r3c2r4c2:3 palindrome:r2c5r3c4r4c3 black-dot:r6c1r6c2:2 odd:r5c5'],
  ['between:r1c1r2c2r3c3r4c4 quadruple:r5c1r5c2r6c1r6c2:12 region-sum:r2c4r2c5r3c5r4c5 x-sum:r0c6:9'],
])('every statement follows from those before it, to the end of the puzzle: %s %j', (rules, kind) => {
  let count = 0;
  for (let seed = 0; seed < 3; seed++) {
    const puzzle = puzzleOf(6, rules, seed, kind);
    for (const { step, board } of chainsOf(puzzle)) {
      expect(faultsOf(structuredClone(step), board, puzzle.solution)).toEqual([]);
      count++;
    }
  }
  expect(count).toBeGreaterThan(0);
});

test('a step depends on its position alone, and not on the searches before it', () => {
  const path = [];
  for (const { step, board } of chainsOf(puzzleOf(6, 'anti-knight', 1))) path.push([board.position(), step.remove]);
  const afresh = path.toReversed().map(([position]) => {
    const variant = structuredClone(position.variant);
    return nextStep(boardOf({ ...position, variant }), LADDER).remove;
  });
  expect([path.length > 1, afresh.toReversed()]).toEqual([true, path.map(([, remove]) => remove)]);
});

test('the checker refuses a proof that is cut short, skips ahead or claims the opposite', () => {
  const { position } = puzzleOf(9, 'diagonal:rising diagonal:falling', 0);
  let [step, board] = [];
  for ({ step, board } of chainsOf({ position })) if (describe(step).statements.length > 7) break;
  const { statements } = describe(step);
  const isRefused = (changed) => proofFaults(changed, step, board).length > 0;
  const lines = statements.filter(({ kind }) => kind === 'consequence');
  const opposite = (line) => ({ ...line, claims: line.claims.map((claim) => ({ ...claim, isTrue: !claim.isTrue })) });
  const spoilt = [
    statements.filter((line) => line !== lines.at(-1)),
    statements.filter((line) => !lines.slice(0, -1).includes(line)),
    ...lines.slice(0, -1).map((line) => statements.with(statements.indexOf(line), opposite(line))),
  ];
  expect([isRefused(statements), lines.length > 2]).toEqual([false, true]);
  expect(spoilt.filter((each) => !isRefused(each))).toEqual([]);
});

test('the words of chains through sums and lines do not change unnoticed', async () => {
  const puzzles = [
    puzzleOf(6, '', 0, { isKiller: true }),
    puzzleOf(6, 'thermometer:r2c1r3c2r4c2 arrow:r5c5:r5c5r4c5r3c4 renban:r6c1r6c2r5c3 sandwich:r3c0:5', 0),
    puzzleOf(6, 'whispers:r2c1r3c2r4c2:3 palindrome:r2c5r3c4r4c3 black-dot:r6c1r6c2:2 odd:r5c5', 1),
  ];
  const proofs = puzzles.flatMap((puzzle) =>
    Array.from(chainsOf(puzzle), ({ step }) => describe(step).statements.map(({ text }) => `${text}\n`))
      .toSorted((one, other) => other.length - one.length)
      .slice(0, 4),
  );
  await expect(proofs.map((lines) => lines.join('')).join('\n')).toMatchFileSnapshot('proofs.snap.txt');
});
