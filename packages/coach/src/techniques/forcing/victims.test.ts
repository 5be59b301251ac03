import { Random } from '@deduce/core';
import { CLASSIC_GEOMETRY } from '@deduce/core/sudoku';
import { generate } from '@deduce/engine/sudoku';
import { expect, test } from 'vitest';
import { Board } from '../../board/board.ts';
import { CHOICE_COUNT, loadChoices, nodesOf } from './choice.ts';
import { emptyNodeSet, nodesIn } from './node-set.ts';
import { addVictims, loadVictims } from './victims.ts';
import { ALL_LINKS, isRuledOut, loadWalk, nextTruth, NO_NODE, startWalk } from './walk.ts';

function walkedOut(source, open) {
  startWalk(source, ALL_LINKS);
  while (nextTruth() !== NO_NODE);
  return open.filter(isRuledOut);
}

test('the victims of a choice are what a walk from each option rules out, as boards shrink and are replaced', () => {
  let count = 0;
  for (let index = 0; index < 4; index++) {
    const {
      puzzle: { givens: puzzle },
      solution,
    } = generate(new Random('victims', index));
    const board = new Board(CLASSIC_GEOMETRY).load(puzzle);
    for (let round = 0; round < 2; round++) {
      const choices = loadChoices(board, new Uint16Array(CHOICE_COUNT));
      const open = [...puzzle.keys()].flatMap((cell) => nodesOf(cell, choices[cell]));
      loadVictims(choices);
      loadWalk(choices);
      const walks = new Map(open.map((node) => [node, new Set(walkedOut(node, open))]));
      for (const [choice, options] of [...choices.entries()].filter(([, each]) => each !== 0)) {
        const victims = emptyNodeSet();
        const sources = nodesOf(choice, options);
        const expected = open.filter((node) => sources.every((source) => walks.get(source).has(node)));
        const isAny = addVictims(choice, victims);
        expect([isAny, nodesIn(victims).sort((a, b) => a - b)]).toEqual([expected.length > 0, expected]);
        count += expected.length;
      }
      board.place(board.grid.indexOf(0), solution[board.grid.indexOf(0)]);
    }
  }
  expect(count).toBeGreaterThan(0);
});
