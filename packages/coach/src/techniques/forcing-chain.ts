import { type Candidate, cellName, CELLS, type House, houseName, housesOf } from '@deduce/core/sudoku';
import type { Board } from '../board.ts';
import { claim, list } from '../phrases.ts';
import { type Link, makeStep, plusTenths, type Step } from '../step.ts';
import type { Rung, Technique } from '../technique.ts';
import { Consequences, type Fact, LAST_IN_CELL, LAST_IN_HOUSE, type Reach } from './consequences.ts';
import { candidateOf, lengthTenths } from './graph.ts';

const RATINGS = { nishio: 7.5, static: 8, dynamic: 8.5 };

/** One claim of a proof. A true one names the house where it was the digit's last place, unless it was its cell's last digit. */
interface Claim extends Candidate {
  isTrue: boolean;
  house?: House;
}

interface Proof {
  reach: Reach;
  /** What the branches are the cases of; a contradiction has one branch, which ends in two opposite claims. */
  kind: 'contradiction' | 'candidate' | 'cell' | 'house';
  /** Each branch is its assumption, the digits that this forces, and its end. */
  branches: Claim[][];
}

/** Ways to one conclusion, before they are put into words. */
interface Lead {
  kind: Proof['kind'];
  house?: House;
  ends: [Consequences, Fact][];
  conclusion: Fact;
  nodes: number;
}

function claimOf(from: Consequences, fact: Fact): Claim {
  const cause = from.causes[fact];
  const house = fact & 1 && cause > LAST_IN_CELL ? { house: cause - LAST_IN_HOUSE } : {};
  return { ...candidateOf(fact >> 1), isTrue: (fact & 1) === 1, ...house };
}

function stepOf(reach: Reach, { kind, house, ends, conclusion, nodes }: Lead): Step<Proof> {
  const links = new Map<string, Link>();
  const branches = [...new Set(ends.map(([from]) => from))].map((from) => {
    const last = ends.filter(([each]) => each === from).map(([, fact]) => fact);
    const used = new Set(last.flatMap((fact) => from.proofOf(fact)));
    for (const fact of used) {
      for (const parent of from.parentsOf(fact)) {
        links.set(`${parent} ${fact}`, {
          from: candidateOf(parent >> 1),
          to: candidateOf(fact >> 1),
          strong: (fact & 1) === 1,
        });
      }
    }
    return from.facts
      .filter((fact, index) => used.has(fact) && (index === 0 || fact & 1 || last.includes(fact)))
      .map((fact) => claimOf(from, fact));
  });
  const marks = branches
    .flat()
    .filter(({ isTrue }) => isTrue)
    .map(({ cell, digit }) => ({ cell, digit }));
  return makeStep({
    technique: 'forcing-chain',
    rating: plusTenths(RATINGS[reach], lengthTenths(nodes)),
    [conclusion & 1 ? 'place' : 'remove']: [candidateOf(conclusion >> 1)],
    houses: house === undefined ? [] : [house],
    cells: [...new Set(branches.flat().map(({ cell }) => cell))],
    marks,
    links: [...links.values()],
    detail: { reach, kind, branches },
  });
}

/** The shortest proof that assumptions followed this far can give. */
export function forcingChainOf(reach: Reach): Rung {
  return (board: Board) => {
    const known = new Map<Fact, Consequences>();
    const assume = (fact: Fact): Consequences =>
      known.get(fact) ?? known.set(fact, new Consequences(board, fact, reach)).get(fact)!;
    const factOf = ({ cell, digit }: Candidate): Fact => (cell * 9 + digit - 1) * 2 + 1;
    let best: Lead | undefined;

    const consider = (lead: Omit<Lead, 'nodes'>): void => {
      const limit = best?.nodes ?? Infinity;
      let nodes = 0;
      for (const [from, fact] of lead.ends) if (nodes < limit) nodes += from.proofOf(fact, limit - nodes).length;
      if (nodes < limit) best = { ...lead, nodes };
    };
    const considerCases = (kind: Proof['kind'], assumptions: Fact[], house?: House): void => {
      const cases = assumptions.map(assume);
      for (const conclusion of cases[0].facts) {
        if (cases.every((each) => each.has(conclusion)))
          consider({ kind, house, conclusion, ends: cases.map((each) => [each, conclusion]) });
      }
    };

    for (const cell of CELLS) {
      const own = board.candidatesIn([cell]);
      for (const candidate of own) {
        const fact = factOf(candidate);
        for (const assumption of reach === 'static' ? [] : [fact, fact ^ 1]) {
          const from = assume(assumption);
          const end = from.contradiction;
          if (end !== undefined)
            consider({
              kind: 'contradiction',
              conclusion: assumption ^ 1,
              ends: [
                [from, end],
                [from, end ^ 1],
              ],
            });
        }
        if (reach === 'dynamic' && own.length > 2) considerCases('candidate', [fact, fact ^ 1]);
        for (const house of reach === 'nishio' ? [] : housesOf(cell)) {
          const cells = board.cellsOf(candidate.digit, house);
          if (cells[0] === cell && cells.length > 1)
            considerCases(
              'house',
              cells.map((each) => factOf({ cell: each, digit: candidate.digit })),
              house,
            );
        }
      }
      if (reach !== 'nishio' && own.length > 1) considerCases('cell', own.map(factOf));
    }
    return best && stepOf(reach, best);
  };
}

function sentenceOf([assumption, ...rest]: Claim[]): string {
  const claims = rest.map(
    (each) =>
      claim(each, each.isTrue) + (each.house === undefined ? '' : ` (its last place in ${houseName(each.house)})`),
  );
  return rest.length === 0
    ? `One case is that ${claim(assumption, assumption.isTrue)}.`
    : `If ${claim(assumption, assumption.isTrue)}, then ${list(claims)}.`;
}

export const forcingChain: Technique<Proof> = {
  id: 'forcing-chain',
  name: 'Forcing chain',
  summary:
    'Assume something and follow what it forces. An assumption that contradicts itself is false. And whatever follows from every candidate of a cell, or every place of a digit in a house, is true.',
  find(board, visit) {
    return (['nishio', 'static', 'dynamic'] as const).some((reach) => {
      const step = forcingChainOf(reach)(board) as Step<Proof> | undefined;
      return step !== undefined && visit(step);
    });
  },
  describe({ houses, place, remove, detail: { reach, kind, branches } }) {
    const [start] = branches[0];
    const conclusion = place.length > 0 ? claim(place[0]) : claim(remove[0], false);
    const opening = {
      contradiction: '',
      candidate: `${cellName(start.cell)} either is ${start.digit} or is not. `,
      cell: `${cellName(start.cell)} is ${list(
        branches.map(([{ digit }]) => digit),
        'or',
      )}. `,
      house: `The ${start.digit} of ${houseName(houses.at(0) ?? 0)} is in ${list(
        branches.map(([{ cell }]) => cellName(cell)),
        'or',
      )}. `,
    }[kind];
    const closing =
      kind === 'contradiction' ? `That is a contradiction, so ${conclusion}.` : `In every case, ${conclusion}.`;
    return {
      look: `Look at what follows from the ${start.digit} in ${cellName(start.cell)}.`,
      name: {
        nishio: 'Nishio',
        static: `${kind === 'cell' ? 'Cell' : 'Region'} forcing chain`,
        dynamic: 'Dynamic forcing chain',
      }[reach],
      reason: `${opening}${branches.map(sentenceOf).join(' ')} ${closing}`,
    };
  },
};
