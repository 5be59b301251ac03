// Reads each proof as a sceptic would, knowing only the board and the statements before.
import { Random } from '@deduce/core';
import { CLASSIC_GEOMETRY, gridOf, randomIsomorph } from '@deduce/core/sudoku';
import { generate, judge } from '@deduce/engine/sudoku';
import { expect, test } from 'vitest';
import { Board, boardOf } from '../../board/board.ts';
import { wayFrom } from '../../rating/scale.ts';
import { positionOf, stepText } from '../../testing/test-kit.ts';
import { describe } from '../../words/describe.ts';
import { nextStep } from '../ladder.ts';
import { firstStep } from '../technique.ts';
import { forcingChain, forcingStep } from './forcing-chain.ts';
import { searchTier, tierAt } from './tiers.ts';
import CASES from './cases.json' with { type: 'json' };

const said = ({ cell, digit }, isTrue) => `${CLASSIC_GEOMETRY.cellName(cell)} is ${isTrue ? '' : 'not '}${digit}`;
const isSame = (a, b) => a.cell === b.cell && a.digit === b.digit;
const clash = (a, b) =>
  a.cell === b.cell ? a.digit !== b.digit : a.digit === b.digit && CLASSIC_GEOMETRY.peersOf(a.cell).includes(b.cell);

/** Whether some candidates are all that is left of a cell, or of a digit in a house. */
function isComplete(board, known, options) {
  const [{ cell, digit }] = options;
  const houses = CLASSIC_GEOMETRY.houses.filter((cells) => cells.includes(cell));
  return [board.candidatesIn([cell]), ...houses.map((cells) => board.candidatesIn(cells, 1 << (digit - 1)))].some(
    (all) => all.every((each) => options.some((option) => isSame(option, each)) || known.has(said(each, false))),
  );
}

/** Adds a statement's claims to what is known, each by the links that it draws to it. */
function follow(board, known, { text, claims, links }) {
  for (const claim of claims) {
    const into = links.filter(({ to, strong }) => isSame(to, claim) && strong === claim.isTrue);
    const follows = claim.isTrue
      ? isComplete(board, new Set(), [claim, ...into.map(({ from }) => from)]) &&
        into.every(({ from }) => known.has(said(from, false)))
      : into.some(({ from }) => known.has(said(from, true)) && clash(from, claim));
    expect(follows || known.has(said(claim, claim.isTrue)), text).toBe(true);
    known.add(said(claim, claim.isTrue));
  }
  for (const [, name, not, digit] of text.matchAll(/(r\dc\d) (?:is|are) (not )?(\d)/g)) {
    expect(known, text).toContain(`${name} is ${not ?? ''}${digit}`);
  }
  for (const [, digit, name] of text.matchAll(/the (\d) in (r\dc\d)/g))
    expect(known, text).toContain(`${name} is ${digit}`);
}

/** Whether one of each list can be true together with some others. */
function canAllHold(chosen, [list, ...rest]) {
  return list?.some((one) => !chosen.some((other) => clash(one, other)) && canAllHold([...chosen, one], rest)) ?? true;
}

