import { type Candidate, digitsOf, type House } from '@deduce/core/sudoku';
import type { Board } from '../../board/board.ts';
import { cellsIn, inCells } from '../../board/candidates.ts';
import { CellSet } from '../../board/cell-set.ts';
import { CELLS, cellSetOf, DIGITS, PEER_SETS, seeingEach } from '../../board/classic.ts';
import type { Phrases } from '../../words/phrases.ts';
import { fact, type Statement, supposition } from '../../words/statement.ts';
import { type AlmostLockedSet, almostLockedSets, holdersOf } from '../chains/almost-locked-set.ts';
import { lengthTenths } from '../chains/length.ts';
import {
  candidatesOf,
  cellsOfNodes,
  type ChainNode,
  linkThrough,
  nodeOf,
  nodesAlong,
  type StrongLink,
  totalEffort,
} from '../chains/link.ts';
import { conclusions, linkStatement, oneHolds } from '../chains/statements.ts';
import { arrow, cellsOfLink, visitSimplest } from '../chains/steps.ts';
import { makeStep, plusTenths, type Step } from '../step.ts';
import type { Technique } from '../technique.ts';
import { SET_CHAIN_RATING } from './als-chain.ts';

/** Candidates of which one is true: those of a cell, or the places for a digit in `house`. */
interface Stem {
  choices: Candidate[];
  house?: House;
}

interface Blossom {
  house?: House;
  /** Each choice of the stem, with the set in which it forces the digit that goes. A choice of that digit needs none. */
  branches: { choice: Candidate; petal?: StrongLink }[];
}

/** A set, and for each of its digits the cells with that digit that see all its places in the set. */
interface Petal {
  set: AlmostLockedSet;
  peers: (CellSet | undefined)[];
}

/** What a candidate would do: the sets that would lose its digit, the smallest first, and for each digit where it would go. */
interface Effect {
  petals: Petal[];
  victims: (CellSet | undefined)[];
}

const NOWHERE = CellSet.of([]);

/** The effect of each candidate, by cell and digit. */
function effectsOf(board: Board): Effect[][] {
  const effects = CELLS.map((): Effect[] => []);
  for (const { cell, digit } of board.candidatesIn()) {
    effects[cell][digit] = { petals: [], victims: [] };
    effects[cell][digit].victims[digit] = PEER_SETS[cell];
  }
  for (const set of almostLockedSets(board)) {
    const digits = digitsOf(set.digits);
    const petal: Petal = { set, peers: [] };
    for (const digit of digits) petal.peers[digit] = seeingEach(holdersOf(set, digit), cellSetOf(board, digit));
    for (const lost of digits) {
      for (const cell of petal.peers[lost]?.cells() ?? []) {
        const { petals, victims } = effects[cell][lost];
        petals.push(petal);
        for (const held of digits)
          if (held !== lost) victims[held] = (victims[held] ?? NOWHERE).or(petal.peers[held] ?? NOWHERE);
      }
    }
  }
  return effects;
}

function stemsOf(board: Board): Stem[] {
  const inHouses = board.geometry.houses.flatMap((_, house) =>
    DIGITS.map((digit) => ({ house, choices: inCells(digit, board.cellsOf(digit, house)) })),
  );
  const stems: Stem[] = [...CELLS.map((cell) => ({ choices: board.candidatesIn([cell]) })), ...inHouses];
  // With two choices, a blossom is a chain. That is still listed for a cell, where players know it by this name.
  return stems.filter(({ choices, house }) => choices.length > (house === undefined ? 1 : 2));
}

/** For each candidate that some blossom on a stem removes, the one with the smallest petals. */
function blossomsOn(board: Board, { choices, house }: Stem, effects: Effect[][]): Blossom[] {
  const effectOf = ({ cell, digit }: Candidate): Effect => effects[cell][digit];
  return DIGITS.flatMap((held) => {
    if (choices.filter(({ digit }) => digit !== held).length < 2) return [];
    const victims = choices.reduce(
      (left, each) => left.and(effectOf(each).victims[held] ?? NOWHERE),
      cellSetOf(board, held),
    );
    return victims.cells().map((victim) => ({
      house,
      branches: choices.map((choice) => {
        const petals = choice.digit === held ? [] : effectOf(choice).petals;
        const smallest = petals.find(({ peers }) => peers[held]?.has(victim) === true);
        return { choice, petal: smallest && linkThrough(smallest.set, choice.digit, held) };
      }),
    }));
  });
}

