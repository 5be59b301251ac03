import { Random } from '@deduce/core';
import { CLASSIC_GEOMETRY, digitBit, digitsOf, gridOf, startPosition } from '@deduce/core/sudoku';
import { generate, judge } from '@deduce/engine/sudoku';
import { expect, test } from 'vitest';
import { boardOf } from '../board/board.ts';
import { CELLS } from '../board/classic.ts';
import { hint, lesson } from '../index.ts';
import { positionOf } from '../testing/test-kit.ts';

// The next step is an XY-Wing, which takes the 5 from r1c6, r4c4 and r6c4.
const position = positionOf('i.2.8.47a8.gb..e3i5.a.9.bfha.f.38g4b3h4.2.1ieb7....fhcf1h35d9b74..hgb31fg2c1fihed');
const { solution } = judge(position.givens);
const { candidates } = boardOf(position);
const plain = hint(position);
const notesIn = (cells, digitsOf) => Uint16Array.from(CELLS, (cell) => (cells.includes(cell) ? digitsOf(cell) : 0));
const victims = plain.step.remove.map(({ cell }) => cell);
const withoutFive = (cell) => candidates[cell] & ~digitBit(5);

test.each([
  ['all of its cells', victims],
  ['the only one of its cells that has notes', victims.slice(1, 2)],
])('a step that was made by hand in %s is not given again', (_, cells) => {
  const next = hint({ ...position, notes: notesIn(cells, withoutFive) });
  expect(next.assumed).toEqual(plain.step.remove);
  expect(next.step.place).toHaveLength(1);
});

test('a step that was half made is given with what is left of it', () => {
  const { position: start, step } = lesson('x-wing', new Random('half'));
  const [{ cell, digit }, ...rest] = step.remove;
  const all = boardOf(start).candidates;
  const notes = all.with(cell, all[cell] & ~digitBit(digit));
  expect(hint({ ...start, notes })).toMatchObject({ step: { remove: rest }, assumed: [{ cell, digit }] });
});

test('a lone note gets the same hint whether it is right or wrong', () => {
  for (const cell of CELLS.filter((each) => !victims.includes(each) || digitsOf(candidates[each]).length > 2)) {
    for (const digit of digitsOf(candidates[cell])) {
      expect(hint({ ...position, notes: notesIn([cell], () => digitBit(digit)) })).toEqual(plain);
    }
  }
});

test('notes that are written out are started from, however the player thinned them', () => {
  const cell = CELLS.find((each) => candidates[each] > 0 && !victims.includes(each));
  const { step } = hint({ ...position, notes: candidates.with(cell, digitBit(solution[cell])) });
  expect(step.place).toHaveLength(1);
});

test('notes are not written out while a blank cell of the house has none', () => {
  for (const house of CLASSIC_GEOMETRY.houses) {
    const [bare, thinned, ...rest] = house.filter((cell) => candidates[cell] > 0);
    if ([thinned, ...rest].some((cell) => victims.includes(cell)) || bare === undefined || rest.length === 0) continue;
    const notes = notesIn(rest, (cell) => candidates[cell]).with(thinned, digitBit(solution[thinned]));
    if (
      CLASSIC_GEOMETRY.houses.some(
        (other) => other.includes(thinned) && other.every((cell) => notes[cell] > 0 || candidates[cell] === 0),
      )
    )
      continue;
    expect(hint({ ...position, notes })).toEqual(plain);
  }
});

test('a cell whose notes have lost its true digit is neither reported nor built on', () => {
  const cell = CELLS.find((each) => candidates[each] > 0 && !victims.includes(each));
  const notes = candidates.with(cell, candidates[cell] & ~digitBit(solution[cell]));
  expect(hint({ ...position, notes })).toEqual(plain);
});

test('notes do not choose between the solutions of a puzzle that has several', () => {
  const made = generate(new Random('several'));
  const givens = made.solution.map((digit) => (digit <= 2 ? 0 : digit)).with(made.solution.indexOf(3), 0);
  const start = startPosition(givens);
  expect(hint({ ...start, notes: Uint16Array.from(made.solution, digitBit) })).toEqual(hint(start));
});

test.each(['unique-rectangle', 'hidden-rectangle', 'bug', 'xy-chain'])('any notes leave a hint near %s sound', (id) => {
  const random = new Random(id);
  const start = lesson(id, random).position;
  const truth = judge(start.givens).solution;
  const isTrue = ({ cell, digit }) => truth[cell] === digit;
  for (let trial = 0; trial < 40; trial++) {
    const thinned = (digits) => (random.below(2 + trial) === 0 ? digits & random.below(512) : digits);
    const { step, assumed = [] } = hint({ ...start, notes: boardOf(start).candidates.map(thinned) });
    expect([step.place.every(isTrue), [...step.remove, ...assumed].some(isTrue)]).toEqual([true, false]);
  }
});

test.each([
  '2.9..8...3...1..........2...23.....8...1......7.64259...15..........74....782.3.5',
  '...3....44......3.98..7...2....1...9857.......1.....86...425.6....1.3...2..8...4.',
])('a player who follows every hint by hand, in notes, finishes %s', (text) => {
  const puzzle = gridOf(text);
  const { solution: end } = judge(puzzle);
  const game = { ...startPosition(puzzle), grid: puzzle.slice(), notes: new Uint16Array(81) };
  for (let count = 0, advice = hint(game); advice.kind === 'step' && count < 300; count++, advice = hint(game)) {
    const valid = boardOf(game).candidates;
    for (const { cell, digit } of advice.step.place) game.grid[cell] = digit;
    for (const { cell, digit } of advice.step.remove)
      game.notes[cell] = (game.notes[cell] || valid[cell]) & ~digitBit(digit);
  }
  expect(game.grid).toEqual(end);
});
