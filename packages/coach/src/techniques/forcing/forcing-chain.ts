import type { DigitSet } from '@deduce/core/sudoku';
import type { Board } from '../../board/board.ts';
import { CLASSIC_TABLES } from '../../board/tables.ts';
import { phrasesOf } from '../../words/phrases.ts';
import { makeStep, type Step } from '../step.ts';
import type { Technique } from '../technique.ts';
import { candidateOf, isCellChoice, partsOf } from './choice.ts';
import { proofOf } from './inference.ts';
import { claimOf, OpenBranch } from './open-branch.ts';
import { isTruth, nodeOfFact, type Proof } from './proof.ts';
import { statementsOf } from './statements.ts';
import { findArgument } from './supposing/search.ts';
import { type Argued, arguedStep, describeArgued } from './supposing/step.ts';
import { findInferences, type Tier, type TierResult } from './tiers.ts';

interface Detail {
  tier: Tier['id'];
  proof: Proof;
  /** The board's, by cell. */
  candidates: DigitSet[];
}

/** The step of the best inference that a tier has found. */
export function forcingStep(board: Board, { tier, rating, choices, inferences: [best] }: TierResult): Step<Detail> {
  const proof = proofOf(best, choices);
  const candidates = [...board.candidates];
  const statements = statementsOf(new OpenBranch(phrasesOf(board.geometry), candidates), proof).slice(0, -1);
  const marks = statements.flatMap(({ claims }) => claims.filter(({ isTrue }) => isTrue));
  const links = statements.flatMap((statement) => statement.links);
  return makeStep(board, 'forcing-chain', rating, {
    [isTruth(best.conclusion) ? 'place' : 'remove']: [candidateOf(nodeOfFact(best.conclusion))],
    houses: proof.kind === 'choice' && !isCellChoice(proof.subject) ? [partsOf(proof.subject).house] : [],
    cells: [...new Set(statements.flatMap(({ cells }) => cells))],
    marks: withoutRepeats(marks.map(({ cell, digit }) => ({ cell, digit }))),
    links: withoutRepeats(links),
    detail: { tier: tier.id, proof, candidates },
  });
}

function withoutRepeats<Item>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

/** The move of the next forcing chain, without its proof, and with those of others that are rated up to `easy`. */
export function forcingMove(board: Board, easy: number, ceiling: number): Step | undefined {
  const found = findInferences(board, easy, ceiling);
  if (found === undefined) return undefined;
  const claims = found.inferences.map(({ conclusion }) => claimOf(conclusion));
  const [place, remove] = [true, false].map((truth) => claims.filter(({ isTrue }) => isTrue === truth));
  return makeStep(board, 'forcing-chain', found.rating, { place, remove });
}

export const forcingChain: Technique<Detail | Argued> = {
  id: 'forcing-chain',
  name: 'Forcing chain',
  summary:
    'Suppose something and follow what it forces. A supposition that contradicts itself is false. And whatever follows from every candidate of a cell, or every place of a digit in a house, is true.',
  find(board, visit) {
    // Classic Sudoku keeps to the chains that the scale defines, so that a hint has the rating's figure.
    if (board.tables === CLASSIC_TABLES) {
      const found = findInferences(board, 0, Infinity);
      return found !== undefined && visit(forcingStep(board, found));
    }
    const argument = findArgument(board);
    return argument !== undefined && visit(arguedStep(board, argument));
  },
  describe({ houses, detail }, phrases) {
    if ('argument' in detail) return describeArgued(detail, phrases);
    const { tier, proof, candidates } = detail;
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
      reason: statementsOf(new OpenBranch(phrases, candidates), proof),
    };
  },
};
