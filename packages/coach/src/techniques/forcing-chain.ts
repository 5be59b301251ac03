import { cellName, type DigitSet } from '@deduce/core/sudoku';
import { bestSolver } from '@deduce/engine/sudoku';
import type { Board } from '../board.ts';
import { makeStep, plusTenths, type Step } from '../step.ts';
import type { Technique } from '../technique.ts';
import { Account, claimOf } from './forcing/account.ts';
import { CHOICE_COUNT, isCellChoice, loadChoices, partsOf } from './forcing/choice.ts';
import { isTruth, nodeOf, type Proof } from './forcing/proof.ts';
import { Search } from './forcing/search.ts';
import { statementsOf } from './forcing/statements.ts';
import { NO_LIMIT, type Tier, tierAt } from './forcing/tiers.ts';
import { candidateOf, lengthTenths } from './graph.ts';

interface Detail {
  tier: Tier['id'];
  proof: Proof;
  /** The board's, by cell. */
  candidates: DigitSet[];
}

let search: Search | undefined;
const choices = new Uint16Array(CHOICE_COUNT);

function stepOf(board: Board, tier: Tier): Step<Detail> | undefined {
  search ??= new Search();
  const lead = search.run(loadChoices(board, choices), tier, 0, NO_LIMIT).at(0);
  if (lead === undefined) return undefined;
  const proof = search.proofOf(lead);
  const candidates = [...board.candidates];
  const statements = statementsOf(new Account(candidates), proof).slice(0, -1);
  const marks = statements.flatMap(({ claims }) => claims.filter(({ isTrue }) => isTrue));
  const links = statements.flatMap((statement) => statement.links);
  return makeStep({
    technique: 'forcing-chain',
    rating: plusTenths(tier.rating, lengthTenths(lead.size)),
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

const LAST = 6;

export const FORCING_RUNGS = Array.from({ length: LAST + 1 }, (_, first) => ({
  from: tierAt(first).rating,
  rung: (board: Board): Step<Detail> | undefined => {
    if (tierAt(first).id === 'nested' && bestSolver().count(board.grid, 2) !== 1) return undefined;
    const last = first === LAST ? 4 * board.blankCount : first;
    for (let index = first; index <= last; index++) {
      const step = stepOf(board, tierAt(index));
      if (step !== undefined) return step;
    }
    return undefined;
  },
}));

export const forcingChain: Technique<Detail> = {
  id: 'forcing-chain',
  name: 'Forcing chain',
  summary:
    'Suppose something and follow what it forces. A supposition that contradicts itself is false. And whatever follows from every candidate of a cell, or every place of a digit in a house, is true.',
  find: (board, visit) =>
    FORCING_RUNGS.some(({ rung }) => {
      const step = rung(board);
      return step !== undefined && visit(step);
    }),
  describe({ houses, detail: { tier, proof, candidates } }) {
    const start = claimOf(proof.branches[0].supposition);
    return {
      look: `Look at what follows from the ${start.digit} in ${cellName(start.cell)}.`,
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
