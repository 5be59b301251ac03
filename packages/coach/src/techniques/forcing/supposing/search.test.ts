import { Random } from '@deduce/core';
import { BLANK, positionOf } from '@deduce/core/sudoku';
import { Solver } from '@deduce/engine/sudoku';
import { expect, test, vi } from 'vitest';
import { boardOf } from '../../../board/board.ts';
import { proofFaults } from '../../../testing/proof-faults.ts';
import { faultsOf } from '../../../testing/step-faults.ts';
import { openGrid } from '../../../testing/test-kit.ts';
import { samplePuzzle } from '../../../testing/variant-kit.ts';
import { describe } from '../../../words/describe.ts';
import { nextStep, searchesOf } from '../../ladder.ts';
import * as contradiction from './by-contradiction.ts';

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

const ARROWS = 'arrow:r5c5:r5c5r4c5r3c4 arrow:r1c1:r1c1r2c2r3c3 arrow:r6c1:r6c1r5c2r4c2';

/** The words of each step that supposes something. Every statement is checked on the way. */
function supposingProofs(puzzle) {
  const proofs = [];
  for (const { step, board } of chainsOf(puzzle)) {
    expect(faultsOf(structuredClone(step), board, puzzle.solution)).toEqual([]);
    const { kind } = step.detail.argument;
    const { statements } = describe(step);
    if (kind !== 'direct') proofs.push(`${kind}\n${statements.map(({ text }) => `  ${text}\n`).join('')}`);
  }
  return proofs;
}

test('proofs by contradiction follow, and their words do not change unnoticed', async () => {
  const refuted = [0, 1, 4].flatMap((seed) => supposingProofs(puzzleOf(seed === 0 ? 6 : 9, ARROWS, seed)));
  await expect(refuted.join('\n')).toMatchFileSnapshot('proofs.snap.txt');
});

test('proofs by cases follow too, though they are seldom met since a contradiction comes first', () => {
  vi.spyOn(contradiction, 'byContradiction').mockReturnValue(undefined);
  const split = [0, 1, 5].flatMap((seed) => supposingProofs(puzzleOf(6, ARROWS, seed)));
  expect(split.filter((proof) => proof.startsWith('cases')).length).toBeGreaterThan(2);
});
