import type { DigitSet } from '@deduce/core/sudoku';
import type { Board } from '../../board/board.ts';
import { makeStep, type Step } from '../step.ts';
import type { Technique } from '../technique.ts';
import { Account, claimOf } from './account.ts';
import { isCellChoice, partsOf } from './choice.ts';
import { proofOf } from './lead.ts';
import { isTruth, nodeOf, type Proof } from './proof.ts';
import { statementsOf } from './statements.ts';
import { findLeads, type Found, type Tier } from './tiers.ts';
import { candidateOf } from '../chains/graph.ts';

interface Detail {
  tier: Tier['id'];
  proof: Proof;
  /** The board's, by cell. */
  candidates: DigitSet[];
}

/** The step of the best lead that a tier has found. */
export function stepOf(board: Board, { tier, rating, choices, leads: [lead] }: Found): Step<Detail> {
  const proof = proofOf(lead, choices);
  const candidates = [...board.candidates];
  const statements = statementsOf(new Account(candidates), proof).slice(0, -1);
  const marks = statements.flatMap(({ claims }) => claims.filter(({ isTrue }) => isTrue));
  const links = statements.flatMap((statement) => statement.links);
  return makeStep({
    technique: 'forcing-chain',
    rating,
    [isTruth(lead.conclusion) ? 'place' : 'remove']: [candidateOf(nodeOf(lead.conclusion))],
    houses: proof.kind === 'choice' && !isCellChoice(proof.subject) ? [partsOf(proof.subject).house] : [],
    cells: [...new Set(statements.flatMap(({ cells }) => cells))],
    marks: distinct(marks.map(({ cell, digit }) => ({ cell, digit }))),
    links: distinct(links),
    detail: { tier: tier.id, proof, candidates },
  });
}

function distinct<Item>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

/** The move of the next forcing chain, without its proof, and with those of others that are rated up to `easy`. */
export function forcingMove(board: Board, easy: number, ceiling: number): Step | undefined {
  const found = findLeads(board, easy, ceiling);
  if (found === undefined) return undefined;
  const claims = found.leads.map(({ conclusion }) => claimOf(conclusion));
  return makeStep({
    technique: 'forcing-chain',
    rating: found.rating,
    place: claims.filter(({ isTrue }) => isTrue),
    remove: claims.filter(({ isTrue }) => !isTrue),
    detail: undefined,
  });
}

export const forcingChain: Technique<Detail> = {
  id: 'forcing-chain',
  name: 'Forcing chain',
  summary:
    'Suppose something and follow what it forces. A supposition that contradicts itself is false. And whatever follows from every candidate of a cell, or every place of a digit in a house, is true.',
  find(board, visit) {
    const found = findLeads(board, 0, Infinity);
    return found !== undefined && visit(stepOf(board, found));
  },
  describe({ houses, detail: { tier, proof, candidates } }) {
    const start = claimOf(proof.branches[0].supposition);
    return {
      look: [`Look at what follows from the ${start.digit} in `, { cells: [start.cell] }, '.'],
      name: {
        nishio: 'Nishio',
        static: `${houses.length === 0 ? 'Cell' : 'Region'} forcing chain`,
        dynamic: 'Dynamic forcing chain',
        plus: 'Dynamic forcing chain with patterns',
        nested: 'Nested forcing chain',
      }[tier],
      reason: statementsOf(new Account(candidates), proof),
    };
  },
};