function petalsOf({ branches }: Blossom): StrongLink[] {
  return branches.flatMap(({ petal }) => petal ?? []);
}

function isXyWing({ branches }: Blossom): boolean {
  return branches.length === 2 && branches.every(({ petal }) => petal?.set === undefined);
}

function forcedNodes({ branches }: Blossom): ChainNode[] {
  return branches.map(({ choice, petal }) => petal?.to ?? nodeOf(choice));
}

/** The stem's choices count as nodes too. */
function effortOf(blossom: Blossom): number {
  return totalEffort(petalsOf(blossom)) + blossom.branches.length;
}

function stepOf(board: Board, blossom: Blossom): Step<Blossom> {
  const { branches, house } = blossom;
  const [choices, petals, ends] = [branches.map(({ choice }) => choice), petalsOf(blossom), forcedNodes(blossom)];
  return makeStep(board, 'death-blossom', plusTenths(SET_CHAIN_RATING, lengthTenths(effortOf(blossom) + 2)), {
    remove: board.seeingAll(ends[0].digit, cellsOfNodes(ends)),
    houses: house === undefined ? [] : [house],
    cells: [...new Set([...choices.map(({ cell }) => cell), ...petals.flatMap(cellsOfLink)])],
    marks: [...choices, ...nodesAlong(petals).flatMap(candidatesOf)],
    links: branches.flatMap(({ choice, petal }) =>
      petal === undefined
        ? []
        : [arrow(nodeOf(choice), petal.from, false, board.geometry), arrow(petal.from, petal.to, true, board.geometry)],
    ),
    detail: blossom,
  });
}

function branchStatements({ choice, petal }: Blossom['branches'][number], phrases: Phrases): Statement[] {
  const text = `Suppose ${phrases.claim(choice)}.${petal === undefined ? ' That is already the digit that the other cases force.' : ''}`;
  const opening = supposition(text, { cells: [choice.cell], trues: [choice] });
  return petal === undefined ? [opening] : [opening, linkStatement(petal, nodeOf(choice), phrases)];
}

export const deathBlossom: Technique<Blossom> = {
  id: 'death-blossom',
  name: 'Death Blossom',
  summary:
    'Each candidate of one cell, the stem, would take a digit from an almost locked set, its petal, and so force a Z into that petal. Some petal must then have Z, so a cell that sees every Z of every petal cannot be Z. The places for a digit in a house can be a stem too.',
  find(board, visit) {
    const effects = effectsOf(board);
    const blossoms = stemsOf(board)
      .flatMap((stem) => blossomsOn(board, stem, effects))
      .filter((blossom) => !isXyWing(blossom));
    return visitSimplest(blossoms, effortOf, (blossom) => stepOf(board, blossom), visit);
  },
  describe({ houses, remove, detail }, phrases) {
    const { branches, house } = detail;
    const choices = branches.map(({ choice }) => choice);
    const cells = cellsIn(choices);
    const opening = `${house === undefined ? '' : `In ${phrases.houseName(house)}, `}${oneHolds(choices.map(nodeOf), phrases)}. That is the stem: try each case in turn.`;
    const stem = house === undefined ? { cells } : { houses };
    return {
      look: [`Look at what each ${house === undefined ? 'candidate' : choices[0].digit} of `, stem, ' would force.'],
      reason: [
        fact(opening, { houses, cells, marks: choices }),
        ...branches
          .toSorted((a, b) => Number(!a.petal) - Number(!b.petal))
          .flatMap((each) => branchStatements(each, phrases)),
        ...conclusions('In every case,', [forcedNodes(detail)], remove, phrases),
      ],
    };
  },
};
