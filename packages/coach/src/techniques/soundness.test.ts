// Boards with digits struck at random meet far more of a search's cases than a puzzle's path does, and cost little.
import { Random } from '@deduce/core';
import { digitBit, geometryOf, hasDigit } from '@deduce/core/sudoku';
import { expect, test } from 'vitest';
import { boardOf } from '../board/board.ts';
import { samplePuzzle } from '../testing/variant-kit.ts';
import { techniqueOf, VARIANT_TECHNIQUES } from './catalogue.ts';
import { ANY, Outcome } from './forcing/laws/law.ts';
import { lawsOf } from './forcing/laws/lawbook.ts';
import { everyStep } from './technique.ts';

const LINES = 'arrow whispers white-dot black-dot xv modular palindrome renban region-sum zipper between'.split(' ');

/** A little killer on each long diagonal that falls from the top, and a sandwich in every other row. */
function outsideClues(variant, solution) {
  const geometry = geometryOf(variant);
  const { size, houses } = geometry;
  const sumOf = (cells) => cells.reduce((sum, cell) => sum + solution[cell], 0);
  const killers = [-1, 0, 1].map((column) => {
    const [outside, step] = [
      [-1, column],
      [1, 1],
    ];
    return { type: 'little-killer', outside, step, sum: sumOf(geometry.ray(outside, step)) };
  });
  const sandwiches = [0, 2, 4].map((row) => {
    const [first, last] = [...houses[row].keys()].filter((at) => [1, size].includes(solution[houses[row][at]]));
    return { type: 'sandwich', outside: [row, -1], sum: sumOf(houses[row].slice(first + 1, last)) };
  });
  return [...killers, ...sandwiches];
}

/** Some boards of each of some puzzles, from nearly open to nearly settled. The solution is always spared. */
function* boards(puzzleCount, boardCount) {
  for (let index = 0; index < puzzleCount; index++) {
    const random = new Random('struck', index);
    const size = index % 3 === 0 ? 9 : 6;
    const kind = { size, lines: random.shuffle([...LINES]), isKiller: index % 2 === 1, clues: 0.1 };
    const { position, solution } = samplePuzzle(kind, random);
    const rules = [...position.variant.rules, ...outsideClues(position.variant, solution)];
    const variant = { ...position.variant, rules };
    for (let count = 0; count < boardCount; count++) {
      const some = () =>
        [...Array(size).keys()].reduce((set, at) => set | (Number(random.below(4) < count % 4) << at), 0);
      const struck = Uint16Array.from(solution, (digit) => some() & ~digitBit(digit));
      yield { board: boardOf({ ...position, variant, struck }), solution };
    }
  }
}

test('no law goes against a solution, though it remembers its answers from other boards', () => {
  const [faults, shown] = [new Set(), new Set()];
  for (const { board, solution } of boards(12, 8)) {
    const digits = board.candidates.map((own, cell) => own | digitBit(board.grid[cell]));
    const outcome = new Outcome(digits.length);
    for (const law of lawsOf(board)) {
      if (!outcome.of(law, digits, ANY)) continue;
      shown.add(law.ground.kind);
      if (outcome.isBroken || solution.some((digit, cell) => hasDigit(outcome.lostBy(cell), digit)))
        faults.add(`${law.ground.kind} ${law.ground.tie?.rule?.type}`);
    }
  }
  expect([[...faults], shown.size]).toEqual([[], 8]);
});

test('nor does any technique of other rules', () => {
  const [faults, used] = [new Set(), new Set()];
  const techniques = VARIANT_TECHNIQUES.filter(({ id }) => id !== 'leftovers').map(({ id }) => techniqueOf(id));
  for (const { board, solution } of boards(6, 4)) {
    const isTrue = ({ cell, digit }) => solution[cell] === digit;
    for (const { technique, place, remove } of techniques.flatMap(({ find }) => everyStep(find, board))) {
      used.add(technique);
      if (!place.every(isTrue) || remove.some(isTrue)) faults.add(technique);
    }
  }
  expect([[...faults], techniques.filter(({ id }) => !used.has(id))]).toEqual([[], []]);
});
