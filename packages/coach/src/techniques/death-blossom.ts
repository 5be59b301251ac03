import { ALL_DIGITS, type Candidate, type Cell, cellName, CELLS, type Digit, digitsOf } from '@deduce/core/sudoku';
import type { Board } from '../board.ts';
import { CellSet } from '../cell-set.ts';
import { commonPeers } from '../geometry.ts';
import { claim, list } from '../phrases.ts';
import { makeStatement } from '../statement.ts';
import { makeStep, plusTenths, type Step } from '../step.ts';
import type { Technique } from '../technique.ts';
import { SET_CHAIN_RATING } from './als-chain.ts';
import { type AlmostLockedSet, almostLockedSets, holdersOf } from './chains/almost-locked-set.ts';
import { candidatesOf, type ChainNode, linkThrough, nodesOf, type StrongLink, totalEffort } from './chains/link.ts';
import { claimsOf, conclusions, linkStatement } from './chains/statements.ts';
import { arrow, cellsOfLink, visitSimplest } from './chains/steps.ts';
import { lengthTenths } from './graph.ts';

interface Blossom {
  stem: Cell;
  /** For each candidate of the stem, a link from that digit of a set to the digit that goes. */
  petals: StrongLink[];
}

/** A set, and for each of its digits the cells with that digit that see all its places in the set. */
interface Petal {
  set: AlmostLockedSet;
  seers: CellSet[];
}

const NOWHERE = CellSet.of([]);

/** For each cell and digit, the sets that would lose the digit if the cell held it, the smallest first. */
function petalsOf(board: Board): Petal[][][] {
  const petals = CELLS.map((): Petal[][] => []);
  for (const set of almostLockedSets(board)) {
    const petal: Petal = { set, seers: [] };
    for (const digit of digitsOf(set.digits)) {
      petal.seers[digit] = commonPeers(holdersOf(set, digit), board.cellSetOf(digit));
      for (const cell of petal.seers[digit].cells()) (petals[cell][digit] ??= []).push(petal);
    }
  }
  return petals;
}

function stemNode(stem: Cell, { from }: StrongLink): ChainNode {
  return { digit: from.digit, cells: [stem] };
}

/** The stem's candidates count as nodes too. */
function effortOf({ petals }: Blossom): number {
  return totalEffort(petals) + petals.length;
}

function stepOf(board: Board, blossom: Blossom): Step<Blossom> {
  const { stem, petals } = blossom;
  const ends = petals.flatMap(({ to }) => to.cells);
  return makeStep({
    technique: 'death-blossom',
    rating: plusTenths(SET_CHAIN_RATING, lengthTenths(effortOf(blossom) + 2)),
    remove: board.seeingAll(petals[0].to.digit, ends),
    cells: [...new Set([stem, ...petals.flatMap(cellsOfLink)])],
    marks: [...board.candidatesIn([stem]), ...nodesOf(petals).flatMap(candidatesOf)],
    links: petals.flatMap((petal) => [
      arrow(stemNode(stem, petal), petal.from, false),
      arrow(petal.from, petal.to, true),
    ]),
    detail: blossom,
  });
}

/** For each candidate that some blossom on this stem removes, the one with the smallest petals. */
function blossomsOn(board: Board, stem: Cell, petals: (Petal[] | undefined)[]): Blossom[] {
  const digits = digitsOf(board.candidates[stem]);
  if (digits.length < 2) return [];
  const reach = (lost: Digit, held: Digit): CellSet =>
    (petals[lost] ?? []).reduce((all, { seers }) => all.or(seers[held] ?? NOWHERE), NOWHERE);
  const victims = digitsOf(~board.candidates[stem] & ALL_DIGITS).flatMap((digit): Candidate[] =>
    digits
      .reduce((left, lost) => (left.isEmpty() ? left : left.and(reach(lost, digit))), board.cellSetOf(digit))
      .cells()
      .map((cell) => ({ cell, digit })),
  );
  return victims.map(({ cell, digit }) => ({
    stem,
    petals: digits.flatMap((lost) => {
      const smallest = petals[lost]?.find(({ seers }) => (seers[digit] ?? NOWHERE).has(cell));
      return smallest === undefined ? [] : [linkThrough(smallest.set, lost, digit)];
    }),
  }));
}

export const deathBlossom: Technique<Blossom> = {
  id: 'death-blossom',
  name: 'Death Blossom',
  summary:
    'Each candidate of one cell, the stem, would take a digit from an almost locked set, its petal, and so force a Z into that petal. Whatever the stem is, some petal has Z, so a cell that sees every Z of every petal cannot be Z.',
  find(board, visit) {
    const steps = petalsOf(board)
      .flatMap((petals, stem) => blossomsOn(board, stem, petals))
      .map((blossom) => stepOf(board, blossom));
    return visitSimplest(steps, effortOf, visit);
  },
  describe({ remove, detail: { stem, petals } }) {
    const choices = petals.map(({ from }) => ({ cell: stem, digit: from.digit }));
    const digits = choices.map(({ digit }) => digit);
    const opening = `${cellName(stem)}, the stem, is ${list(digits, 'or')}. Try each in turn.`;
    const branches = petals.flatMap((petal, index) => [
      makeStatement('supposition', `Suppose ${claim(choices[index])}.`, {
        cells: [stem],
        claims: claimsOf(stemNode(stem, petal), true),
      }),
      linkStatement(petal, stemNode(stem, petal)),
    ]);
    return {
      look: `Look at what each candidate of ${cellName(stem)} would force.`,
      reason: [
        makeStatement('fact', opening, { cells: [stem], marks: choices }),
        ...branches,
        ...conclusions('Whatever the stem is,', [petals.map(({ to }) => to)], remove),
      ],
    };
  },
};
