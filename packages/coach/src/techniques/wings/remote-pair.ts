import { type Cell, type Digit, digitSet } from '@deduce/core/sudoku';
import type { Board } from '../../board/board.ts';
import { cellsIn, distinct } from '../../board/candidates.ts';
import { agree, digitList, list, type Phrases } from '../../words/phrases.ts';
import { fact, type Statement, supposition } from '../../words/statement.ts';
import { eureka } from '../chains/eureka.ts';
import { cellsOfNodes, type Chain, endsOf, nodeOf, type StrongLink, totalEffort } from '../chains/link.ts';
import { Network } from '../chains/network.ts';
import { findChains } from '../chains/search.ts';
import { arrow, drawnStep, visitSimplest } from '../chains/steps.ts';
import type { Step } from '../step.ts';
import type { Technique } from '../technique.ts';

/** With two cells it is a naked pair, and with three the ends are alike. */
const FEWEST_CELLS = 4;

function isRemote(links: StrongLink[]): boolean {
  return links.length >= FEWEST_CELLS && links.length % 2 === 0;
}

function stepOf(board: Board, links: StrongLink[]): Step<Chain> {
  const [{ from, to }] = links;
  const ends = cellsOfNodes(endsOf(links));
  const remove = distinct([from, to].flatMap(({ digit }) => board.seeingAll(digit, ends)));
  // The scale sees two strong links of one digit in four such cells, and three in six.
  return drawnStep(board, 'remote-pair', links.length === FEWEST_CELLS ? 4 : 5.4, { links, isLoop: false }, { remove });
}

/** The cells take two digits in turn. */
function branch(cells: Cell[], digits: Digit[], { claim, geometry }: Phrases): Statement {
  const trues = cells.map((cell, index) => ({ cell, digit: digits[index % 2], isTrue: true }));
  const falses = cells.slice(1).map((cell, index) => ({ cell, digit: digits[index % 2], isTrue: false }));
  const [first, ...rest] = trues.map((each) => claim(each));
  return supposition(`If ${first}, then ${list(rest)}.`, {
    cells,
    claims: [...trues, ...falses],
    links: falses.map((each, index) => arrow(nodeOf(trues[index]), nodeOf(each), false, geometry)),
  });
}

export const remotePair: Technique<Chain> = {
  id: 'remote-pair',
  name: 'Remote pair',
  summary:
    'Cells with the same two candidates, each seeing the next, take those digits in turn. In a run of four, six or eight, the two ends differ, so they act as a naked pair: a cell that sees both can be neither digit.',
  find(board, visit) {
    const cells = board.cellsWith(2);
    const chains = [...new Set(cells.map((cell) => board.candidates[cell]))].flatMap((pair) => {
      const alike = cells.filter((cell) => board.candidates[cell] === pair);
      return alike.length < FEWEST_CELLS ? [] : findChains(new Network(board).withCells(alike).join(false), isRemote);
    });
    return visitSimplest(chains, totalEffort, (links) => stepOf(board, links), visit);
  },
  describe(step, phrases) {
    const { cellList } = phrases;
    const { cells, marks, remove, detail } = step;
    const digits = marks.slice(0, 2).map(({ digit }) => digit);
    const pair = digitSet(digits);
    const ends = [cells[0], cells[cells.length - 1]];
    const victims = cellsIn(remove);
    const run = `${cellList(cells)} are each ${digitList(pair, 'or')}, and each sees the next.`;
    const end = `Either way, ${cellList(ends)} hold ${digitList(pair)} between them. ${cellList(victims)} ${agree(victims, 'sees both, so it', 'see both, so they')} can be neither.`;
    return {
      look: ['Look for cells with the same candidates as ', { cells: [cells[0]] }, '.'],
      reason: [
        fact(run, { cells, marks }),
        branch(cells, digits, phrases),
        branch(cells, digits.toReversed(), phrases),
        fact(end, { cells: ends, marks: marks.filter(({ cell }) => ends.includes(cell)), falses: remove }),
      ],
      notation: eureka(detail, step, phrases),
    };
  },
};
