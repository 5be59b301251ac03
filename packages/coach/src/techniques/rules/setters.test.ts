import { Random } from '@deduce/core';
import { expect, test } from 'vitest';
import { boardOf } from '../../board/board.ts';
import { teachingLadder } from '../../hints/teaching.ts';
import { proofFaults } from '../../testing/proof-faults.ts';
import { faultsOf } from '../../testing/step-faults.ts';
import { openGrid, positionOf, stepsIn } from '../../testing/test-kit.ts';
import { samplePuzzle } from '../../testing/variant-kit.ts';
import { describe } from '../../words/describe.ts';
import { withPremises } from '../../words/premises.ts';
import { techniqueOf } from '../catalogue.ts';
import { nextStep } from '../ladder.ts';
import { everyStep } from '../technique.ts';

const IDS = ['rule', 'least-and-most', 'crowded-partners', 'must-hold', 'combined-sums', 'parity', 'equal-cells'];

test.each([
  ['least-and-most', 9, 'arrow:r1c1:r1c1r1c2r1c3r1c4', '', '2.5 r1c1-345 r1c2-7 r1c3-7 r1c4-7'],
  ['crowded-partners', 9, 'whispers:r1c1r1c2r1c3:5', '', '2.7 r1c2-46'],
  ['must-hold', 6, 'renban:r1c1r1c2r1c3r1c4', '', '2.8 r1c5-3 r1c6-3'],
  ['must-hold', 6, 'black-dot:r1c1r1c2:2', 'r1c1-36 r1c2-36', '2.8 r1c3-2 r1c4-2 r1c5-2 r1c6-2 r2c1-2 r2c2-2 r2c3-2'],
  ['must-hold', 4, 'white-dot:r1c1r1c2:1', 'r1c3-1 r1c4-1', '2.8 r1c1-34 r1c2-34'],
  ['must-hold', 4, 'quadruple:r1c1r1c2r2c1r2c2:1', 'r2c1-1 r2c2-1', '2.8 r1c3-1 r1c4-1'],
  ['combined-sums', 6, 'arrow:r1c1:r1c1r1c2r1c3 xv:r1c4r1c5:V', '', '3.2 r1c1-234 r1c6-1235'],
  ['parity', 6, 'white-dot:r1c1r1c2:1 white-dot:r1c3r1c4:1 odd:r1c5', '', '3.6 r1c6-135'],
  ['parity', 6, 'whispers:r1c1r2c2r1c3:3', 'r1c4-123 r1c5-123', '3.6 r1c1-456 r1c3-456'],
  ['equal-cells', 4, 'palindrome:r1c2r2c2r2c3', 'r3c1-1 r3c4-1', '3.8 r1c2-1 r2c3-1'],
])('%s at size %i, with %s', (id, size, rules, strikes, move) => {
  const moves = stepsIn(techniqueOf(id).find, `${openGrid(size, rules)} ${strikes}`);
  expect(moves.map((each) => each.slice(each.search(/\d\.\d/u)))).toContain(move);
});

test('a premise names its cause', () => {
  const board = boardOf(positionOf(openGrid(9, 'black-dot:r8c4r8c5:2 white-dot:r8c3r8c4:1')));
  const reasons = everyStep(techniqueOf('rule').find, board).map((step) => describe(withPremises(board, step)).reason);
  expect(reasons).toContain(
    'The black dot between r8c4 and r8c5 allows no 5, 7 or 9 in r8c4. Digits at a white dot differ by 1. r8c3 cannot be 6 or 8: r8c4 would have to be 5, 7 or 9, which it cannot.',
  );
});

test('a step has no premise that it does not need', () => {
  const board = boardOf(positionOf(`${openGrid(9, 'whispers:r1c1r2c1:5')} r1c1-9`));
  expect(describe(nextStep(board, [techniqueOf('rule').find])).reason).toBe(
    'Neighbours on a thin green line differ by at least 5. r2c1 cannot be 4: r1c1 would have to be 9, which it cannot.',
  );
});

test('the checker refuses a step with a removal too many, or with a sum that does not follow', () => {
  const board = boardOf(positionOf(openGrid(6, 'arrow:r1c1:r1c1r1c2r1c3 xv:r1c4r1c5:V')));
  const step = nextStep(board, [techniqueOf('combined-sums').find]);
  const { statements } = describe(step);
  const miscounted = statements.map((each) => ({ ...each, text: each.text.replace('= 5', '= 6') }));
  const greedy = { ...step, remove: [...step.remove, step.marks[0]] };
  expect(proofFaults(statements, step, board)).toEqual([]);
  expect(proofFaults(miscounted, step, board)).toContainEqual(expect.stringContaining('a sum does not follow'));
  expect(proofFaults(statements, greedy, board)).toEqual([expect.stringContaining('does not follow')]);
});

test('many premises of one type are said once', () => {
  const thermometers = [1, 2, 3, 4, 5].map((column) => `thermometer:r2c${column}r1c${column}`).join(' ');
  const board = boardOf(positionOf(openGrid(6, thermometers)));
  const step = nextStep(board, [techniqueOf('hidden-single').find]);
  expect(describe(step).statements[0].text).toMatch(/^The thermometers allow no [16] in (r\dc\d(, | or )?)+\.$/u);
});

test('every step of every such technique is sound, well worded and short, among lines drawn at random', () => {
  const types = ['arrow', 'whispers', 'white-dot', 'black-dot', 'xv', 'modular', 'palindrome', 'renban', 'region-sum'];
  const [faults, lengths, used] = [[], [], new Set()];
  for (let index = 0; index < 8; index++) {
    const random = new Random('lines', index);
    const lines = random.shuffle([...types, ...types, 'zipper', 'between']).slice(0, 8);
    const { position, solution } = samplePuzzle({ size: 6, lines, isKiller: index % 4 === 0, clues: 0.05 }, random);
    const board = boardOf(position);
    const simple = teachingLadder(board, 'medium');
    for (let round = 0; round < 12 && board.blankCount > 0; round++) {
      const steps = round % 4 === 0 ? IDS.flatMap((id) => everyStep(techniqueOf(id).find, board).slice(0, 12)) : [];
      for (const step of steps.map((each) => withPremises(board, each))) {
        faults.push(...faultsOf(structuredClone(step), board, solution));
        lengths.push(describe(step).statements.length);
        used.add(step.technique);
      }
      const cell = board.grid.indexOf(0);
      board.apply(nextStep(board, simple) ?? { place: [{ cell, digit: solution[cell] }], remove: [] });
    }
  }
  expect(faults.slice(0, 3)).toEqual([]);
  expect(used).toEqual(new Set(IDS));
  expect(lengths.filter((length) => length > 8).length).toBeLessThan(lengths.length / 10);
});
