import { Random } from '@deduce/core';
import { CLASSIC_GEOMETRY, digitBit, digitsOf, emptyGrid } from '@deduce/core/sudoku';
import { generate } from '@deduce/engine/sudoku';
import { expect, test } from 'vitest';
import { Board } from '../../board/board.ts';
import { describe } from '../../words/describe.ts';
import { techniqueOf } from '../catalogue.ts';
import { everyStep } from '../technique.ts';
import { excludes, nodesAlong, totalEffort } from './link.ts';

const CHAINS = ['x-chain', 'xy-chain', 'aic', 'continuous-loop', 'grouped-chain', 'als-xy-wing', 'als-chain'];
const IDS = [
  ...CHAINS,
  'remote-pair',
  'avoidable-rectangle',
  'sue-de-coq',
  '3d-medusa',
  'death-blossom',
  'als-xz',
  'simple-coloring',
];

/** Generated puzzles with a few digits placed and some wrong candidates struck, singles and all. */
const POSITIONS = Array.from({ length: 8 }, (_, index) => {
  const random = new Random('chains', index);
  const {
    puzzle: { givens: puzzle },
    solution,
  } = generate(random);
  const grid = solution.map((digit, cell) => (random.below(16) < index ? digit : puzzle[cell]));
  const struck = Uint16Array.from(solution, (digit) =>
    random.below(2) === 0 ? random.below(512) & random.below(512) & ~digitBit(digit) : 0,
  );
  return { board: new Board(CLASSIC_GEOMETRY).load(grid, struck, puzzle), solution };
});

function stepsOf(ids) {
  return POSITIONS.flatMap(({ board, solution }) =>
    ids.flatMap((id) => everyStep(techniqueOf(id).find, board)).map((step) => ({ step, board, solution })),
  );
}

/** Whether the board itself shows that `to` is true if `from` is false. */
function isStrong(board, { from, to, house, set, taken = 0 }) {
  if (house !== undefined) {
    return board.cellsOf(from.digit, house).every((cell) => [...from.cells, ...to.cells].includes(cell));
  }
  const cells = set?.cells ?? from.cells;
  const digits = cells.reduce((all, cell) => all | board.candidates[cell], 0);
  const isWhole = ({ digit, cells: own }) => cells.every((cell) => board.has(cell, digit) === own.includes(cell));
  const arrives = taken === 0 ? isWhole(to) : board.candidates[to.cells[0]] === (taken | digitBit(to.digit));
  return digitsOf(digits).length === cells.length + 1 && isWhole(from) && arrives;
}

test('every chain has true links, and meets no node twice but its start', () => {
  const found = stepsOf(CHAINS);
  const faulty = found.filter(({ step: { detail }, board }) => {
    const { links, isLoop } = detail;
    const names = nodesAlong(links).map((node) => JSON.stringify(node));
    const joints = links.slice(isLoop ? 0 : 1).map((link) => [links.at(links.indexOf(link) - 1).to, link.from]);
    return !(
      links.length > 1 &&
      links.every((link) => isStrong(board, link)) &&
      joints.every(([one, other]) => excludes(one, other, board.tables)) &&
      [names.slice(1), names.slice(0, -1)].every((some) => new Set(some).size === some.length)
    );
  });
  expect(new Set(found.map(({ step }) => step.technique))).toEqual(new Set(CHAINS));
  expect(faulty.map(({ step }) => describe(step).notation)).toEqual([]);
});

test('every move agrees with the solution, and so does every branch whose supposition does', () => {
  let branches = 0;
  const faulty = stepsOf(IDS).filter(({ step, solution }) => {
    const agrees = ({ cell, digit, isTrue = true }) => (solution[cell] === digit) === isTrue;
    let holds = true;
    const isFollowed = describe(step).statements.every(({ kind, claims }) => {
      if (kind === 'supposition') {
        // What is supposed of a group or a set is that none of its cells holds the digit.
        const [first] = claims;
        const supposed = first.isTrue
          ? [first]
          : claims.filter(({ digit, isTrue }) => !isTrue && digit === first.digit);
        holds = supposed.every(agrees);
        if (holds) branches++;
      }
      return (kind !== 'fact' && !holds) || claims.every(agrees);
    });
    return !isFollowed || !step.place.every(agrees) || step.remove.some(agrees);
  });
  expect(branches).toBeGreaterThan(100);
  expect(faulty.slice(0, 3).map(({ step }) => describe(step).reason)).toEqual([]);
});

test('chains come simplest first', () => {
  for (const { board } of POSITIONS) {
    const efforts = everyStep(techniqueOf('als-chain').find, board).map(({ detail }) => totalEffort(detail.links));
    expect(efforts).toEqual(efforts.toSorted((a, b) => a - b));
  }
});

test('however many chains a nearly empty board has, a technique lists at most two for each candidate', () => {
  const random = new Random('sparse');
  const { solution } = generate(random);
  const kept = (digit) => digitBit(digit) | digitBit(1 + random.below(9)) | digitBit(1 + random.below(9));
  const board = new Board(CLASSIC_GEOMETRY).load(
    emptyGrid(),
    Uint16Array.from(solution, (digit) => 511 & ~kept(digit)),
  );
  const counts = [...CHAINS, 'als-xz'].map((id) => everyStep(techniqueOf(id).find, board).length);
  expect(Math.min(...counts.slice(-3))).toBeGreaterThan(0);
  expect(Math.max(...counts)).toBeLessThanOrEqual(2 * board.candidatesIn().length);
});