/** Checks a proof within what is known around it, and returns the claims that it ends with. */
function read(board, around, statements) {
  const ground = new Set(around);
  const cases = [];
  const branches = [];
  for (const statement of statements.slice(0, -1)) {
    const { kind, text, claims, marks, inner } = statement;
    expect(text.split(' ').length, text).toBeLessThan(60);
    if (kind === 'supposition') {
      expect(text).toContain(`uppose ${said(claims[0], claims[0].isTrue)}.`);
      branches.push({ start: claims[0], known: new Set([...ground, said(claims[0], claims[0].isTrue)]) });
    } else if (kind === 'consequence') {
      const { known } = branches.at(-1);
      if (inner.length > 0) for (const claim of read(board, known, inner)) known.add(said(claim, claim.isTrue));
      follow(board, known, statement);
    } else if (!text.startsWith('Either')) {
      follow(board, ground, statement);
      expect(isComplete(board, ground, marks), text).toBe(true);
      cases.push(marks);
    }
  }
  const { kind, text, claims } = statements.at(-1);
  const [first] = claims;
  const starts = branches.map(({ start }) => start);
  let holds;
  if (branches.length === 0) holds = claims.every((claim) => !claim.isTrue && !canAllHold([claim], cases));
  else if (branches.length === 1) {
    const [, name, digit] = /(r\dc\d) cannot both be (\d)/.exec(text);
    const isAbsurd = branches[0].known.has(`${name} is ${digit}`) && branches[0].known.has(`${name} is not ${digit}`);
    holds = isAbsurd && isSame(first, starts[0]) && first.isTrue !== starts[0].isTrue;
  } else {
    const isEveryCase = starts.every(({ isTrue }) => isTrue)
      ? isComplete(board, ground, starts)
      : isSame(starts[0], starts[1]) && starts[0].isTrue !== starts[1].isTrue;
    holds = isEveryCase && branches.every(({ known }) => known.has(said(first, first.isTrue)));
  }
  const restFollow =
    branches.length === 0 || claims.slice(1).every((claim) => first.isTrue && !claim.isTrue && clash(first, claim));
  expect([kind, holds, restFollow], text).toEqual(['fact', true, true]);
  return claims;
}

function expectProof(board, step, solution) {
  const [{ cell, digit, isTrue }] = read(board, [], describe(JSON.parse(JSON.stringify(step))).statements);
  expect(isTrue ? step.place : step.remove).toEqual([{ cell, digit }]);
  expect(solution[cell] === digit).toBe(isTrue);
}

/** Checks each forcing chain on the way through a puzzle, and returns how many there were. */
function expectProofs(puzzle) {
  const { solution } = judge(puzzle);
  const board = new Board(CLASSIC_GEOMETRY).load(puzzle);
  let count = 0;
  while (board.blankCount > 0) {
    const step = nextStep(board, wayFrom(0, Infinity).ladder) ?? firstStep(forcingChain.find, board);
    if (step.technique === 'forcing-chain' && ++count) expectProof(board, step, solution);
    board.apply(step);
  }
  return count;
}

// The positions are generated. Sukaku Explainer 1.15.10 finds the same move and rating at that tier.
test.each(CASES)('tier $tier, $name: the step is exact, and each statement follows', ({ tier, position, step }) => {
  const { givens } = positionOf(position);
  const board = boardOf(positionOf(position));
  const found = forcingStep(board, searchTier(board, tierAt(tier), 0));
  expect(stepText(found)).toBe(step);
  expectProof(board, found, judge(givens).solution);
});

test.each([
  [4, 1],
  [5, 1],
  [6, 1],
  [7, 2],
])('so does every proof of tier %d, with inner proofs %d deep', (tier, depth) => {
  const position = positionOf(
    '1...i7..4.9da....7.8g.d.i1f7..d2a8fiib1..84g5h46egiab3..h7a45924a.9..7ch.gi...fd1 r2c5-3 r2c6-5 r3c6-2 r8c6-5 r9c1-3',
  );
  const board = boardOf(position);
  const found = searchTier(board, tierAt(tier), Infinity);
  const steps = found.inferences.map((inference) => forcingStep(board, { ...found, inferences: [inference] }));
  for (const step of steps) expectProof(board, step, judge(position.givens).solution);
  const depthOf = (statements) => Math.max(-1, ...statements.map(({ inner }) => 1 + depthOf(inner)));
  expect(depthOf(steps.flatMap((step) => describe(step).statements))).toBe(depth);
});

test('each statement follows all the way through fresh puzzles', () => {
  const counts = Array.from({ length: 150 }, (_, index) =>
    expectProofs(generate(new Random('proofs', index)).puzzle.givens),
  );
  expect(Math.max(...counts)).toBeGreaterThan(5);
});

test('and through a disguise of one that needs patterns', () => {
  const puzzle = gridOf('.8..5.........4.711..3..........2.9...4...3..6...8...25.......6..2..9.1..1.7....4');
  expect(expectProofs(randomIsomorph(puzzle, new Random('proofs')))).toBeGreaterThan(30);
});
